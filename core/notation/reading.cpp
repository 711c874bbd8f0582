#include "core/notation/reading.h"

#include "core/formats/contest.h"
#include "core/formats/dot_names.h"
#include "core/formats/phrases.h"
#include "core/formats/rows.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"

#include <utility>

namespace nimbridge {
namespace {

Result<std::vector<VertexId>> verticesNamed(const std::string& list, const Graph& graph)
{
    if (const auto whole = vertexShownAs(graph, list))
        return std::vector{*whole};
    const auto fields =
        splitRow({list, 1}, list.find(' ') != std::string::npos && guessSeparator(Lines(list)) == Separator::Space
                                ? Separator::Space
                                : Separator::Comma);
    if (!fields)
        return badInput(fields.error().message);
    std::vector<VertexId> vertices;
    for (const RowField& field : *fields) {
        const auto vertex = vertexShownAs(graph, field.text);
        if (!vertex)
            return badInput({NotationPhrase::NoSuchVertex, field.text});
        vertices.push_back(*vertex);
    }
    return vertices;
}

Result<PositionPtr> tokenGameOf(Graph graph, std::optional<VertexId> marked, Reading& reading)
{

    State tokens;
    if (reading.used.tokens) {
        TRY_VALUE(vertices, verticesNamed(*reading.used.tokens, graph));
        std::ranges::transform(vertices, std::back_inserter(tokens), tokenOn);
    } else if (graph.vertexCount() > 0) {
        const VertexId start = marked.value_or(defaultStart(graph));
        tokens.push_back(tokenOn(start));
        reading.used.tokens = graph.name(start);
        reading.notices.emplace_back(NotationPhrase::DefaultToken, graph.label(start));
    }
    return gameOnGraphs(Directedness::Directed).setUp({.graph = std::move(graph), .tokens = std::move(tokens)});
}

Result<PositionPtr> terminalGameOf(Graph graph, Reading& reading)
{
    std::optional<Edge> terminals = defaultTerminals(graph);
    if (reading.used.terminals) {
        TRY_VALUE(named, verticesNamed(*reading.used.terminals, graph));
        if (named.size() != 2 || named[0] == named[1])
            return badInput(ReadingPhrase::NeedsTwoTerminals);
        terminals = Edge{named[0], named[1]};
    } else if (terminals) {
        reading.used.terminals = graph.name(terminals->from) + "," + graph.name(terminals->to);
        reading.notices.emplace_back(ReadingPhrase::DefaultTerminals, graph.label(terminals->from),
                                     graph.label(terminals->to));
    } else {
        return badInput(ReadingPhrase::NeedsTerminalsOption);
    }
    return gameOnGraphs(Directedness::Undirected).setUp({std::move(graph), terminals});
}

Result<Reading> heapsOf(std::string_view text, const ReadOptions& options)
{
    Reading reading;
    if (!options.as)
        reading.notices.emplace_back(ReadingPhrase::TakenAsHeaps);
    TRY_VALUE(list, readHeapList(text, options.hasHeader, reading.notices));
    // The heaps get the rule that a bare list has in the notation.
    const RulePtr rule = parsePosition("0").value()->sum()->terms().front().rule;
    TRY_VALUE(position, Sum::make({{rule, std::move(list.heaps)}}));
    reading.position = position;
    reading.used = {.as = Content::Heaps, .hasHeader = list.hasCount};
    return reading;
}

Result<Reading> notationOf(Scanner scanner, const ReadOptions& options)
{
    Reading reading;
    TRY_VALUE(position, parsePosition(scanner, reading.notices));
    if (options != ReadOptions())
        return badInput(ReadingPhrase::OptionNeedsGraph);
    reading.position = position;
    return reading;
}

Result<Reading> testCaseOf(const std::vector<std::string_view>& cases, ReadOptions options)
{
    const std::size_t number = std::exchange(options.testCase, std::nullopt).value_or(cases.size() == 1 ? 1 : 0);
    if (number == 0 || number > cases.size())
        return badInput({cases.empty() ? ReadingPhrase::NoTestCases : ReadingPhrase::SeveralTestCases, cases.size()});
    options.hasHeader = true;
    TRY_VALUE(reading, readText(cases[number - 1], options));
    reading.notices.emplace(reading.notices.begin(), ReadingPhrase::TakenAsTestCase, number, cases.size());
    return std::move(reading);
}

/// Where the graph starts, if the text is DOT with at most a few lines of title above it.
std::optional<Scanner> findDot(std::string_view text, Notices& notices)
{
    constexpr int mostTitles = 3;
    Scanner scanner(text);
    if (skipDotSpace(scanner) && startsAsDot(scanner))
        return scanner;
    Lines lines(text);
    Notices titles;
    for (auto line = lines.next(); line && std::ssize(titles) <= mostTitles; line = lines.next()) {
        scanner.seek(line->text.data() - text.data());
        if (startsAsDot(scanner)) {
            notices = std::move(titles);
            return scanner;
        }
        if (opensPosition(line->text) || line->text.find("->") != std::string_view::npos)
            break;
        titles.emplace_back(ReadingPhrase::SkippedLine, line->number);
    }
    return std::nullopt;
}

Result<Reading> dotOf(std::string_view text, Scanner scanner, const ReadOptions& options, Notices notices)
{
    const Scanner start = scanner;
    TRY_VALUE(file, readDot(scanner, notices));
    do
        RETURN_IF_FAILED(skipDotSpace(scanner));
    while (scanner.take(';') || scanner.take(0x1A));
    if (scanner.atEnd())
        return gameOf(std::move(file), options, std::move(notices));
    if (startsAsDot(scanner))
        return scanner.fail(ReadingPhrase::SeveralGraphs);
    // `digraph{…} a b` is the notation, which opens just like DOT.
    if (Scanner ahead = start; ahead.takeWord("digraph") && ahead.expect('{')) {
        Scanner trimmed(text.substr(0, text.find_last_not_of('\x1A') + 1));
        trimmed.seek(start.offset());
        return notationOf(trimmed, options);
    }
    return scanner.fail({DotPhrase::TextAfterGraph, scanner.upcoming()});
}

/// The position, or its fault, if the text is in the notation.
std::optional<Result<Reading>> tryNotation(std::string_view text, const ReadOptions& options)
{
    Lines lines(text);
    const auto first = lines.next();
    if (!first || !opensPosition(first->text))
        return std::nullopt;
    const auto second = lines.next();
    if (second && startsWithGameKeyword(Scanner(second->text)) && parsePosition(first->text))
        return badInput(ReadingPhrase::SeveralPositions, TextPlace{second->number, 1});

    // Comments may stand above and below it.
    std::string_view last = second ? second->text : first->text;
    while (const auto line = lines.next())
        last = line->text;
    Scanner scanner(text.substr(0, last.data() + last.size() - text.data()));
    scanner.seek(first->text.data() - text.data());
    auto reading = notationOf(scanner, options);
    // An edge list may start at a vertex named nim.
    const bool hasBrackets = first->text.find_first_of("({") != std::string_view::npos;
    if (!reading && !hasBrackets && (second || options.as))
        return std::nullopt;
    return reading;
}

} // namespace

Result<Reading> gameOf(GraphFile written, const ReadOptions& options, Notices notices)
{
    if (options.as == Content::Heaps)
        return badInput(ReadingPhrase::NotHeaps);
    const Directedness asked = options.as == Content::Undirected ? Directedness::Undirected : Directedness::Directed;
    TRY_VALUE(file, asDrawn(std::move(written), options.as ? std::optional(asked) : std::nullopt, notices));
    const bool isUndirected = (options.as ? asked : file.directedness) == Directedness::Undirected;
    if (isUndirected ? options.tokens : options.terminals)
        return badInput(ReadingPhrase::OptionNeedsGraph);
    Reading reading{.places = std::move(file.places), .used = options, .notices = std::move(notices)};
    reading.used.as = isUndirected ? Content::Undirected : Content::Digraph;
    reading.used.hasHeader = file.hasHeader;
    if (!options.as && (isUndirected || file.hasHeader))
        reading.notices.emplace(reading.notices.begin(),
                                isUndirected ? ReadingPhrase::TakenAsUndirected : ReadingPhrase::TakenAsDigraph);
    TRY_VALUE(position, isUndirected ? terminalGameOf(std::move(file.graph), reading)
                                     : tokenGameOf(std::move(file.graph), file.start, reading));
    reading.position = position;
    return reading;
}

Result<Reading> readText(std::string_view text, const ReadOptions& options)
{
    if (!Lines(text).next())
        return badInput(ReadingPhrase::NothingToRead);
    Notices notices;
    if (const auto start = findDot(text, notices))
        return dotOf(text, *start, options, std::move(notices));
    if (auto reading = tryNotation(text, options))
        return std::move(*reading);
    const bool seemsHeaps = !options.as && !options.tokens && !options.terminals && looksLikeHeaps(text);
    const bool mayHaveCases = options.testCase || (!seemsHeaps && options.hasHeader != false);
    if (const auto cases = testCasesIn(mayHaveCases ? text : ""); !cases.empty() || options.testCase)
        return testCaseOf(cases, options);
    if (seemsHeaps || options.as == Content::Heaps)
        return heapsOf(text, options);
    TRY_VALUE(file, looksLikeGraph6(text) ? readGraph6(text) : readEdgeList(text, options.hasHeader, notices));
    if (file.hasHeader && file.graph.vertexCount() == 0)
        return badInput(ReadingPhrase::NothingToRead);
    return gameOf(std::move(file), options, std::move(notices));
}

} // namespace nimbridge
