#include "core/games/shannon/strategy.h"

#include <algorithm>
#include <iterator>

namespace nimbridge {
namespace {

/// Short's sets are whole when, with the claimed edges, they join the same vertices and s is among those of t.
std::optional<Strategy> adaptTrees(const ShannonPosition& position, Certificate sets)
{
    const Edges& edges = position.graph().edges();
    const Edge terminals = position.terminals();
    // A spare claim can close a cycle in a tree. One edge of the cycle goes, so that what is drawn is still a tree.
    const auto grow = [&](std::vector<EdgeId>& set) {
        UnionFind joined = position.clusters();
        std::erase_if(set, [&](EdgeId edge) { return !joined.unite(edges[edge]); });
        return joined;
    };
    UnionFind joinedA = grow(sets.a);
    UnionFind joinedB = grow(sets.b);

    Strategy strategy{Side::Short, std::move(sets)};
    const auto gapsIn = [&](UnionFind& joined, const std::vector<EdgeId>& otherSet) {
        std::vector<EdgeId> gaps;
        std::ranges::copy_if(otherSet, std::back_inserter(gaps),
                             [&](EdgeId edge) { return !joined.joins(edges[edge]); });
        return gaps;
    };
    const std::vector<EdgeId> gapsInA = gapsIn(joinedA, strategy.sets.b);
    const std::vector<EdgeId> gapsInB = gapsIn(joinedB, strategy.sets.a);
    if (!gapsInA.empty() && !gapsInB.empty())
        return std::nullopt;
    if (!(gapsInB.empty() ? joinedB : joinedA).joins(terminals))
        return std::nullopt;
    if (gapsInA.empty() && gapsInB.empty())
        return strategy;

    strategy.damaged = gapsInB.empty() ? Forest::A : Forest::B;
    strategy.replies = gapsInB.empty() ? gapsInA : gapsInB;
    // The whole forest has one tree fewer for each edge that it has more.
    if (std::abs(std::ssize(strategy.sets.a) - std::ssize(strategy.sets.b)) != 1)
        return std::nullopt;
    UnionFind& split = gapsInB.empty() ? joinedA : joinedB;
    Edge gap = edges[strategy.replies.front()];
    if (split.joins({gap.to, terminals.from}))
        std::swap(gap.from, gap.to);
    for (const VertexId vertex : position.graph().vertices()) {
        if (split.joins({vertex, gap.from}))
            strategy.firstHalf.push_back(vertex);
        else if (split.joins({vertex, gap.to}))
            strategy.secondHalf.push_back(vertex);
    }
    return strategy;
}

/// The cycles that a set has once the vertices in `glued` are merged: none, the edges of the only one, or
/// nothing if there are more.
std::optional<std::vector<EdgeId>> cycleIn(const std::vector<EdgeId>& set, const Graph& graph, UnionFind glued)
{
    UnionFind joined = glued;
    Edges forest;
    IdVector<EdgeId, EdgeId> original;
    std::vector<EdgeId> cycle;
    for (const EdgeId edge : set) {
        const Edge ends = graph.edges()[edge];
        if (joined.unite(ends)) {
            forest.add({glued.find(ends.from), glued.find(ends.to)});
            original.add(edge);
        } else {
            cycle.push_back(edge);
        }
    }
    if (cycle.size() > 1)
        return std::nullopt;
    if (cycle.size() == 1 && !glued.joins(graph.edges()[cycle.front()])) {
        const Edge ends = graph.edges()[cycle.front()];
        const Adjacency adjacency(graph.vertexCount(), forest, Follow::BothWays);
        for (const EdgeId edge : shortestPath(adjacency, glued.find(ends.from), glued.find(ends.to)))
            cycle.push_back(original[edge]);
    }
    std::ranges::sort(cycle);
    return cycle;
}

/// Cut's sets are whole when both are forests with all other edges conceded to Short and s glued to t.
std::optional<Strategy> adaptForests(const ShannonPosition& position, Certificate sets)
{
    const Graph& graph = position.graph();
    IdVector<EdgeId, bool> held(graph.edges().size());
    for (const auto* set : {&sets.a, &sets.b}) {
        for (const EdgeId edge : *set)
            held[edge] = true;
    }
    UnionFind glued(graph.vertexCount());
    for (const EdgeId edge : held.ids()) {
        if (!held[edge] && position.states()[edge] != EdgeState::Deleted)
            glued.unite(graph.edges()[edge]);
    }
    if (!glued.unite(position.terminals()))
        return std::nullopt;

    const auto inA = cycleIn(sets.a, graph, glued);
    const auto inB = cycleIn(sets.b, graph, glued);
    if (!inA || !inB || (!inA->empty() && !inB->empty()))
        return std::nullopt;
    Strategy strategy{Side::Cut, std::move(sets)};
    if (!inA->empty() || !inB->empty()) {
        strategy.damaged = inA->empty() ? Forest::B : Forest::A;
        strategy.replies = inA->empty() ? *inB : *inA;
    }
    return strategy;
}

std::vector<EdgeId> common(const std::vector<EdgeId>& one, const std::vector<EdgeId>& other)
{
    std::vector<EdgeId> both;
    std::ranges::set_intersection(one, other, std::back_inserter(both));
    return both;
}

std::vector<EdgeId> united(const std::vector<EdgeId>& one, const std::vector<EdgeId>& other)
{
    std::vector<EdgeId> either;
    std::ranges::set_union(one, other, std::back_inserter(either));
    return either;
}

} // namespace

std::optional<Strategy> adaptStrategy(const ShannonPosition& position, Side side, Certificate sets)
{
    for (auto* set : {&sets.a, &sets.b})
        std::erase_if(*set, [&](EdgeId edge) { return !position.isFree(edge); });
    auto strategy =
        side == Side::Short ? adaptTrees(position, std::move(sets)) : adaptForests(position, std::move(sets));
    if (strategy && strategy->damaged != Forest::Neither && position.turn() != side)
        return std::nullopt;
    return strategy;
}

std::optional<Strategy> strategyNear(const ShannonPosition& position, Side side, const Certificate& former,
                                     Budget& budget)
{
    const auto solution = solveShannon(position, budget, former);
    if (!solution)
        return std::nullopt;
    Certificate sets = solution->of(side).certificate.value();
    // A certificate takes in no more vertices than it must, where the former trees may have had more.
    const std::vector<EdgeId> wanted = united(united(former.a, former.b), united(sets.a, sets.b));
    if (auto kept =
            adaptStrategy(position, side, {common(solution->packing.a, wanted), common(solution->packing.b, wanted)}))
        return kept;
    if (common(sets.a, former.a).size() + common(sets.b, former.b).size() <
        common(sets.a, former.b).size() + common(sets.b, former.a).size())
        std::swap(sets.a, sets.b);
    return adaptStrategy(position, side, std::move(sets));
}

} // namespace nimbridge
