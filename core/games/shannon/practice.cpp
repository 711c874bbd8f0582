#include "core/formats/graph_file.h"
#include "core/games/draws.h"
#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/families.h"
#include "core/games/shannon/game.h"
#include "core/games/shannon/phrases.h"

namespace nimbridge {
namespace {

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

} // namespace

std::vector<PracticeTopic> shannonTopics()
{
    using enum Ask;
    return {{8, "bridgit", ShannonPhrase::BridgitTopic, {Winner, Move, Beat}, drawSmallBridgit},
            {9, "classes", ShannonPhrase::ClassesTopic, {Class, Winner, Class, Move}, drawAnyClass},
            {10, "short", ShannonPhrase::ShortTopic, {Move, Beat, Count}, drawForShort},
            {11, "cut", ShannonPhrase::CutTopic, {Move, Beat, Count}, drawForCut},
            {12, "trees", ShannonPhrase::TreesTopic, {Winner, Move, Beat}, drawLargeBridgit}};
}

std::string randomShannonGame(Number vertices, Dice& dice)
{
    const VertexPairs edges = bandGraph(vertices, 2 * vertices - dice.roll(2, 4), dice);
    const auto name = [&](Number vertex) {
        return vertex == 0 ? "s" : vertex == vertices - 1 ? "t" : vertexLetter(vertex - 1);
    };
    return "shannon{" +
           join(edges, "; ", [&](const auto& edge) { return name(edge.first) + "--" + name(edge.second); }) + "} s t";
}

} // namespace nimbridge
