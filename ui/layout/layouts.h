#pragma once

#include "core/base/budget.h"
#include "core/graph/graph.h"
#include "ui/picture/geometry.h"

namespace nimbridge {

/// Lays a directed graph out from left to right in layers by height, ordered by barycentre sweeps. It adds no dummy
/// vertices, which keeps it compact and almost linear; edges are curved round vertices when they are drawn.
/// `labelWidth` is the room that a vertex's label needs.
VertexPlaces layeredLayout(std::size_t vertexCount, const Edges& edges, double labelWidth);

/// Puts the heaps of a one-heap game on a line, at their sizes unless those lie far apart.
VertexPlaces numberLineLayout(const IdVector<VertexId, Number>& heaps);

/// Places for an undirected graph, with the first terminal at the bottom and the second above it.
/// They come from Graphviz, or else from springs. A graph too large for those gets layers by distance from the first
/// terminal.
VertexPlaces undirectedLayout(std::size_t vertexCount, const Edges& edges, Edge terminals, Budget& budget);

/// One from each start, by Graphviz's `neato`, which is run as a child process because its licence does not allow
/// linking here. None where it is missing, slow or given too large a graph.
std::vector<VertexPlaces> neatoDrawings(std::size_t vertexCount, const Edges& edges, int starts, Budget& budget);
/// Whether `neato` is on the PATH.
bool hasGraphviz();

/// Lets vertices give way to one another and to edges while staying near where they began. Afterwards no two are
/// nearer than `spacing`. The same input gives the same places.
VertexPlaces relaxed(const VertexPlaces& anchors, const Edges& edges, double spacing);

/// Moves each vertex of a small layered graph up or down, by less than half of `rowGap`, to get it off the straight
/// lines of other edges.
VertexPlaces clearOfEdges(VertexPlaces places, const Edges& edges, double rowGap);

/// Scales places that come from elsewhere so that neighbours stand about `spacing` apart, and parts those that
/// coincide.
VertexPlaces normalised(VertexPlaces places, double spacing);

} // namespace nimbridge
