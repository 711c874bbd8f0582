#include "core/games/shannon/lehman.h"
#include "core/graph/adjacency.h"

namespace nimbridge {

Quotient::Quotient(const ShannonPosition& position)
{
    UnionFind clusters = position.clusters();
    Edges contracted = position.graph().edges();
    for (Edge& edge : contracted)
        edge = {clusters.find(edge.from), clusters.find(edge.to)};
    const Adjacency adjacency(position.graph().vertexCount(), contracted, Follow::BothWays);

    IdVector<VertexId, std::optional<VertexId>> renamed(position.graph().vertexCount());
    std::vector queue{clusters.find(position.terminals().from)};
    renamed[queue.front()] = VertexId(0);
    IdVector<EdgeId, std::optional<EdgeId>> renumbered(contracted.size());
    edges.reserve(contracted.size());
    original.reserve(contracted.size());
    for (std::size_t i = 0; i < queue.size(); ++i) {
        adjacency.prefetchAhead(queue, i, renamed);
        for (const Link link : adjacency[queue[i]]) {
            if (!position.isFree(link.edge))
                continue;
            if (!renamed[link.vertex]) {
                renamed[link.vertex] = VertexId(queue.size());
                queue.push_back(link.vertex);
            }
            if (renamed[link.vertex]->index() > i) {
                renumbered[link.edge] = edges.add({VertexId(i), *renamed[link.vertex]});
                original.add(link.edge);
            }
        }
    }
    inOriginalOrder.reserve(edges.size());
    for (const std::optional<EdgeId> edge : renumbered) {
        if (edge)
            inOriginalOrder.push_back(*edge);
    }
    vertexCount = queue.size();
    terminals = {VertexId(0), *renamed[clusters.find(position.terminals().to)]};
}

} // namespace nimbridge
