#pragma once

#include "core/base/prefetch.h"
#include "core/graph/graph.h"

#include <span>

namespace nimbridge {

/// An edge as seen from one end.
struct Link {
    VertexId vertex; ///< The far end.
    EdgeId edge;
};

enum class Follow : std::uint8_t { Forward, Backward, BothWays };

/// The links at each vertex, in the order of their edges. Built in linear time.
class Adjacency {
public:
    Adjacency(std::size_t vertexCount, const Edges& edges, Follow follow);

    std::size_t vertexCount() const { return m_starts.size() - 1; }
    IdRange<VertexId> vertices() const { return IdRange<VertexId>(vertexCount()); }

    std::span<const Link> operator[](VertexId vertex) const
    {
        return {m_links.data() + m_starts[vertex.index()], m_links.data() + m_starts[vertex.index() + 1]};
    }

    /// Starts to fetch the links of the vertices that come soon after `current` in a queue, and the entries of
    /// `table` at their far ends. In a large graph a walk otherwise spends its time waiting for memory.
    /// It must be inlined early, or g++ drops the call as one that does nothing.
    template <class Value>
    [[gnu::always_inline]] void prefetchAhead(const std::vector<VertexId>& queue, std::size_t current,
                                              const IdVector<VertexId, Value>& table) const
    {
        constexpr std::size_t lookAhead = 6;
        constexpr std::size_t mostLinks = 8;
        if (current + 3 * lookAhead >= queue.size())
            return;
        prefetchMemory(&m_starts[queue[current + 3 * lookAhead].index()]);
        prefetchMemory((*this)[queue[current + 2 * lookAhead]].data());
        const std::span links = (*this)[queue[current + lookAhead]];
        for (const Link link : links.first(links.size() < mostLinks ? links.size() : mostLinks))
            prefetchMemory(&table[link.vertex]);
    }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<Link> m_links;
};

/// The edges of a shortest path between two different vertices, from `to` back to `from`, or of a shortest cycle
/// of a directed graph if the two are the same. Empty if there is none.
std::vector<EdgeId> shortestPath(const Adjacency& adjacency, VertexId from, VertexId to);

} // namespace nimbridge
