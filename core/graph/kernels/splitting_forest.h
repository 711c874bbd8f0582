#pragma once

#include "core/graph/forest_packing.h"

namespace nimbridge {

/// One forest of a packing, from which edges are only ever cut. Each tree is a ring of its vertices in preorder, so
/// the two halves that a cut leaves are arcs of the ring, and a walk along both at once finds the smaller.
class SplittingForest {
public:
    /// Linear.
    SplittingForest(const ForestPacking& packing, Forest forest);

    bool joins(Edge ends) const { return m_tree[m_rank[ends.from]] == m_tree[m_rank[ends.to]]; }

    /// Cuts one of its edges, and adds to `parted` the edges of the other forest that run between the two halves.
    /// Returns the size of the smaller half, and takes time linear in that half and its edges.
    std::size_t cut(Edge edge, std::vector<EdgeId>& parted);

private:
    /// A vertex's place in the preorder.
    using Rank = Id<struct RankTag>;
    using TreeId = Id<struct TreeTag>;

    struct Node {
        Rank next;
        Rank previous;
        std::uint32_t size = 1; ///< Of its subtree before any cut.
        std::uint32_t firstChord = 0;
    };
    /// An edge of the other forest, as seen from one end.
    struct Chord {
        Rank far;
        EdgeId edge;
    };

    void link(Rank from, Rank to);

    IdVector<VertexId, Rank> m_rank;
    IdVector<Rank, Node> m_nodes; ///< With one more at the end, to close the last list of chords.
    IdVector<Rank, TreeId> m_tree;
    std::vector<Chord> m_chords;
    std::size_t m_treeCount = 0;
};

} // namespace nimbridge
