#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/contest.h"
#include "core/formats/graph_file.h"
#include "core/formats/kernels/plain_edges.h"
#include "core/formats/phrases.h"

#include <algorithm>
#include <array>
#include <utility>

namespace nimbridge {
namespace {

/// The headings of an edge's two ends. Those from `tail` on could be names of vertices as well.
constexpr auto knownHeadings = std::to_array<std::string_view>(
    {"from to",         "source target", "source destination", "source dest", "src dst",
     "src dest",        "src tgt",       "origin destination", "откуда куда", "из в",
     "от до",           "от к",          "источник цель",      "从 到",       "源 目标",
     "tail head",       "parent child",  "start end",          "u v",         "node1 node2",
     "vertex1 vertex2", "начало конец",  "起点 终点"});

/// Lower case, Cyrillic too, without spaces, underscores or a word such as "node" that adds nothing.
std::string normalised(const RowField& heading)
{
    std::string plain;
    for (Scanner scanner(heading.text); !scanner.atEnd(); scanner.advance()) {
        if (const char32_t c = scanner.peek(); c >= 0x80 || isLetter(c) || isDigit(c))
            appendUtf8(plain, (c >= 'A' && c <= 'Z') || (c >= U'А' && c <= U'Я') ? c + 32 : c);
    }
    for (const std::string_view filler : {"id", "node", "vertex"}) {
        if (plain.size() > filler.size() && plain.ends_with(filler))
            plain.erase(plain.size() - filler.size());
    }
    return plain;
}

/// Which columns hold the two ends.
struct EdgeColumns {
    std::size_t from = 0;
    std::size_t to = 1;
    bool isDoubtful = false;
};

/// The columns, if this row is a header such as `from,to` or `id,Source,Target,Weight`.
std::optional<EdgeColumns> columnsNamedBy(const Row& row)
{
    std::vector<std::string> headings(row.size());
    std::ranges::transform(row, headings.begin(), normalised);
    const auto columnOf = [&](std::string_view word) -> std::size_t {
        return std::ranges::find(headings, word) - headings.begin();
    };
    bool isDoubtful = false;
    for (const std::string_view pair : knownHeadings) {
        isDoubtful = isDoubtful || pair.starts_with("tail");
        const EdgeColumns found{columnOf(pair.substr(0, pair.find(' '))), columnOf(pair.substr(pair.find(' ') + 1)),
                                isDoubtful};
        if (std::max(found.from, found.to) < row.size() && (!isDoubtful || found.from < found.to))
            return found;
    }
    return std::nullopt;
}

/// What every row of a file looks like.
struct Shape {
    Separator separator = Separator::Comma;
    /// The whole text is a list of pairs, as Python prints one.
    bool isList = false;
    /// A row is a vertex, a colon and the vertices that it leads to.
    bool listsOptions = false;
    Row header;
    EdgeColumns columns;
};

/// Where the colon after the row's one first word is, or npos.
std::size_t colonIn(std::string_view row)
{
    const std::size_t end = std::min(row.find_first_of(" \t", row.find_first_not_of(" \t")), row.size());
    return end > 1 && row[end - 1] == ':' ? end - 1 : row.npos;
}

Lines rowsOf(std::string_view text, Shape& shape)
{
    const std::string_view inside = insideList(text);
    shape.isList = !inside.empty();
    Lines lines(shape.isList ? inside : text);
    Lines below = lines;
    const std::string_view first = below.next().value_or(Line()).text;
    // Excel names the separator on a line of its own.
    const std::size_t named = first.size() == 5 && lowerCase(first).starts_with("sep=")
                                  ? std::string_view("\t;,|").find(first[4])
                                  : text.npos;
    if (named != text.npos) {
        shape.separator = static_cast<Separator>(named + static_cast<std::size_t>(Separator::Tab));
        return below;
    }
    shape.separator = shape.isList ? Separator::Comma : guessSeparator(lines);
    // The first line may be a title.
    constexpr int sampleLines = 20;
    shape.listsOptions =
        shape.separator != Separator::Arrow &&
        ((Lines(below).next() && first.find_first_of("\t,;|") == text.npos) || colonIn(first) != text.npos);
    for (int i = 0; i < sampleLines && shape.listsOptions; ++i)
        shape.listsOptions = colonIn(below.next().value_or(Line{"end:"}).text) != text.npos;
    return lines;
}

void reportSkipped(const std::vector<Line>& skipped, Notices& notices)
{
    if (!skipped.empty())
        notices.emplace_back(skipped.size() == 1 ? ReadingPhrase::SkippedLine : ReadingPhrase::SkippedMoreLines,
                             brief(skipped, ", ", [](Line line) { return toText(line.number); }));
}

bool isNumber(const RowField& field)
{
    return numberIn(field.text).has_value();
}

/// Reads rows of one shape. One that does not fit it is an error, unless it is a title above them all.
class RowReader {
public:
    explicit RowReader(Shape shape) : m_shape(std::move(shape)) {}

    Result<Graph> read(Lines lines, Notices& notices)
    {
        const auto& [separator, isList, listsOptions, header, columns] = m_shape;
        EdgeQueue queue(m_graph);
        while (const auto line = lines.next()) {
            // The first edge settles the shape, and the header may come again.
            const auto edge = m_graph.edges().empty() || listsOptions || columns.from != 0 || columns.to != 1
                                  ? std::nullopt
                                  : plainRow(line->text, separator);
            const bool isPlain = edge && (header.empty() || edge->from != header.front().text);
            RETURN_IF_FAILED(isPlain ? queue.add(*edge) : queue.flush().and_then([&] { return addLine(*line); }));
            if (m_unsure.size() + m_skipped.size() > limits::vertices)
                return overLimit({BasePhrase::TooManyVertices, limits::vertices}, TextPlace{line->number, 1});
        }
        RETURN_IF_FAILED(queue.flush());
        RETURN_IF_FAILED(settleUnsure());
        m_skipped.insert(m_skipped.end(), lines.doubtfulComments().begin(), lines.doubtfulComments().end());
        reportSkipped(m_skipped, notices);
        // A one-word title or a row of totals looks just like a lone vertex.
        IdVector<VertexId, bool> hasEdge(m_graph.vertexCount());
        for (const auto [from, to] : m_graph.edges())
            hasEdge[from] = hasEdge[to] = true;
        std::erase_if(m_lone, [&](VertexId vertex) { return hasEdge[vertex]; });
        if (!m_lone.empty())
            notices.emplace_back(ReadingPhrase::LoneVertices,
                                 brief(m_lone, ", ", [this](VertexId vertex) { return m_graph.name(vertex); }));
        if (m_hasExtraColumns || listsOptions)
            notices.emplace_back(listsOptions ? ReadingPhrase::TakenAsOptions : ReadingPhrase::ExtraColumns);
        return std::move(m_graph);
    }

private:
    /// A row that does not fit, but may be a title or name a vertex that other rows have.
    struct Unsure {
        Line line;
        Error fault;
        bool standsFirst;
    };

    Status addLine(Line line)
    {
        if (m_shape.listsOptions)
            return addOptions(line);
        TRY_VALUE(row, splitRow(line, m_shape.separator));
        if (!m_shape.header.empty() && !m_shape.columns.isDoubtful &&
            std::ranges::equal(row, m_shape.header, {}, &RowField::text, &RowField::text)) {
            m_skipped.push_back(line);
            return {};
        }
        if (!m_shape.isList || row.empty() || row[0].text.find_first_of("([{") != 0)
            return m_shape.separator == Separator::Arrow ? addChain(row, line) : addRow(row, line);
        for (const RowField& pair : row) {
            TRY_VALUE(ends, splitRow({pair.text, line.number}, Separator::Comma));
            RETURN_IF_FAILED(addRow(ends, line));
        }
        return {};
    }

    Status addEdge(const RowField& from, const RowField& to, Line line)
    {
        for (const RowField* end : {&from, &to}) {
            const std::string& name = end->text;
            const TextPlace place{line.number, end->column};
            if (name.empty())
                return badInput(end == &from ? ReadingPhrase::MissingSource : ReadingPhrase::MissingTarget, place);
            const bool holdsMore =
                m_shape.separator == Separator::Space
                    ? name.size() > 1 && name.find_last_of(",;:") == name.size() - 1
                    : m_shape.separator == Separator::Arrow &&
                          (name.find(" : ") != name.npos || (name.ends_with(']') && name.find('=') != name.npos) ||
                           (name[0] != '(' && splitRow({name, 0}, Separator::Comma).value_or(Row()).size() > 1));
            if (holdsMore && !end->isQuoted)
                return badInput({ReadingPhrase::OtherSeparator, name}, place);
        }
        return m_graph.addEdges(std::array{NamedEdge{from.text, to.text}});
    }

    Status putAside(Line line, Message fault, Number column = 1)
    {
        m_unsure.push_back({line, badInput(std::move(fault), TextPlace{line.number, column}).value(),
                            m_graph.vertexCount() == 0 && m_shape.header.empty()});
        return {};
    }

    Status addLone(const RowField& field, Line line)
    {
        const std::string& name = field.text;
        const bool fillsRow = m_shape.separator != Separator::Space &&
                              line.text.find_last_of(",;\t") == line.text.size() - 1 &&
                              (!m_shape.header.empty() || m_graph.vertexCount() > 0);
        if (!field.isQuoted && !fillsRow &&
            (name.find_first_of(" \t,;|") != name.npos || name.find("->") != name.npos || name.find("→") != name.npos))
            return putAside(line, {ReadingPhrase::OtherSeparator, name});
        if (!field.isQuoted && !m_mayBeEdge && name.substr(0, name.size() - 1).find_first_of("-:>/=~", 1) != name.npos)
            m_mayBeEdge = badInput({ReadingPhrase::NoRowIsEdge, name}, TextPlace{line.number, 1});
        const std::size_t known = m_graph.vertexCount();
        TRY_VALUE(vertex, m_graph.addVertex(name));
        if (vertex.index() == known)
            m_lone.push_back(vertex);
        return {};
    }

    Status settleUnsure()
    {
        for (const auto& [line, fault, standsFirst] : m_unsure) {
            if (fault.message.is(ReadingPhrase::OtherSeparator) && m_graph.find(fault.message.arguments().front()))
                continue;
            const Row words = splitRow(line, Separator::Space).value_or(Row());
            const std::size_t named =
                std::ranges::count_if(words, [&](const RowField& word) { return m_graph.find(word.text).has_value(); });
            if (!standsFirst || m_graph.vertexCount() == 0 || 2 * named > words.size() ||
                (named > 0 && words.size() == 2))
                return Failed(fault);
            m_skipped.push_back(line);
        }
        return m_mayBeEdge && m_graph.edges().empty() ? Status(*m_mayBeEdge) : Status();
    }

    Status addRow(Row& row, Line line)
    {
        const auto& [separator, isList, listsOptions, header, columns] = m_shape;
        // Columns to the left of the table are empty in every row.
        if (header.empty()) {
            const auto filled =
                std::ranges::find_if(row, [](const RowField& field) { return !field.text.empty(); }) - row.begin();
            const bool isEdge = row.size() - filled > 1;
            m_indent = m_indent.value_or(isEdge || separator == Separator::Tab ? filled : 0);
            row.erase(row.begin(),
                      row.begin() + (separator == Separator::Tab && isEdge ? filled : std::min(*m_indent, filled)));
        }
        // With no header to name it, a third field is passed over only if it cannot be a vertex.
        const bool hasData = header.empty() && row.size() == 3 &&
                             (row[2].text.starts_with('{') ||
                              (row[2].text.find_first_not_of("0123456789.,-+e") == std::string::npos &&
                               row[2].text != "e" && (!isNumber(row[2]) || (!isNumber(row[0]) && !isNumber(row[1])))));
        if (const std::size_t most = std::max<std::size_t>(header.size(), 2); row.size() > most && !hasData) {
            const Message fault(ReadingPhrase::TooManyFields, row.size());
            const bool mayBeTitle =
                m_graph.vertexCount() == 0 && separator == Separator::Space && !std::ranges::all_of(row, isNumber);
            return mayBeTitle ? putAside(line, fault, row[most].column)
                              : badInput(fault, TextPlace{line.number, row[most].column});
        }
        m_hasExtraColumns = m_hasExtraColumns || row.size() > 2;
        row.resize(std::max({row.size(), columns.from + 1, columns.to + 1}));
        const bool isLone = !row[columns.from].text.empty() && row[columns.to].text.empty() && !hasData;
        return isLone ? addLone(row[columns.from], line) : addEdge(row[columns.from], row[columns.to], line);
    }

    Status addChain(const Row& row, Line line)
    {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const RowField::Joint joint = row[i].joint;
            if (joint == RowField::Joint::None && !row[i].text.empty() &&
                (i + 1 == row.size() || row[i + 1].joint == RowField::Joint::None))
                RETURN_IF_FAILED(addLone(row[i], line));
            if (joint == RowField::Joint::Forward || joint == RowField::Joint::BothWays)
                RETURN_IF_FAILED(addEdge(row[i - 1], row[i], line));
            if (joint == RowField::Joint::Backward || joint == RowField::Joint::BothWays)
                RETURN_IF_FAILED(addEdge(row[i], row[i - 1], line));
        }
        return {};
    }

    Status addOptions(Line line)
    {
        const std::size_t colon = colonIn(line.text);
        if (colon == line.text.npos)
            return putAside(line, ReadingPhrase::NeedsColon);
        const Line rest{line.text.substr(colon + 1), line.number};
        TRY_VALUE(from, splitRow({line.text.substr(0, colon), line.number}, Separator::Space));
        TRY_VALUE(options, splitRow(rest, rest.text.find_first_of(",[") == rest.text.npos ? Separator::Space
                                                                                          : Separator::Comma));
        from.resize(1);
        for (const RowField& to : options)
            RETURN_IF_FAILED(addEdge(from[0], to, line));
        return options.empty() ? addLone(from[0], line) : Status();
    }

    Shape m_shape;
    Graph m_graph;
    std::optional<std::ptrdiff_t> m_indent;
    std::vector<Unsure> m_unsure;
    std::vector<Line> m_skipped;
    std::vector<VertexId> m_lone;
    /// The fault to report if the file has no edge.
    std::optional<Failed> m_mayBeEdge;
    bool m_hasExtraColumns = false;
};

/// A row that may be a header, and what stands above and below it.
struct Top {
    Line line;
    Row row;
    std::vector<Line> titles;
    Lines below;
};

/// The first row of column names among the opening lines, or else the first row that could be data.
std::optional<Top> findTop(Lines lines, Separator separator)
{
    constexpr std::size_t mostTitles = 10;
    constexpr std::size_t longestHeader = 100'000;
    std::optional<Top> firstPair;
    std::vector<Line> above;
    while (const auto line = above.size() <= mostTitles ? lines.next() : std::nullopt) {
        const Row row = line->text.size() > longestHeader ? Row() : splitRow(*line, separator).value_or(Row());
        const auto columns = columnsNamedBy(row);
        const bool isProse = separator == Separator::Space && row.size() > 4;
        if (columns && !isProse && (!columns->isDoubtful || !firstPair))
            return Top{*line, row, above, lines};
        if (!firstPair && row.size() == 2)
            firstPair = Top{*line, row, above, lines};
        above.push_back(*line);
    }
    return firstPair;
}

/// The rows under the header, or nothing if `top` turns out to be an edge like the rest.
Result<std::optional<Graph>> readUnderHeader(const Top& top, Shape shape, bool isForced, Notices& notices)
{
    const auto vertexCount = numberIn(top.row[0].text);
    const auto edgeCount = numberIn(top.row[1].text);
    if (vertexCount && edgeCount && top.row.size() == 2) {
        const bool titlesAreText =
            std::ranges::none_of(top.titles, [](Line line) { return isDigit(Scanner(line.text).peek()); });
        TRY_VALUE(graph, titlesAreText ? readContestRows(*vertexCount, *edgeCount, top.below, shape.separator, notices)
                                       : std::nullopt);
        if (!graph && isForced)
            return badInput({ReadingPhrase::SizesDoNotFit, *vertexCount, *edgeCount}, TextPlace{top.line.number, 1});
        if (!graph)
            notices.emplace_back(ReadingPhrase::TakenAsEdge, top.line.number);
        return std::move(graph);
    }
    const auto columns = columnsNamedBy(top.row);
    const auto isNumeric = [](std::string_view text) {
        return isDigit(Scanner(text.substr(text.starts_with('"') ? 1 : 0)).peek());
    };
    const bool mayBeOverNumbers = !isNumeric(top.row[0].text) && !isNumeric(top.row[1].text) &&
                                  isNumeric(Lines(top.below).next().value_or(Line()).text);
    if (!columns && !isForced && !mayBeOverNumbers)
        return std::nullopt;
    shape.header = top.row;
    shape.columns = columns.value_or(EdgeColumns());
    Notices found{{ReadingPhrase::TakenAsHeader, top.line.number}};
    TRY_VALUE(graph, RowReader(shape).read(top.below, found));
    bool fits =
        !columns || !columns->isDoubtful ||
        (graph.vertexCount() > 0 && !graph.find(top.row[columns->from].text) && !graph.find(top.row[columns->to].text));
    for (const VertexId vertex : IdRange<VertexId>(columns ? 0 : graph.vertexCount()))
        fits = fits && numberIn(graph.name(vertex));
    if (!fits && !isForced)
        return std::nullopt;
    notices.insert(notices.end(), found.begin(), found.end());
    return std::move(graph);
}

} // namespace

Result<GraphFile> readEdgeList(std::string_view text, std::optional<bool> hasHeader, Notices& notices)
{
    Shape shape;
    const Lines lines = rowsOf(text, shape);
    if (const auto top =
            hasHeader == false || shape.isList || shape.listsOptions ? std::nullopt : findTop(lines, shape.separator)) {
        TRY_VALUE(graph, readUnderHeader(*top, shape, hasHeader.has_value(), notices));
        if (graph) {
            reportSkipped(top->titles, notices);
            return GraphFile{.graph = std::move(*graph), .hasHeader = true};
        }
    }
    TRY_VALUE(graph, RowReader(shape).read(lines, notices));
    const Edges& edges = graph.edges();
    const auto meetsFirst = [&](Edge edge) {
        return edge.touches(edges.front().from) || edge.touches(edges.front().to);
    };
    if (!hasHeader && !shape.isList && edges.size() > 1 && std::none_of(edges.begin() + 1, edges.end(), meetsFirst))
        notices.emplace_back(ReadingPhrase::MayBeTitle, Lines(lines).next()->number, graph.label(edges.front().from),
                             graph.label(edges.front().to));
    return GraphFile{.graph = std::move(graph), .hasHeader = false};
}

} // namespace nimbridge
