#pragma once

#include "core/graph/graph.h"

namespace nimbridge {

/// Disjoint sets of vertices, in almost constant time an operation.
class UnionFind {
public:
    explicit UnionFind(std::size_t vertexCount) : m_parent(vertexCount), m_rank(vertexCount)
    {
        for (const VertexId vertex : m_parent.ids())
            m_parent[vertex] = vertex;
    }

    VertexId find(VertexId vertex)
    {
        while (m_parent[vertex] != vertex)
            vertex = m_parent[vertex] = m_parent[m_parent[vertex]];
        return vertex;
    }

    bool joins(Edge edge) { return find(edge.from) == find(edge.to); }

    /// Merges the sets of the edge's ends. False if they were one already.
    bool unite(Edge edge)
    {
        VertexId high = find(edge.from);
        VertexId low = find(edge.to);
        if (high == low)
            return false;
        if (m_rank[high] < m_rank[low])
            std::swap(high, low);
        if (m_rank[high] == m_rank[low])
            ++m_rank[high];
        m_parent[low] = high;
        return true;
    }

private:
    IdVector<VertexId, VertexId> m_parent;
    IdVector<VertexId, std::uint8_t> m_rank;
};

} // namespace nimbridge
