#pragma once

#include "core/graph/forest_packing.h"
#include "core/graph/kernels/splitting_forest.h"

#include <array>

namespace nimbridge {

/// The clumps of a graph: its maximal vertex sets that have two edge-disjoint spanning trees. They are what is left
/// of a largest two-forest packing after peeling off, again and again, each edge whose ends the other forest does
/// not join. All the peeling together takes O(m log m).
class Clumps {
public:
    /// `peel` must follow. The packing must outlive it.
    explicit Clumps(const ForestPacking& packing);

    Status peel(Budget& budget);

    bool together(Edge ends) const { return m_trees[0].joins(ends); }

    /// Takes a forest edge out of the graph. What remains of the packing must still be a largest one.
    Status remove(EdgeId edge, Budget& budget);

private:
    const Edges& m_edges;
    Forests m_forests;
    std::array<SplittingForest, 2> m_trees;
    std::vector<EdgeId> m_doomed;
};

} // namespace nimbridge
