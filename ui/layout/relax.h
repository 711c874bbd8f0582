#pragma once

#include "core/graph/graph.h"
#include "ui/picture/geometry.h"

namespace nimbridge {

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
