#pragma once

#include "core/games/shannon/shannon_position.h"
#include "core/graph/forest_packing.h"

namespace nimbridge {

/// Who wins whoever moves, or that the player to move does.
enum class ShannonClass : std::uint8_t { Short, Cut, FirstPlayer };

/// Two disjoint sets of free edges, each ascending.
///
/// Short's: with the claimed edges, A and B join the same vertices, among them s and t (Lehman 1964).
/// Cut's: after contracting every other edge that is not deleted, s and t differ, and with s glued to t both
/// sets are forests. For a side that wins only by moving first, a virtual s–t edge counts as part of A in Short's,
/// and s is glued to t for A only in Cut's.
struct Certificate {
    std::vector<EdgeId> a;
    std::vector<EdgeId> b;
};

/// How one side fares if it moves now.
struct SideSolution {
    /// Ascending. Once the game is over, every free edge counts for its winner.
    std::vector<EdgeId> winningEdges;
    /// Nothing if the side loses even moving first.
    std::optional<Certificate> certificate;
};

struct ShannonSolution {
    ShannonClass kind = ShannonClass::FirstPlayer;
    SideSolution forShort;
    SideSolution forCut;
    /// A largest pair of disjoint forests in the part of the graph that still matters.
    Certificate packing;
    /// How it was found.
    Certificate greedyStart;
    std::vector<Exchange> exchanges;
    std::size_t vertexCount = 0; ///< Of that part.
    std::size_t edgeCount = 0;

    const SideSolution& of(Side side) const { return side == Side::Short ? forShort : forCut; }
};

/// Packs two forests and then tries to add one virtual s–t edge and another (Bruno and Weinberg). If none fits
/// Short wins, if one does the first player, and if both do Cut. No game tree is searched.
/// The forests grow from as much of `start` as still holds no cycle.
Result<ShannonSolution> solveShannon(const ShannonPosition& position, Budget& budget, const Certificate& start = {});

/// The part of a game that still matters: claimed edges contracted, and deleted edges, loops and whatever s cannot
/// reach dropped. Vertices and edges are numbered afresh, breadth first from s, which is vertex 0.
struct Quotient {
    /// The game must not be over.
    explicit Quotient(const ShannonPosition& position);

    std::size_t vertexCount = 1;
    Edges edges;
    Edge terminals;
    /// The number of each edge in the whole graph.
    IdVector<EdgeId, EdgeId> original;
    /// The edges in the order of those numbers.
    std::vector<EdgeId> inOriginalOrder;
};

} // namespace nimbridge
