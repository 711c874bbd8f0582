#pragma once

#include "core/games/shannon/shannon_position.h"

namespace nimbridge {

/// A point of the Bridg-it board of order n, with x to the right and y upward, both from 0 to 2n.
/// A move has x + y even. Short's dots have x odd and y even, and Cut's have x even and y odd.
struct Cell {
    Number x;
    Number y;

    bool operator==(const Cell&) const = default;
};

/// The pictures through which the board becomes Short's graph, or else Cut's.
enum class BridgitStage : std::uint8_t {
    ShortsMoves,
    BothMoves,
    SidesCollapsed,
    RedGone,
    CutsMoves,
    RedCollapsed,
    BothCollapsed,
    BlueGone
};

/// Short's side of Bridg-it as a Shannon game, in which s is the bottom side and t the top. Edges are the moves
/// along each row, from the bottom row up. The order is at least 1. Fails past the limits on a graph.
Result<NetworkPtr> bridgitNetwork(Number order);

Cell cellOf(EdgeId move, Number order);
EdgeId moveAt(Cell cell, Number order);
/// The two dots that the move joins when this side plays it.
std::pair<Cell, Cell> dotsOf(Cell move, Side side);
/// The vertex of one of Short's dots.
VertexId vertexAt(Cell dot, Number order);

/// Short's opening in the pairing strategy of Bridg-it: the bottom left corner.
constexpr EdgeId pairingOpening{0};

/// All the other moves, in pairs. The opening and either edge of each pair join the bottom to the top.
std::vector<std::pair<EdgeId, EdgeId>> bridgitPairs(Number order);

/// What the pairing asks of Short in a game of Bridg-it.
struct PairingState {
    /// The pairs of which Short has neither edge, and Cut has not both.
    std::vector<std::pair<EdgeId, EdgeId>> open;
    /// The opening if it is free, and each free edge whose mate is deleted.
    std::vector<EdgeId> owed;
    /// Short can still get the opening and an edge of every pair.
    bool holds = true;
};

PairingState pairingState(const ShannonPosition& position);

} // namespace nimbridge
