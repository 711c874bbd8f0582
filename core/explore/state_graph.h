#pragma once

#include "core/graph/point.h"
#include "core/impartial/state_space.h"

namespace nimbridge {

/// An impartial position as a token on the graph of all the positions that it can reach.
struct StateGraph {
    PositionPtr position;
    /// Set for a game of one heap, whose positions lie on a number line.
    std::optional<IdVector<VertexId, Number>> heaps;
};

/// Fails, with the graph's size, if it would be too large to draw.
Result<StateGraph> stateGraphOf(const Position& position, Reordering reordering, Budget& budget);

/// Whether it is one token on a graph.
bool isOwnStateGraph(const Position& position);

} // namespace nimbridge
