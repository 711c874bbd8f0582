#pragma once

#include "core/base/budget.h"
#include "core/base/prefetch.h"
#include "core/graph/adjacency.h"
#include "core/graph/union_find.h"

#include <utility>

namespace nimbridge {

/// One forest of a packing. Its edges change at any time, and questions are answered as it stood at the last `reset`.
/// Each tree hangs from its lowest vertex.
class RootedForest {
public:
    /// With no edge.
    explicit RootedForest(std::size_t vertexCount);

    /// Reserves the gap between two trees for this edge. False if its ends are in one tree, or other edges have
    /// reserved a way between them.
    bool reserveSlot(Edge edge);
    /// By the next `reset`, the edges must join just the vertices that the reserved slots do.
    void add(EdgeId id, Edge edge);
    void remove(EdgeId id, Edge edge);

    /// Roots the forest as it is now, with no edge visited.
    Status reset(Budget& budget);

    bool joins(Edge edge) const { return m_nodes[edge.from].root == m_nodes[edge.to].root; }

    /// Visits the tree edges between the ends of `edge` that no earlier call has visited.
    void visitNewPathEdges(Edge edge, const auto& visit)
    {
        VertexId deeper = topOf(edge.from);
        VertexId other = topOf(edge.to);
        while (deeper != other) {
            if (m_nodes[deeper].depth < m_nodes[other].depth)
                std::swap(deeper, other);
            visit(m_nodes[deeper].up.edge);
            m_nodes[deeper].top = m_nodes[deeper].up.vertex;
            deeper = topOf(deeper);
        }
    }

    /// Starts to fetch what a question about this edge will need. Inlined for the reason that `Adjacency` gives.
    [[gnu::always_inline]] void prefetch(Edge edge) const
    {
        prefetchMemory(&m_nodes[edge.from]);
        prefetchMemory(&m_nodes[edge.to]);
    }

private:
    /// The links of a vertex, as their xor and their count. A root counts two more, and so is never a leaf.
    struct Links {
        Link sum;
        std::int32_t count = 0;

        void toggle(Link link, std::int32_t change);
    };

    struct Node {
        Link up;
        VertexId root;
        VertexId top; ///< Leads to the highest vertex that visited edges join this one to.
        std::uint32_t depth = 0;
    };

    VertexId topOf(VertexId vertex)
    {
        while (m_nodes[vertex].top != vertex)
            vertex = m_nodes[vertex].top = m_nodes[m_nodes[vertex].top].top;
        return vertex;
    }

    Status pluckLeaves(Budget& budget);

    bool m_hasChanged = true;
    UnionFind m_trees;
    IdVector<VertexId, VertexId> m_roots; ///< Of each tree, by its name in `m_trees`.
    IdVector<VertexId, Links> m_links;
    IdVector<VertexId, Links> m_unplucked;
    IdVector<VertexId, Node> m_nodes;
    std::vector<VertexId> m_plucked; ///< Every vertex but the roots, each before its parent.
};

} // namespace nimbridge
