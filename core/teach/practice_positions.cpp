#include "core/teach/practice_positions.h"

#include "core/games/shannon/families.h"
#include "core/notation/notation.h"

#include <array>
#include <set>

// No expression here rolls the dice twice, since compilers differ in the order in which they evaluate operands.

namespace nimbridge {
namespace {

Number byLevel(int level, const std::array<Number, hardestLevel>& choices)
{
    return choices.at(level - 1);
}

std::string numbers(Number count, Number least, Number most, Dice& dice)
{
    std::string text;
    for (Number i = 0; i < count; ++i)
        text += " " + toText(dice.roll(least, most));
    return text;
}

/// Edges lead a short way forward, so that play is long. Every vertex can be reached from the token.
std::string digraph(Number vertices, Number firstMoves, bool hasCycle, Dice& dice)
{
    constexpr Number reach = 3;
    std::set<std::pair<Number, Number>> edges;
    for (Number to = 1; to <= firstMoves; ++to)
        edges.emplace(0, to);
    for (Number to = firstMoves + 1; to < vertices; ++to)
        edges.emplace(dice.roll(std::max<Number>(1, to - reach), to - 1), to);
    // The more edges, the fewer vertices are P.
    for (Number from = 1; from + 2 < vertices; ++from) {
        for (Number tries = from <= firstMoves ? firstMoves - 1 : 1; tries > 0; --tries)
            edges.emplace(from, dice.roll(from + 1, std::min(from + reach, vertices - 1)));
    }
    if (hasCycle) {
        const Number from = dice.roll(vertices / 2, vertices - 3);
        const Number to = dice.roll(from - reach, from - 2);
        if (!edges.contains({to, from}))
            edges.emplace(from, to);
    }
    const auto name = [](Number vertex) { return std::string(1, static_cast<char>('a' + vertex)); };
    return "digraph{" +
           join(edges, "; ", [&](const auto& edge) { return name(edge.first) + "->" + name(edge.second); }) + "} a";
}

std::string takeSet(Number size, Number largest, Dice& dice)
{
    std::set<Number> amounts;
    while (std::ssize(amounts) < size)
        amounts.insert(dice.roll(1, largest));
    return "take(" + join(amounts, ",") + ")";
}

std::string takeRange(Number least, Number most)
{
    return "take(" + toText(least) + ".." + toText(most) + ")";
}

std::string sumGame(int level, Dice& dice)
{
    std::string text = level == 1 ? takeRange(1, dice.roll(2, 3)) : takeSet(3, 5, dice);
    text += numbers(level == hardestLevel ? 2 : 1, byLevel(level, {3, 8, 9, 8}), byLevel(level, {7, 13, 14, 14}), dice);
    // A lone Nim heap must be small enough for the other parts to balance it.
    const bool hasGraph = level == 3 && dice.chance(50);
    text += " + nim" + (level < 3 || hasGraph ? numbers(1, 1, 3, dice) : numbers(2, level, 3 * level - 2, dice));
    return hasGraph ? text + " + " + digraph(6, 2, false, dice) : text;
}

std::string subtractionGame(int level, Dice& dice)
{
    if (level == 1) {
        const std::string rule = takeRange(1, dice.roll(2, 4));
        return rule + numbers(1, 6, 17, dice);
    }
    if (level == hardestLevel && dice.chance(50)) {
        const std::string rule = takeSet(4, 7, dice);
        return rule + numbers(3, 15, 35, dice);
    }
    const Number least = dice.roll(1, level == 2 ? 2 : 3);
    const std::string rule = takeRange(least, least + dice.roll(3, 5));
    return rule + numbers(level - 1, byLevel(level, {0, 18, 15, 20}), 40, dice);
}

std::string staircaseGame(int level, Dice& dice)
{
    const Number steps = byLevel(level, {3, 4, 5, 6});
    if (level == 1 || dice.chance(70))
        return "stairs" + numbers(steps, level == 1 ? 0 : 1, byLevel(level, {3, 3, 4, 4}), dice);
    std::string text = "coins";
    for (Number coin = 0, cell = 0; coin < steps; ++coin) {
        cell += dice.roll(2, 4);
        text += " " + toText(cell);
    }
    return text;
}

Result<PositionPtr> bridgitUnderWay(Number order, Number plies, Dice& dice)
{
    TRY_VALUE(position, parsePosition("bridgit " + toText(order)));
    for (Number ply = 0; ply < plies; ++ply) {
        const auto& game = static_cast<const ShannonPosition&>(*position);
        if (game.winner())
            break;
        position = game.play(game.moveOn(dice.pick(game.freeEdges()))).value();
    }
    return position;
}

Result<PositionPtr> shannonGame(Topic topic, int level, Dice& dice, Budget& budget)
{
    const ShannonClass kind =
        topic == Topic::Classes ? static_cast<ShannonClass>(dice.roll(0, 2)) : ShannonClass::FirstPlayer;
    const Number vertices = topic == Topic::CutWins ? byLevel(level, {5, 7, 9, 11}) : byLevel(level, {6, 8, 10, 12});
    TRY_VALUE(text, randomGame(vertices, kind, dice.nextSeed(), budget));
    const bool cutMoves = topic == Topic::Classes ? dice.chance(50) : topic == Topic::CutWins;
    TRY_VALUE(numbered, parsePosition(text));
    // Numbers are for the edges, so the vertices get letters.
    const Graph& graph = static_cast<const ShannonPosition&>(*numbered).graph();
    const auto name = [&](VertexId vertex) {
        const std::string& old = graph.name(vertex);
        return isDigit(old.front()) ? std::string(1, static_cast<char>('a' + std::stoi(old) - 1)) : old;
    };
    const std::string edges =
        join(graph.edges(), "; ", [&](Edge edge) { return name(edge.from) + "--" + name(edge.to); });
    return parsePosition("shannon{" + edges + "} s t" + (cutMoves ? " turn(cut)" : ""));
}

} // namespace

Result<PositionPtr> drawPosition(Topic topic, int level, Dice& dice, Budget& budget)
{
    switch (topic) {
    case Topic::Graphs:
    case Topic::Mex: {
        const bool hasCycle = topic == Topic::Graphs && level > 2 && dice.chance(50);
        return parsePosition(digraph(byLevel(level, {6, 9, 12, 15}), level + 1, hasCycle, dice));
    }
    case Topic::Nim: {
        const Number heaps = level == 1 ? dice.roll(2, 3) : byLevel(level, {0, 3, 4, 4});
        return parsePosition("nim" + numbers(heaps, level, byLevel(level, {5, 9, 11, 19}), dice));
    }
    case Topic::Sums: return parsePosition(sumGame(level, dice));
    case Topic::Subtraction: return parsePosition(subtractionGame(level, dice));
    case Topic::Staircase: return parsePosition(staircaseGame(level, dice));
    case Topic::Moore:
        return parsePosition("moore(2)" + numbers(byLevel(level, {3, 4, 4, 5}), 1, byLevel(level, {4, 4, 7, 7}), dice));
    case Topic::Bridgit:
        return bridgitUnderWay(byLevel(level, {3, 4, 4, 5}), byLevel(level, {4, 11, 7, 12}) + dice.roll(0, 1), dice);
    case Topic::LargeBridgit:
        return bridgitUnderWay(byLevel(level, {4, 5, 6, 7}), byLevel(level, {2, 6, 10, 14}) + dice.roll(0, 3), dice);
    case Topic::Classes:
    case Topic::ShortWins:
    case Topic::CutWins: break;
    }
    return shannonGame(topic, level, dice, budget);
}

} // namespace nimbridge
