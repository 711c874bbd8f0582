#pragma once

#include "core/graph/graph.h"
#include "ui/picture/picture.h"

namespace nimbridge {

using Routes = IdVector<EdgeId, Cubic>;

/// A curve for each edge. Parallel edges fan out, from left to right by `leaning` if that is given. Loops point
/// where there is room, vertices in one row get arcs, and in a small graph edges bend round the vertices in their way.
Routes routeEdges(const VertexPlaces& places, const Edges& edges, double radius,
                  const IdVector<EdgeId, Point>& leaning = {});

/// A label beside each vertex. In a small graph each goes where it meets no edge, vertex or other label, if there is
/// such a place. `avoid` is a side that is taken by something else.
IdVector<VertexId, Label> placeLabels(const VertexPlaces& places, const IdVector<VertexId, QString>& texts,
                                      const Routes& routes, double radius, std::optional<Point> avoid = {});

/// The place next to a vertex that has the most room for a box of this size, within `frame`.
Rect roomBeside(VertexId vertex, Point size, const VertexPlaces& places, const Routes& routes,
                const std::vector<Rect>& taken, const Rect& frame);

} // namespace nimbridge
