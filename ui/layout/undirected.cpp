#include "core/base/dice.h"
#include "core/graph/adjacency.h"
#include "ui/layout/layouts.h"
#include "ui/layout/plane_layout.h"

#include <algorithm>
#include <cmath>

namespace nimbridge {
namespace {

constexpr double edgeLength = 125;
constexpr std::size_t mostUntangled = 80;

std::size_t crossingsOf(const VertexPlaces& places, const Edges& edges)
{
    std::size_t count = 0;
    for (const auto& [a, b] : edges.size() <= mostUntangled ? edges : Edges()) {
        for (const auto& [c, d] : edges)
            count += a != c && a != d && b != c && b != d && segmentsCross(places[a], places[b], places[c], places[d])
                         ? 1
                         : 0;
    }
    return count;
}

using Distances = IdVector<VertexId, std::optional<std::size_t>>;

Distances distancesFrom(VertexId source, std::size_t vertexCount, const Adjacency& neighbours)
{
    Distances distance(vertexCount);
    distance[source] = 0;
    std::vector queue{source};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Link link : neighbours[queue[i]]) {
            if (!distance[link.vertex]) {
                distance[link.vertex] = *distance[queue[i]] + 1;
                queue.push_back(link.vertex);
            }
        }
    }
    return distance;
}

VertexPlaces layersFrom(VertexId source, std::size_t vertexCount, const Edges& edges)
{
    const Distances distance = distancesFrom(source, vertexCount, Adjacency(vertexCount, edges, Follow::BothWays));
    Edges inward;
    for (const auto& [from, to] : edges) {
        if (distance[from] != distance[to])
            inward.add(distance[from] > distance[to] ? Edge{from, to} : Edge{to, from});
    }
    return layeredLayout(vertexCount, inward, 0);
}

/// It joins two vertices, and is as long as the shortest path between them.
struct Spring {
    Edge ends;
    double length;
};

/// Lets the springs settle one at a time, in random order and ever more gently: the method of Zheng, Pawar and Goodman,
/// "Graph Drawing by Stochastic Gradient Descent" (2019).
VertexPlaces settled(std::vector<Spring> springs, std::size_t vertexCount, Dice& dice)
{
    constexpr int sweeps = 30;
    constexpr double lastStep = 0.1;
    const double firstStep = std::pow(std::ranges::max(springs, {}, &Spring::length).length, 2);
    VertexPlaces places;
    while (places.size() < vertexCount)
        places.add(Point{static_cast<double>(dice.roll(0, 9999)), static_cast<double>(dice.roll(0, 9999))} * 1e-4);
    for (int round = 0; round < sweeps; ++round) {
        const double step = firstStep * std::pow(lastStep / firstStep, round / (sweeps - 1.0));
        for (std::size_t left = springs.size(); left > 0; --left) {
            std::swap(springs[left - 1], springs[dice.roll(0, static_cast<Number>(left) - 1)]);
            const auto [ends, length] = springs[left - 1];
            const Point along = places[ends.to] - places[ends.from];
            const Point pull = along.unit() * (std::min(1.0, step / (length * length)) * (along.length() - length) / 2);
            places[ends.from] += pull;
            places[ends.to] += pull * -1;
        }
    }
    return places;
}

std::vector<VertexPlaces> springDrawings(std::size_t vertexCount, const Edges& edges, int starts)
{
    constexpr std::size_t mostVertices = 150;
    constexpr std::size_t betweenPieces = 3;
    if (vertexCount < 2 || vertexCount > mostVertices)
        return {};
    const Adjacency neighbours(vertexCount, edges, Follow::BothWays);
    std::vector<Spring> springs;
    for (std::size_t from = 0; from < vertexCount; ++from) {
        const Distances distance = distancesFrom(VertexId(from), vertexCount, neighbours);
        for (std::size_t to = 0; to < from; ++to)
            springs.push_back(
                {{VertexId(from), VertexId(to)}, static_cast<double>(distance[VertexId(to)].value_or(betweenPieces))});
    }
    Dice dice(1);
    std::vector<VertexPlaces> drawings(starts);
    std::ranges::generate(drawings, [&] { return settled(springs, vertexCount, dice); });
    return drawings;
}

} // namespace

VertexPlaces undirectedLayout(std::size_t vertexCount, const Edges& edges, Edge terminals, Budget& budget)
{
    // One start can settle with even a square twisted, so a small graph gets several.
    const int starts = edges.size() <= mostUntangled ? 12 : 1;
    std::vector<VertexPlaces> drawings = neatoDrawings(vertexCount, edges, starts, budget);
    if (drawings.empty())
        drawings = springDrawings(vertexCount, edges, starts);
    VertexPlaces places =
        drawings.empty()
            ? layersFrom(terminals.from, vertexCount, edges)
            : std::ranges::min(drawings, {}, [&](const VertexPlaces& drawing) { return crossingsOf(drawing, edges); });
    const Point up = (places[terminals.to] - places[terminals.from]).unit();
    for (Point& place : places)
        place = {place.dot(up.normal()), -place.dot(up)};
    return relaxed(normalised(std::move(places), edgeLength), edges, edgeLength * 0.6);
}

} // namespace nimbridge
