#pragma once

#include "core/graph/graph.h"
#include "ui/picture/geometry.h"

namespace nimbridge {

/// Lays a directed graph out from left to right in layers by height, ordered by barycentre sweeps. It adds no dummy
/// vertices, which keeps it compact and almost linear; edges are curved round vertices when they are drawn.
/// `labelWidth` is the room that a vertex's label needs.
VertexPlaces layeredLayout(std::size_t vertexCount, const Edges& edges, double labelWidth);

/// Puts the heaps of a one-heap game on a line, at their sizes unless those lie far apart.
VertexPlaces numberLineLayout(const IdVector<VertexId, Number>& heaps);

} // namespace nimbridge
