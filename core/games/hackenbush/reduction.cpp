#include "core/games/hackenbush/reduction.h"

#include "core/graph/adjacency.h"
#include "core/graph/union_find.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace nimbridge {
namespace {

std::vector<EdgeId> cycleIn(const Plant& plant)
{
    UnionFind joined(plant.fusedInto.size());
    Edges forest;
    std::vector<EdgeId> ids;
    for (const EdgeId id : plant.edges.ids()) {
        const auto edge = plant.edges[id];
        if (!edge || edge->isLoop())
            continue;
        if (joined.unite(*edge)) {
            forest.add(*edge);
            ids.push_back(id);
            continue;
        }
        std::vector cycle{id};
        for (const EdgeId step : shortestPath({plant.fusedInto.size(), forest, Follow::BothWays}, edge->from, edge->to))
            cycle.push_back(ids[step.index()]);
        std::ranges::sort(cycle);
        return cycle;
    }
    return {};
}

void fuse(const std::vector<EdgeId>& cycle, VertexId ground, Plant& plant)
{
    std::vector<VertexId> members;
    for (const EdgeId edge : cycle)
        members.insert(members.end(), {plant.edges[edge]->from, plant.edges[edge]->to});
    const VertexId kept = std::ranges::count(members, ground) > 0 ? ground : members.front();
    const auto fused = [&](VertexId vertex) { return std::ranges::count(members, vertex) > 0 ? kept : vertex; };
    for (auto& edge : plant.edges) {
        if (edge)
            edge = {fused(edge->from), fused(edge->to)};
    }
    std::ranges::transform(plant.fusedInto, plant.fusedInto.begin(), fused);
}

/// Turns each edge of a tree to point away from the ground, and lists the vertices from the ground up.
std::vector<VertexId> orient(VertexId ground, Plant& plant)
{
    std::vector order{ground};
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (auto& edge : plant.edges) {
            if (!edge || !edge->touches(order[next]))
                continue;
            const VertexId other = edge->from == order[next] ? edge->to : edge->from;
            if (std::ranges::count(order, other) == 0) {
                edge = {order[next], other};
                order.push_back(other);
            }
        }
    }
    return order;
}

/// The stalks that stand on a vertex above which nothing branches, each from its foot.
std::vector<std::vector<EdgeId>> stalksOn(VertexId vertex, const Plant& plant)
{
    const auto above = [&](VertexId foot) {
        std::vector<EdgeId> found;
        for (const EdgeId id : plant.edges.ids()) {
            if (plant.edges[id] && plant.edges[id]->from == foot)
                found.push_back(id);
        }
        return found;
    };
    std::vector<std::vector<EdgeId>> stalks;
    for (const EdgeId first : above(vertex)) {
        auto& stalk = stalks.emplace_back(1, first);
        for (std::vector<EdgeId> next; !(next = above(plant.edges[stalk.back()]->to)).empty();)
            stalk.push_back(next.front());
    }
    return stalks;
}

Reduction joinBranches(VertexId vertex, const std::vector<std::vector<EdgeId>>& stalks, Plant plant)
{
    Reduction joined{Reduction::Kind::JoinBranches};
    std::size_t length = 0;
    for (const auto& stalk : stalks) {
        joined.lengths.push_back(std::ssize(stalk));
        joined.edges.insert(joined.edges.end(), stalk.begin(), stalk.end());
        length ^= stalk.size();
    }
    for (std::size_t i = 0; i < joined.edges.size(); ++i) {
        auto& edge = plant.edges[joined.edges[i]];
        edge->from = std::exchange(vertex, edge->to);
        if (i >= length)
            edge.reset();
    }
    joined.after = std::move(plant);
    return joined;
}

} // namespace

Plant Plant::of(const Garden& garden, StateView standing)
{
    Plant plant;
    plant.edges.resize(garden.graph.edges().size());
    for (const Number edge : standing)
        plant.edges[Garden::idOf(edge)] = garden.endsOf(edge);
    for (const VertexId vertex : IdRange<VertexId>(garden.graph.vertexCount() + plant.edges.size()))
        plant.fusedInto.add(vertex);
    return plant;
}

Reductions Reductions::of(const Garden& garden, StateView standing)
{
    Reductions all;
    Plant plant = Plant::of(garden, standing);
    for (std::vector<EdgeId> cycle; !(cycle = cycleIn(plant)).empty();) {
        fuse(cycle, garden.ground, plant);
        all.steps.push_back({Reduction::Kind::Fuse, cycle, {}, plant});
    }
    std::vector<EdgeId> loops;
    for (const EdgeId id : plant.edges.ids()) {
        if (plant.edges[id] && plant.edges[id]->isLoop()) {
            plant.edges[id]->to = VertexId(garden.graph.vertexCount() + id.index());
            loops.push_back(id);
        }
    }
    const std::vector<VertexId> order = orient(garden.ground, plant);
    if (!loops.empty())
        all.steps.push_back({Reduction::Kind::OpenLoops, loops, {}, plant});
    for (const VertexId vertex : std::views::reverse(std::span(order).subspan(1))) {
        if (const auto stalks = stalksOn(vertex, plant); stalks.size() > 1)
            plant = all.steps.emplace_back(joinBranches(vertex, stalks, plant)).after;
    }
    for (const auto& stalk : stalksOn(garden.ground, plant))
        all.stalks.push_back(std::ssize(stalk));
    return all;
}

} // namespace nimbridge
