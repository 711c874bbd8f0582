#pragma once

#include "core/graph/graph.h"
#include "ui/picture/geometry.h"

namespace nimbridge {

/// Places for a plane graph after some of its edges are contracted, such that straight edges do not cross (Tutte
/// 1963). `drawn` is a straight drawing of the connected graph with no crossings, with `poles.from` lowest and
/// `poles.to` highest. Each vertex gets the place of its cluster, inside the ellipse that fits `frame`. Vertices may
/// come very close together. About quadratic.
VertexPlaces tuttePlaces(const VertexPlaces& drawn, Edges edges, const std::vector<EdgeId>& contracted, Edge poles,
                         const Rect& frame);

} // namespace nimbridge
