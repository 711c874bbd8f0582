#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/scanner.h"
#include "core/formats/graph_file.h"
#include "core/formats/kernels/plain_edges.h"
#include "core/formats/phrases.h"
#include "core/formats/rows.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

struct Headings {
    std::string_view from;
    std::string_view to;
    bool isDoubtful = false;
};

constexpr auto knownHeadings = std::to_array<Headings>({
    {"from", "to"},
    {"source", "target"},
    {"source", "destination"},
    {"source", "dest"},
    {"src", "dst"},
    {"src", "dest"},
    {"src", "tgt"},
    {"origin", "destination"},
    {"откуда", "куда"},
    {"из", "в"},
    {"от", "до"},
    {"от", "к"},
    {"источник", "цель"},
    {"从", "到"},
    {"源", "目标"},
    {"tail", "head", true},
    {"parent", "child", true},
    {"start", "end", true},
    {"u", "v", true},
    {"node1", "node2", true},
    {"vertex1", "vertex2", true},
    {"начало", "конец", true},
    {"起点", "终点", true},
});

/// Lower case, Cyrillic too, without spaces, underscores or a word such as "node" that adds nothing.
std::string normalised(std::string_view heading)
{
    std::string plain;
    for (Scanner scanner(heading); !scanner.atEnd();) {
        const std::size_t start = scanner.offset();
        const char32_t c = scanner.peek();
        scanner.advance();
        if (c >= U'А' && c <= U'Я') {
            const char32_t lower = c + (U'а' - U'А');
            plain += {static_cast<char>(0xC0U | lower >> 6), static_cast<char>(0x80U | (lower & 0x3FU))};
        } else if (c >= 0x80) {
            plain += scanner.since(start);
        } else if (isLetter(c) || isDigit(c)) {
            plain += static_cast<char>(c);
        }
    }
    plain = lowerCase(plain);
    for (const std::string_view filler : {"id", "node", "vertex"}) {
        if (plain.size() > filler.size() && plain.ends_with(filler))
            plain.erase(plain.size() - filler.size());
    }
    return plain;
}

/// Which columns of an edge list hold the two ends.
struct EdgeColumns {
    std::size_t from = 0;
    std::size_t to = 1;
    /// The headings could be names of vertices, as `u v` and `start end` could.
    bool isDoubtful = false;
};

/// The columns, if this row is a header such as `from,to` or `id,Source,Target,Weight`.
std::optional<EdgeColumns> columnsNamedBy(const std::vector<Field>& row)
{
    std::vector<std::string> headings;
    headings.reserve(row.size());
    for (const Field& field : row)
        headings.push_back(normalised(field.text));
    for (const Headings& known : knownHeadings) {
        const auto from = static_cast<std::size_t>(std::ranges::find(headings, known.from) - headings.begin());
        const auto to = static_cast<std::size_t>(std::ranges::find(headings, known.to) - headings.begin());
        if (from < headings.size() && to < headings.size() && (!known.isDoubtful || from < to))
            return EdgeColumns{from, to, known.isDoubtful};
    }
    return std::nullopt;
}

using Row = std::vector<Field>;

std::optional<Number> numberIn(std::string_view field)
{
    Scanner scanner(field);
    const auto number = isDigit(scanner.peek()) ? scanner.number(limits::stones) : Result<Number>(0);
    return number && scanner.offset() > 0 && scanner.atEnd() ? std::optional(*number) : std::nullopt;
}

bool isWeight(const Field& field)
{
    return field.text.find_first_not_of("0123456789.,-+e") == std::string::npos;
}

/// Reads the rows under whatever header there is.
class RowReader {
public:
    RowReader(Separator separator, std::optional<Row> header, EdgeColumns columns)
        : m_separator(separator), m_header(std::move(header)), m_columns(columns)
    {}

    Result<Graph> read(Lines lines, Notices& notices)
    {
        EdgeQueue queue(m_graph);
        while (const auto line = lines.next()) {
            if (const auto edge = plainEdge(*line)) {
                RETURN_IF_FAILED(queue.add(*edge));
                continue;
            }
            RETURN_IF_FAILED(queue.flush());
            TRY_VALUE(row, splitRow(*line, m_separator));
            if (m_header && !m_columns.isDoubtful && std::ranges::equal(row, *m_header, {}, &Field::text, &Field::text))
                m_skipped.push_back(*line);
            else
                RETURN_IF_FAILED(m_separator == Separator::Arrow ? addChain(row, *line) : addRow(row, *line));
            // Rows that are put aside take memory too.
            if (m_unsure.size() + m_skipped.size() > limits::vertices)
                return overLimit({BasePhrase::TooManyVertices, limits::vertices}, TextPlace{line->number, 1});
        }
        RETURN_IF_FAILED(queue.flush());
        RETURN_IF_FAILED(settleLoneNames());
        m_skipped.insert(m_skipped.end(), lines.doubtfulComments().begin(), lines.doubtfulComments().end());
        reportSkipped(m_skipped, notices);
        reportLone(notices);
        if (m_hasExtraColumns)
            notices.emplace_back(ReadingPhrase::ExtraColumns);
        return std::move(m_graph);
    }

    static void reportSkipped(const std::vector<Line>& skipped, Notices& notices)
    {
        if (skipped.size() == 1)
            notices.emplace_back(ReadingPhrase::SkippedLine, skipped.front().number);
        else if (!skipped.empty())
            notices.emplace_back(ReadingPhrase::SkippedMoreLines,
                                 brief(skipped, ", ", [](Line line) { return toText(line.number); }));
    }

private:
    /// Nothing for the first edge, which settles the columns, or for what may be the header again.
    std::optional<NamedEdge> plainEdge(Line line) const
    {
        if (m_graph.edges().empty() || m_columns.from != 0 || m_columns.to != 1)
            return std::nullopt;
        const auto edge = plainRow(line.text, m_separator);
        return edge && m_header && edge->from == m_header->front().text ? std::nullopt : edge;
    }

    /// A one-word title or a row of totals looks just like a lone vertex.
    void reportLone(Notices& notices) const
    {
        IdVector<VertexId, bool> hasEdge(m_graph.vertexCount());
        for (const auto [from, to] : m_graph.edges())
            hasEdge[from] = hasEdge[to] = true;
        std::vector<std::string_view> names;
        for (const VertexId vertex : m_graph.vertices()) {
            if (!hasEdge[vertex])
                names.push_back(m_graph.name(vertex));
        }
        if (!names.empty())
            notices.emplace_back(ReadingPhrase::LoneVertices, brief(names));
    }

    Status addEdge(const Field& from, const Field& to)
    {
        TRY_VALUE(source, m_graph.addVertex(from.text));
        TRY_VALUE(target, m_graph.addVertex(to.text));
        return m_graph.addEdge({source, target});
    }

    /// A lone name that another separator would split may be a title, or an edge that is written differently.
    Status addLone(const Field& field, Line line)
    {
        const bool endsInSeparator =
            m_separator != Separator::Space && line.text.find_last_of(",;\t") == line.text.size() - 1;
        const bool couldSplit = field.text.find_first_of(" \t,;|") != std::string::npos ||
                                field.text.find("->") != std::string::npos || field.text.find("→") != std::string::npos;
        if (!field.isQuoted && couldSplit && (!endsInSeparator || (!m_header && m_graph.vertexCount() == 0))) {
            m_unsure.push_back({field.text, line, m_graph.vertexCount() == 0 && !m_header});
            return {};
        }
        return m_graph.addVertex(field.text).map([](VertexId) {});
    }

    Status settleLoneNames()
    {
        for (const auto& [name, line, standsFirst] : m_unsure) {
            if (m_graph.find(name))
                continue;
            const auto words = splitRow(line, Separator::Space);
            const bool namesVertex = words && std::ranges::any_of(*words, [&](const Field& word) {
                                         return m_graph.find(word.text).has_value();
                                     });
            if (!standsFirst || m_graph.vertexCount() == 0 || (namesVertex && words->size() == 2))
                return badInput({ReadingPhrase::OtherSeparator, name}, TextPlace{line.number, 1});
            m_skipped.push_back(line);
        }
        return {};
    }

    Status addRow(Row& row, Line line)
    {
        // Columns to the left of the table are empty in every row.
        if (!m_header) {
            const auto filled =
                std::ranges::find_if(row, [](const Field& field) { return !field.text.empty(); }) - row.begin();
            m_indent = m_indent.value_or(row.size() - filled > 1 || m_separator == Separator::Tab ? filled : 0);
            row.erase(row.begin(), row.begin() + (m_separator == Separator::Tab && row.size() - filled > 1
                                                      ? filled
                                                      : std::min(*m_indent, filled)));
        }
        if (!m_header && row.size() > 2)
            return addWideRow(row, line);
        if (m_header && row.size() > std::max<std::size_t>(m_header->size(), 2))
            return badInput({ReadingPhrase::TooManyFields, row.size()}, TextPlace{line.number, row.back().column});
        m_hasExtraColumns = m_hasExtraColumns || row.size() > 2;
        row.resize(std::max({row.size(), m_columns.from + 1, m_columns.to + 1}));
        const Field& from = row[m_columns.from];
        const Field& to = row[m_columns.to];
        if (from.text.empty())
            return badInput(ReadingPhrase::MissingSource, TextPlace{line.number, from.column});
        return to.text.empty() ? addLone(from, line) : addEdge(from, to);
    }

    /// With no header to name it, a third field is passed over only if it cannot be a vertex.
    Status addWideRow(const Row& row, Line line)
    {
        const bool isData =
            row[2].text.starts_with('{') ||
            (isWeight(row[2]) && (!numberIn(row[2].text) || (!numberIn(row[0].text) && !numberIn(row[1].text))));
        if (row.size() == 3 && isData && !row[0].text.empty() && !row[1].text.empty()) {
            m_hasExtraColumns = true;
            return addEdge(row[0], row[1]);
        }
        if (m_graph.vertexCount() == 0 && m_separator == Separator::Space && !std::ranges::all_of(row, numberIsGiven)) {
            m_unsure.push_back({std::string(line.text), line, true});
            return {};
        }
        return badInput({ReadingPhrase::TooManyFields, row.size()}, TextPlace{line.number, row[2].column});
    }

    static bool numberIsGiven(const Field& field) { return numberIn(field.text).has_value(); }

    Status addChain(const Row& row, Line line)
    {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Field& field = row[i];
            const bool startsEdge = i + 1 < row.size() && row[i + 1].joint != Field::Joint::None;
            const TextPlace place{line.number, field.column};
            if (field.text.empty() && (startsEdge || field.joint != Field::Joint::None))
                return badInput(startsEdge ? ReadingPhrase::MissingSource : ReadingPhrase::MissingTarget, place);
            const auto listed = splitRow({field.text, line.number}, Separator::Comma);
            if (row.size() > 1 && !field.isQuoted && listed && listed->size() > 1 && !field.text.starts_with('('))
                return badInput({ReadingPhrase::OtherSeparator, field.text}, place);

            if (field.joint == Field::Joint::None && !startsEdge && !field.text.empty())
                RETURN_IF_FAILED(addLone(field, line));
            if (field.joint == Field::Joint::Forward || field.joint == Field::Joint::BothWays)
                RETURN_IF_FAILED(addEdge(row[i - 1], field));
            if (field.joint == Field::Joint::Backward || field.joint == Field::Joint::BothWays)
                RETURN_IF_FAILED(addEdge(field, row[i - 1]));
        }
        return {};
    }

    struct Unsure {
        std::string name;
        Line line;
        bool standsFirst;
    };

    Separator m_separator;
    std::optional<Row> m_header;
    EdgeColumns m_columns;
    Graph m_graph;
    std::optional<std::ptrdiff_t> m_indent;
    std::vector<Unsure> m_unsure;
    std::vector<Line> m_skipped;
    bool m_hasExtraColumns = false;
};

/// The graph under an `n m` line, or nothing if the rows are not exactly m edges that fit n vertices.
Result<std::optional<Graph>> readContestRows(Number vertexCount, Number edgeCount, Lines lines, Separator separator,
                                             Notices& notices)
{
    std::vector<std::pair<Number, Number>> edges;
    Number least = 1;
    Number greatest = 0;
    bool hasWeights = false;
    while (const auto line = lines.next()) {
        const auto plain = plainRow(line->text, separator);
        const Row row = plain ? Row() : splitRow(*line, separator).value_or(Row());
        if ((!plain && (row.size() < 2 || row.size() > 3)) || std::ssize(edges) == edgeCount)
            return std::nullopt;
        const auto from = numberIn(plain ? plain->from : row[0].text);
        const auto to = numberIn(plain ? plain->to : row[1].text);
        if (!from || !to || (!edges.empty() && hasWeights != (row.size() == 3)))
            return std::nullopt;
        if (edges.size() == limits::edges)
            return overLimit({BasePhrase::TooManyEdges, limits::edges}, TextPlace{line->number, 1});
        hasWeights = row.size() == 3;
        least = std::min({least, *from, *to});
        greatest = std::max({greatest, *from, *to});
        edges.emplace_back(*from, *to);
    }
    if (std::ssize(edges) != edgeCount || greatest >= least + vertexCount)
        return std::nullopt;
    if (vertexCount > static_cast<Number>(limits::vertices))
        return overLimit({BasePhrase::TooManyVertices, limits::vertices});

    Graph graph;
    for (Number name = least; name < least + vertexCount; ++name)
        RETURN_IF_FAILED(graph.addVertex(toText(name)));
    for (const auto& [from, to] : edges)
        RETURN_IF_FAILED(graph.addEdge({VertexId(from - least), VertexId(to - least)}));
    notices.emplace_back(ReadingPhrase::TakenAsSizes, vertexCount, edgeCount, least);
    if (hasWeights)
        notices.emplace_back(ReadingPhrase::ExtraColumns);
    return graph;
}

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
    std::optional<Top> firstPair;
    std::vector<Line> above;
    while (const auto line = above.size() <= mostTitles ? lines.next() : std::nullopt) {
        // No header is this long, and splitting a huge line once is enough.
        constexpr std::size_t longestHeader = 100'000;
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
Result<std::optional<Graph>> readUnderHeader(const Top& top, Separator separator, bool isForced, Notices& notices)
{
    const auto vertexCount = numberIn(top.row[0].text);
    const auto edgeCount = numberIn(top.row[1].text);
    if (vertexCount && edgeCount && top.row.size() == 2) {
        const bool titlesAreText =
            std::ranges::none_of(top.titles, [](Line line) { return isDigit(Scanner(line.text).peek()); });
        TRY_VALUE(graph, titlesAreText ? readContestRows(*vertexCount, *edgeCount, top.below, separator, notices)
                                       : std::nullopt);
        if (!graph && isForced)
            return badInput({ReadingPhrase::SizesDoNotFit, *vertexCount, *edgeCount}, TextPlace{top.line.number, 1});
        if (!graph)
            notices.emplace_back(ReadingPhrase::TakenAsEdge, top.line.number);
        return std::move(graph);
    }

    const auto columns = columnsNamedBy(top.row);
    if (!columns && !isForced)
        return std::nullopt;
    Notices found{{ReadingPhrase::TakenAsHeader, top.line.number}};
    TRY_VALUE(graph, RowReader(separator, top.row, columns.value_or(EdgeColumns())).read(top.below, found));
    if (!isForced && columns->isDoubtful &&
        (graph.vertexCount() == 0 || graph.find(top.row[columns->from].text) || graph.find(top.row[columns->to].text)))
        return std::nullopt;
    notices.insert(notices.end(), found.begin(), found.end());
    return std::move(graph);
}

/// Excel names the separator on a line of its own.
std::optional<Separator> declaredSeparator(Lines& lines)
{
    Lines ahead = lines;
    const auto first = ahead.next();
    const std::size_t at = first && first->text.size() == 5 && lowerCase(first->text).starts_with("sep=")
                               ? std::string_view("\t;,|").find(first->text[4])
                               : std::string_view::npos;
    if (at == std::string_view::npos)
        return std::nullopt;
    lines = ahead;
    return static_cast<Separator>(at + static_cast<std::size_t>(Separator::Tab));
}

} // namespace

Result<GraphFile> readEdgeList(std::string_view text, std::optional<bool> hasHeader, Notices& notices)
{
    Lines lines(text);
    const auto declared = declaredSeparator(lines);
    const Separator separator = declared ? *declared : guessSeparator(lines);
    if (const auto top = hasHeader == false ? std::nullopt : findTop(lines, separator)) {
        TRY_VALUE(graph, readUnderHeader(*top, separator, hasHeader.has_value(), notices));
        if (graph) {
            RowReader::reportSkipped(top->titles, notices);
            return GraphFile{.graph = std::move(*graph), .hasHeader = true};
        }
    }
    TRY_VALUE(graph, RowReader(separator, std::nullopt, {}).read(lines, notices));
    return GraphFile{.graph = std::move(graph), .hasHeader = false};
}

} // namespace nimbridge
