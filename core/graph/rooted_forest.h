#pragma once

#include "core/graph/forest_packing.h"

#include <utility>

namespace nimbridge {

/// One forest of a packing as it stood when a phase began. Each tree hangs from its lowest vertex.
class RootedForest {
public:
    /// Exchanges never part a tree, so the `trees` of the forest serve all the phases.
    RootedForest(Forest forest, UnionFind trees) : m_forest(forest), m_trees(std::move(trees)) {}

    /// Roots the forest afresh.
    Status reset(const Edges& edges, const Forests& forests, Budget& budget);

    bool joins(Edge edge) const { return m_nodes[edge.from].root == m_nodes[edge.to].root; }

    /// Reserves the gap between two trees for this edge. False if other edges of this phase have closed it.
    bool reserveSlot(Edge edge) { return m_trees.unite({m_nodes[edge.from].root, m_nodes[edge.to].root}); }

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
        __builtin_prefetch(&m_nodes[edge.from]);
        __builtin_prefetch(&m_nodes[edge.to]);
    }

private:
    struct Node {
        Link up;
        VertexId root;
        VertexId top; ///< Leads to the highest vertex that visited edges join this one to.
        std::uint32_t depth = 0;
        std::uint32_t links = 0; ///< Those that `reset` has not yet plucked.
    };

    VertexId topOf(VertexId vertex)
    {
        while (m_nodes[vertex].top != vertex)
            vertex = m_nodes[vertex].top = m_nodes[m_nodes[vertex].top].top;
        return vertex;
    }

    void findLeaves();
    Status pluckLeaves(Budget& budget);

    Forest m_forest;
    UnionFind m_trees;
    IdVector<VertexId, Node> m_nodes;
    std::vector<VertexId> m_plucked; ///< Every vertex but the roots, each before its parent.
};

} // namespace nimbridge
