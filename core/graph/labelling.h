#pragma once

#include "core/base/budget.h"
#include "core/graph/adjacency.h"

namespace nimbridge {

/// What best play brings the player to move. A loss is a P-position and a win an N-position.
enum class Outcome : std::uint8_t { Loss, Win, Draw };

/// The result for a lone token on each vertex of a directed graph.
struct OutcomeLabels {
    IdVector<VertexId, Outcome> outcome;
    /// Moves until the end when the winner hurries and the loser stalls. Zero for a draw.
    IdVector<VertexId, std::uint32_t> movesLeft;
    /// The wins and losses in the order found, in which `movesLeft` never falls.
    std::vector<VertexId> order;
};

/// Backward analysis from the dead ends; what it never reaches is a draw. Linear, with no recursion.
Result<OutcomeLabels> labelOutcomes(const Adjacency& successors, const Adjacency& predecessors, Budget& budget);

struct ValueLabels {
    /// Nothing for a vertex that can reach a cycle.
    IdVector<VertexId, std::optional<Grundy>> value;
    /// The vertices with a value, each after all its successors.
    std::vector<VertexId> order;
};

/// Gives each vertex the mex of its successors' values. Linear, with no recursion.
Result<ValueLabels> labelValues(const Adjacency& successors, const Adjacency& predecessors, Budget& budget);

/// Smith's values for a graph with cycles, as Fraenkel and Yesha compute them.
struct LoopyLabels {
    /// Nothing for a vertex whose value is infinite.
    IdVector<VertexId, std::optional<Grundy>> value;
    /// When each finite value was found. A winner who always moves to the earliest cannot be kept in a cycle.
    IdVector<VertexId, std::uint32_t> rank;
};

/// Linear for each value that occurs.
Result<LoopyLabels> labelLoopyValues(const Adjacency& successors, const Adjacency& predecessors, Budget& budget);

/// The edges of a cycle that `start` can reach, in the order walked. `start` must have no value.
std::vector<EdgeId> cycleFrom(VertexId start, const Adjacency& successors, const ValueLabels& labels);

} // namespace nimbridge
