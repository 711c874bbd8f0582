#include "core/formats/contest.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/kernels/plain_edges.h"
#include "core/formats/phrases.h"

#include <algorithm>

namespace nimbridge {

std::optional<Number> numberIn(std::string_view field)
{
    Scanner scanner(field);
    const auto number = isDigit(scanner.peek()) ? scanner.number(limits::stones) : Result<Number>(0);
    return number && scanner.offset() > 0 && scanner.atEnd() ? std::optional(*number) : std::nullopt;
}

Result<std::vector<Number>> numbersOn(Line line, Notices& notices)
{
    // A spreadsheet may quote each cell. Spaces in their place keep the columns right.
    std::string text(line.text.substr(0, line.text.find(" #")));
    std::ranges::replace(text, '"', ' ');
    Scanner scanner(text);
    auto numbers = readNumbers(scanner, notices);
    skipSeparators(scanner);
    if (numbers && !scanner.atEnd())
        numbers = scanner.fail({NotationPhrase::Unexpected, scanner.upcoming()});
    if (!numbers && numbers.error().place)
        numbers.error().place->line = line.number;
    return numbers;
}

Result<std::optional<Graph>> readContestRows(Number vertexCount, Number edgeCount, Lines lines, Separator separator,
                                             Notices& notices)
{
    std::vector<std::pair<Number, Number>> edges;
    Number least = 1;
    Number greatest = 0;
    bool hasWeights = false;
    std::optional<Line> shortRow;
    while (const auto line = lines.next()) {
        const auto plain = plainRow(line->text, separator);
        const Row row = plain ? Row() : splitRow(*line, separator).value_or(Row());
        // One row that lacks an end, among just as many as the header promises, is a slip and no lone vertex.
        if (row.size() == 1 && edgeCount > 2 && !shortRow && numberIn(row[0].text)) {
            shortRow = line;
            continue;
        }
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
    if (std::ssize(edges) + (shortRow ? 1 : 0) != edgeCount || greatest >= least + vertexCount)
        return std::nullopt;
    if (shortRow)
        return badInput(ReadingPhrase::MissingTarget, TextPlace{shortRow->number, 1});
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

std::vector<std::string_view> testCasesIn(std::string_view text)
{
    Lines lines(text);
    Line line;
    Notices ignored;
    const auto nextNumbers = [&] {
        return numbersOn(line = lines.next().value_or(Line()), ignored).value_or(std::vector<Number>());
    };
    std::vector<std::string_view> cases;
    for (const auto count = nextNumbers(); count.size() == 1 && std::ssize(cases) < count[0];) {
        const auto sizes = nextNumbers();
        const char* start = line.text.data();
        bool fits = sizes.size() == 2 ? sizes[1] > 0 || count[0] > 1
                                      : sizes.size() == 1 && sizes[0] > 0 && std::ssize(nextNumbers()) == sizes[0];
        for (Number edge = 0; fits && sizes.size() == 2 && edge < sizes[1]; ++edge) {
            const auto ends = nextNumbers();
            fits = (ends.size() == 2 || ends.size() == 3) && std::max(ends[0], ends[1]) <= sizes[0];
        }
        if (!fits)
            return {};
        cases.emplace_back(start, line.text.data() + line.text.size());
    }
    return cases.empty() || lines.next() ? std::vector<std::string_view>() : cases;
}

} // namespace nimbridge
