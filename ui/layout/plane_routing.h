#pragma once

#include "ui/layout/routing.h"

namespace nimbridge {

/// Curves that do not cross, for places where straight edges do not. Parallel edges fan out as far as there is room,
/// from left to right by `leaning`, and each loop is a petal in a gap between the edges at its vertex. Quadratic.
Routes routeInPlane(const VertexPlaces& places, const Edges& edges, double radius,
                    const IdVector<EdgeId, Point>& leaning);

} // namespace nimbridge
