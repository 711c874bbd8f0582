#pragma once

#include "core/graph/graph.h"
#include "core/graph/point.h"

namespace nimbridge {

/// A graph as some format holds it, before it is made a game.
struct GraphFile {
    Graph graph;
    Directedness directedness = Directedness::Directed;
    /// Empty unless the file places every vertex.
    VertexPlaces places;
    /// Whether the first row was taken as a header, in a format that may have one.
    std::optional<bool> hasHeader;
};

} // namespace nimbridge
