#pragma once

#include "core/base/budget.h"
#include "core/graph/graph.h"
#include "ui/picture/geometry.h"

namespace nimbridge {

/// Places for an undirected graph, with the first terminal at the bottom and the second above it.
/// They come from Graphviz's `neato`, run as a child process because its licence does not allow linking here.
/// Where that is missing, slow or given too large a graph, they are layers by distance from the first terminal.
VertexPlaces undirectedLayout(std::size_t vertexCount, const Edges& edges, Edge terminals, Budget& budget);

/// Whether `neato` is on the PATH.
bool hasGraphviz();

} // namespace nimbridge
