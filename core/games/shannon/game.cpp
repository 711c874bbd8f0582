#include "core/games/shannon/game.h"

#include "core/base/limits.h"
#include "core/formats/graph_file.h"
#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/families.h"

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

Result<std::string> bridgitUnderWay(Number order, Number plies, Dice& dice)
{
    TRY_VALUE(network, bridgitNetwork(order));
    ShannonPosition game(network, EdgeStates(network->graph.edges().size(), EdgeState::Free), Side::Short);
    for (Number ply = 0; ply < plies && !game.winner(); ++ply)
        game = game.after(dice.pick(game.freeEdges()));
    return game.text();
}

/// Numbers are for the edges, so the vertices get letters.
Result<std::string> letteredGame(Number vertices, ShannonClass kind, Dice& dice, Budget& budget)
{
    TRY_VALUE(text, randomGame(vertices, kind, dice.nextSeed(), budget));
    Scanner scanner(text);
    scanner.seek(text.find('{'));
    Notices ignored;
    TRY_VALUE(file, readDotBody(scanner, Directedness::Undirected, ignored));
    const auto name = [&](VertexId vertex) {
        const std::string& old = file.graph.name(vertex);
        return isDigit(old.front()) ? vertexLetter(std::stoi(old) - 1) : old;
    };
    return "shannon{" +
           join(file.graph.edges(), "; ", [&](Edge edge) { return name(edge.from) + "--" + name(edge.to); }) + "} s t";
}

Result<std::string> drawSmallBridgit(int level, Dice& dice, Budget& /*budget*/)
{
    return bridgitUnderWay(byLevel(level, {3, 4, 4, 5}), byLevel(level, {4, 11, 7, 12}) + dice.roll(0, 1), dice);
}

Result<std::string> drawLargeBridgit(int level, Dice& dice, Budget& /*budget*/)
{
    return bridgitUnderWay(byLevel(level, {4, 5, 6, 7}), byLevel(level, {2, 6, 10, 14}) + dice.roll(0, 3), dice);
}

Result<std::string> drawAnyClass(int level, Dice& dice, Budget& budget)
{
    const auto kind = static_cast<ShannonClass>(dice.roll(0, 2));
    TRY_VALUE(text, letteredGame(byLevel(level, {6, 8, 10, 12}), kind, dice, budget));
    return dice.chance(50) ? text + " turn(cut)" : text;
}

Result<std::string> drawForShort(int level, Dice& dice, Budget& budget)
{
    return letteredGame(byLevel(level, {6, 8, 10, 12}), ShannonClass::FirstPlayer, dice, budget);
}

Result<std::string> drawForCut(int level, Dice& dice, Budget& budget)
{
    TRY_VALUE(text, letteredGame(byLevel(level, {5, 7, 9, 11}), ShannonClass::FirstPlayer, dice, budget));
    return text + " turn(cut)";
}

std::vector<PracticeTopic> shannonTopics()
{
    using enum Ask;
    return {{8, "bridgit", ShannonPhrase::BridgitTopic, {Winner, Move, Beat}, drawSmallBridgit},
            {9, "classes", ShannonPhrase::ClassesTopic, {Class, Winner, Class, Move}, drawAnyClass},
            {10, "short", ShannonPhrase::ShortTopic, {Move, Beat, Count}, drawForShort},
            {11, "cut", ShannonPhrase::CutTopic, {Move, Beat, Count}, drawForCut},
            {12, "trees", ShannonPhrase::TreesTopic, {Winner, Move, Beat}, drawLargeBridgit}};
}

/// Connected, with about as many edges as two spanning trees have, so that all three outcomes occur.
std::string randomShannonGame(Number vertices, Dice& dice)
{
    const VertexPairs edges = bandGraph(vertices, 2 * vertices - dice.roll(2, 4), dice);
    const auto name = [&](Number vertex) {
        return vertex == 0 ? "s" : vertex == vertices - 1 ? "t" : vertexLetter(vertex - 1);
    };
    return "shannon{" +
           join(edges, "; ", [&](const auto& edge) { return name(edge.first) + "--" + name(edge.second); }) + "} s t";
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
