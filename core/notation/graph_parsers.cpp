#include "core/base/limits.h"
#include "core/formats/dot_names.h"
#include "core/formats/dot_reader.h"
#include "core/formats/phrases.h"
#include "core/games/dag/token_rule.h"
#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/phrases.h"
#include "core/notation/game_parsers.h"

namespace nimbridge {
namespace {

/// The name with its full-width letters and digits made plain.
std::string narrowed(std::string_view name)
{
    std::string plain;
    for (Scanner scanner(name); !scanner.atEnd();) {
        const std::size_t start = scanner.offset();
        const char32_t c = scanner.peek();
        scanner.advance();
        plain += c < 0x80 ? std::string(1, static_cast<char>(c)) : std::string(scanner.since(start));
    }
    return plain;
}

Result<std::vector<VertexId>> readVertices(Scanner& scanner, const Graph& graph, std::size_t most)
{
    std::vector<VertexId> vertices;
    const auto readVertex = [&]() -> Status {
        const std::size_t start = scanner.offset();
        TRY_VALUE(name, readDotName(scanner));
        const auto vertex = graph.find(graph.find(name.text) ? name.text : narrowed(name.text));
        if (!vertex)
            return scanner.failAt(start, {NotationPhrase::NoSuchVertex, name.text});
        vertices.push_back(*vertex);
        return {};
    };
    RETURN_IF_FAILED(readList(scanner, readVertex, most));
    return vertices;
}

bool atEndOfTerm(Scanner& scanner)
{
    skipSeparators(scanner);
    return scanner.atEnd() || scanner.peek() == '+';
}

/// Passes `keyword(`, where a vertex of that name could stand too.
bool takeClause(Scanner& scanner, std::string_view keyword)
{
    Scanner ahead = scanner;
    if (!ahead.takeWord(keyword) || !ahead.expect('('))
        return false;
    scanner = ahead;
    return true;
}

bool atClause(Scanner scanner)
{
    return takeClause(scanner, "claimed") || takeClause(scanner, "deleted") || takeClause(scanner, "turn");
}

Status readPlayedEdges(Scanner& scanner, EdgeState state, EdgeStates& states)
{
    for (skipSeparators(scanner); !scanner.atEnd() && scanner.peek() != ')'; skipSeparators(scanner)) {
        const std::size_t start = scanner.offset();
        TRY_VALUE(number, scanner.number(limits::stones));
        if (number < 1 || number > std::ssize(states))
            return scanner.failAt(start, {ShannonPhrase::NoSuchEdge, number, states.size()});
        const EdgeId edge(number - 1);
        if (states[edge] != EdgeState::Free)
            return scanner.failAt(start, {NotationPhrase::EdgePlayedTwice, number});
        states[edge] = state;
    }
    return {};
}

Result<PositionPtr> readGameUnderWay(Scanner& scanner, NetworkPtr network)
{
    EdgeStates states(network->graph.edges().size(), EdgeState::Free);
    Side turn = Side::Short;
    while (!atEndOfTerm(scanner) && atClause(scanner)) {
        if (takeClause(scanner, "turn")) {
            scanner.skipSpace();
            turn = scanner.takeWord("cut") ? Side::Cut : Side::Short;
            if (turn == Side::Short && !scanner.takeWord("short"))
                return scanner.fail(NotationPhrase::ExpectedSide);
        } else if (takeClause(scanner, "claimed")) {
            RETURN_IF_FAILED(readPlayedEdges(scanner, EdgeState::Claimed, states));
        } else if (takeClause(scanner, "deleted")) {
            RETURN_IF_FAILED(readPlayedEdges(scanner, EdgeState::Deleted, states));
        }
        RETURN_IF_FAILED(scanner.expect(')'));
    }
    return std::make_shared<const ShannonPosition>(std::move(network), std::move(states), turn);
}

Result<Edge> readTerminals(Scanner& scanner, const Graph& graph)
{
    const bool omitted = atEndOfTerm(scanner) || atClause(scanner);
    const std::size_t start = scanner.offset();
    if (const auto usual = defaultTerminals(graph); omitted && usual)
        return *usual;
    TRY_VALUE(named, readVertices(scanner, graph, omitted ? 0 : 2));
    if (named.size() != 2)
        return scanner.failAt(start, NotationPhrase::NeedsTerminals);
    if (named[0] == named[1])
        return scanner.failAt(start, NotationPhrase::SameTerminals);
    return Edge{named[0], named[1]};
}

} // namespace

std::optional<Edge> defaultTerminals(const Graph& graph)
{
    const auto s = graph.find(graph.find("s") ? "s" : "S");
    const auto t = graph.find(graph.find("t") ? "t" : "T");
    return s && t ? std::optional(Edge{*s, *t}) : std::nullopt;
}

Result<Term> parseDigraph(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(file, readDotBody(scanner, Directedness::Directed, notices));
    const auto rule = std::make_shared<const TokenRule>(std::move(file.graph));
    if (atEndOfTerm(scanner) && rule->graph().vertexCount() > 0) {
        notices.emplace_back(NotationPhrase::DefaultToken, rule->graph().name(rule->defaultStart()));
        return Term{rule, {tokenOn(rule->defaultStart())}};
    }
    TRY_VALUE(vertices, readVertices(scanner, rule->graph(), SIZE_MAX));
    State tokens(vertices.size());
    std::ranges::transform(vertices, tokens.begin(), tokenOn);
    return Term{rule, std::move(tokens)};
}

Result<PositionPtr> parseShannon(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(file, readDotBody(scanner, Directedness::Undirected, notices));
    TRY_VALUE(terminals, readTerminals(scanner, file.graph));
    return readGameUnderWay(scanner, std::make_shared<const Network>(Network{std::move(file.graph), terminals}));
}

Result<PositionPtr> parseBridgit(Scanner& scanner, Notices& /*notices*/)
{
    scanner.skipSpace();
    const TextPlace place = scanner.place();
    TRY_VALUE(order, scanner.number(limits::stones));
    if (order == 0)
        return badInput(NotationPhrase::BridgitOrder, place);
    const auto network = bridgitNetwork(order);
    if (!network)
        return overLimit(network.error().message, place);
    return readGameUnderWay(scanner, *network);
}

} // namespace nimbridge
