#include "core/games/dag/game.h"

#include "core/formats/graph_file.h"
#include "core/games/dag/token_rule.h"
#include "core/impartial/sum.h"

#include <set>

namespace nimbridge {
namespace {

Result<Term> parseDigraph(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(file, readDotBody(scanner, Directedness::Directed, notices));
    const auto rule = std::make_shared<const TokenRule>(std::move(file.graph));
    if (atEndOfTerm(scanner) && rule->graph().vertexCount() > 0) {
        const VertexId start = file.start.value_or(defaultStart(rule->graph()));
        notices.emplace_back(NotationPhrase::DefaultToken, rule->graph().label(start));
        return Term{rule, {tokenOn(start)}};
    }
    TRY_VALUE(vertices, readVertices(scanner, rule->graph(), SIZE_MAX));
    State tokens(vertices.size());
    std::ranges::transform(vertices, tokens.begin(), tokenOn);
    return Term{rule, std::move(tokens)};
}

Result<PositionPtr> setUpTokens(GraphSetup&& setup)
{
    return Sum::make({{std::make_shared<const TokenRule>(std::move(setup.graph)), std::move(setup.tokens)}});
}

/// With a token on the first vertex.
std::string digraphText(const auto& edges)
{
    const auto print = [](const auto& edge) { return vertexLetter(edge.first) + "->" + vertexLetter(edge.second); };
    return "digraph{" + join(edges, "; ", print) + "} a";
}

/// Acyclic, with a token on the vertex from which all the others can be reached.
std::string randomTokenGame(Number vertices, Dice& dice)
{
    VertexPairs edges = bandGraph(vertices, dice.roll(vertices - 1 + vertices / 4, vertices * 8 / 5), dice);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return digraphText(edges);
}

Result<std::string> drawForValues(int level, Dice& dice, Budget& /*budget*/)
{
    return drawDigraph(byLevel(level, {6, 9, 12, 15}), level + 1, false, dice);
}

Result<std::string> drawForOutcomes(int level, Dice& dice, Budget& /*budget*/)
{
    const bool hasCycle = level > 2 && dice.chance(50);
    return drawDigraph(byLevel(level, {6, 9, 12, 15}), level + 1, hasCycle, dice);
}

} // namespace

std::string drawDigraph(Number vertices, Number firstMoves, bool hasCycle, Dice& dice)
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
    return digraphText(edges);
}

GameKind dagGame()
{
    using enum Ask;
    return {.name = "dag",
            .keywords = {{"digraph", "digraph{a->{b c d}; b->{c e}; c->e; d->e} a b", parseDigraph}},
            .topics = {{1, "graphs", DagPhrase::GraphsTopic, {Labels, Winner, Move, Beat}, drawForOutcomes},
                       {2, "mex", DagPhrase::MexTopic, {Values, Value, Move}, drawForValues}},
            .onGraphs = GraphGame{Directedness::Directed, setUpTokens, "digraph", randomTokenGame, 20}};
}

} // namespace nimbridge
