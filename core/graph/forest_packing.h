#pragma once

#include "core/graph/kernels/rooted_forest.h"

#include <array>

namespace nimbridge {

enum class Forest : std::uint8_t { A, B, Neither };

using Forests = IdVector<EdgeId, Forest>;

/// One link of a chain of exchanges: an edge enters a forest, and pushes out another if it closes a cycle there.
/// The edge pushed out makes the next link, and a chain ends with an edge that joins two trees.
struct Exchange {
    EdgeId edge;
    Forest into = Forest::Neither;
    std::optional<EdgeId> pushedOut;
};

/// Two edge-disjoint forests of an undirected multigraph, grown by chains of exchanges (matroid union).
/// An edge that is once in a forest may change forests but never leaves both.
class ForestPacking {
public:
    /// Both forests start empty. It works fastest on edges in breadth-first order.
    ForestPacking(std::size_t vertexCount, Edges edges);

    /// Puts an edge that is in neither forest into this one, unless it would close a cycle there.
    void place(EdgeId edge, Forest forest);
    /// Takes in as many of `candidates` as can be fitted. Works in phases of almost linear time, each of which
    /// searches from all spare candidates at once.
    Status pack(std::vector<EdgeId> candidates, Budget& budget);

    const Edges& edges() const { return m_edges; }
    const Adjacency& adjacency() const { return m_adjacency; }
    const Forests& forests() const { return m_forests; }

    /// The candidates that the last `pack` left over, and every forest edge that one of them could replace through
    /// a chain of exchanges. The two forests join the same vertices with these edges.
    const IdVector<EdgeId, bool>& reached() const { return m_reached; }

    /// The forests of the last `pack` after its greedy start, and the exchanges that followed, in order.
    const Forests& greedyStart() const { return m_greedyStart; }
    const std::vector<Exchange>& exchanges() const { return m_exchanges; }

private:
    struct Visit;

    RootedForest& rooted(Forest forest) { return m_rooted[static_cast<std::size_t>(forest)]; }
    /// Returns the forest that the edge has left.
    Forest move(EdgeId edge, Forest into);
    Status augment(const std::vector<EdgeId>& spare, std::vector<Visit>& queue, Budget& budget);

    Edges m_edges;
    Adjacency m_adjacency;
    Forests m_forests;
    std::array<RootedForest, 2> m_rooted;
    IdVector<EdgeId, bool> m_reached;
    Forests m_greedyStart;
    std::vector<Exchange> m_exchanges;
};

} // namespace nimbridge
