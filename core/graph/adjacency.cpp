#include "core/graph/adjacency.h"

#include "core/base/prefetch.h"

#include <numeric>

namespace nimbridge {

Adjacency::Adjacency(std::size_t vertexCount, const Edges& edges, Follow follow) : m_starts(vertexCount + 1)
{
    for (const Edge edge : edges) {
        if (follow != Follow::Backward)
            ++m_starts[edge.from.index()];
        if (follow != Follow::Forward)
            ++m_starts[edge.to.index()];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_links.resize(m_starts.back());
    // Each list is filled from its end, which leaves its start in place. The places of later links are fetched early.
    constexpr std::size_t lookAhead = 16;
    for (std::size_t i = edges.size(); i-- > 0;) {
        const auto place = [&](VertexId Edge::* at, VertexId Edge::* far) {
            if (i >= 2 * lookAhead) {
                prefetchMemory(&m_starts[(edges[EdgeId(i - 2 * lookAhead)].*at).index()]);
                prefetchMemory(&m_links[m_starts[(edges[EdgeId(i - lookAhead)].*at).index()] - 1]);
            }
            m_links[--m_starts[(edges[EdgeId(i)].*at).index()]] = {edges[EdgeId(i)].*far, EdgeId(i)};
        };
        if (follow != Follow::Forward)
            place(&Edge::to, &Edge::from);
        if (follow != Follow::Backward)
            place(&Edge::from, &Edge::to);
    }
}

std::vector<EdgeId> shortestPath(const Adjacency& adjacency, VertexId from, VertexId to)
{
    IdVector<VertexId, std::optional<Link>> back(adjacency.vertexCount());
    std::vector<VertexId> queue{from};
    for (std::size_t i = 0; i < queue.size() && !back[to]; ++i) {
        for (const Link link : adjacency[queue[i]]) {
            if (!back[link.vertex]) {
                back[link.vertex] = Link{queue[i], link.edge};
                queue.push_back(link.vertex);
            }
        }
    }
    std::vector<EdgeId> path;
    for (VertexId at = to; back[at] && (at != from || path.empty()); at = back[at]->vertex)
        path.push_back(back[at]->edge);
    return path;
}

} // namespace nimbridge
