#include "core/games/shannon/game.h"

#include "core/base/limits.h"
#include "core/formats/graph_file.h"
#include "core/formats/vertex_names.h"
#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/phrases.h"

namespace nimbridge {
namespace {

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
            return scanner.failAt(start, {ShannonPhrase::EdgePlayedTwice, number});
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
                return scanner.fail(ShannonPhrase::ExpectedSide);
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
        return scanner.failAt(start, ShannonPhrase::NeedsTerminals);
    if (named[0] == named[1])
        return scanner.failAt(start, ShannonPhrase::SameTerminals);
    return Edge{named[0], named[1]};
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
        return badInput(ShannonPhrase::BridgitOrder, place);
    const auto network = bridgitNetwork(order);
    if (!network)
        return overLimit(network.error().message, place);
    return readGameUnderWay(scanner, *network);
}

Result<PositionPtr> setUpShannon(GraphSetup&& setup)
{
    EdgeStates states(setup.graph.edges().size(), EdgeState::Free);
    auto network = std::make_shared<const Network>(Network{std::move(setup.graph), *setup.terminals});
    return std::make_shared<const ShannonPosition>(std::move(network), std::move(states), Side::Short);
}

} // namespace

GameKind shannonGame()
{
    // Its edges are then few enough to be numbered in the drawing.
    constexpr Number mostDrawnVertices = 13;
    return {.name = "shannon",
            .keywords = {{.word = "shannon",
                          .sample = "shannon{s--{t a b}; t--{a b}; a--b} s t turn(cut)",
                          .parseWhole = parseShannon},
                         {.word = "bridgit", .sample = "bridgit 2", .parseWhole = parseBridgit}},
            .faultsOfNumbers = {ShannonPhrase::BridgitOrder},
            .topics = shannonTopics(),
            .onGraphs =
                GraphGame{Directedness::Undirected, setUpShannon, "shannon", randomShannonGame, mostDrawnVertices},
            .sides = shannonSides(),
            .notInSum = ShannonPhrase::NotInSum,
            .noConvention = ShannonPhrase::NoConvention};
}

} // namespace nimbridge
