#pragma once

#include "core/graph/graph.h"
#include "core/model/move.h"

namespace nimbridge {

/// Who may cut an edge: either side, Left or Right.
enum class Colour : std::uint8_t { Green, Blue, Red };

/// A Hackenbush picture before any cut. The edges that stand are given beside it, by their numbers, ascending.
struct Garden {
    Graph graph;
    VertexId ground;
    IdVector<EdgeId, Colour> colours;
    /// As the notation has it after the keyword.
    std::string text;

    /// Sets the text from the graph and the colours.
    void writeInBraces();

    static EdgeId idOf(Number edge) { return EdgeId(edge - 1); }
    Edge endsOf(Number edge) const { return graph.edges()[idOf(edge)]; }
    /// Those of the edges that reach the ground through the others, once `cut` is gone.
    State standing(StateView edges, Number cut = 0) const;
    /// The value as if every edge were green, in linear time. `ofEdge` is told what each edge adds at its lower end.
    Grundy greenValue(StateView edges, const std::function<void(Number edge, Grundy)>& ofEdge = {}) const;
};

/// The edges in braces, in their order.
std::string bracesFor(const std::vector<std::pair<std::string, std::string>>& edges, std::span<const Colour> colours);

} // namespace nimbridge
