#pragma once

#include "ui/layout/routing.h"

#include <functional>

namespace nimbridge {

/// Places for a plane graph after some of its edges are contracted, such that straight edges do not cross (Tutte
/// 1963). `drawn` is a straight drawing of the connected graph with no crossings, with `poles.from` lowest and
/// `poles.to` highest. Each vertex gets the place of its cluster, inside the ellipse that fits `frame`. Vertices may
/// come very close together. About quadratic.
VertexPlaces tuttePlaces(const VertexPlaces& drawn, Edges edges, const std::vector<EdgeId>& contracted, Edge poles,
                         const Rect& frame);

/// Whether each segment has its ends strictly on the two sides of the other.
inline bool segmentsCross(Point from, Point to, Point otherFrom, Point otherTo)
{
    const auto straddles = [](Point a, Point b, Point c, Point d) {
        return (b - a).normal().dot(c - a) * (b - a).normal().dot(d - a) < 0;
    };
    return straddles(from, to, otherFrom, otherTo) && straddles(otherFrom, otherTo, from, to);
}

/// Places near `anchors` where no straight edges cross and no two vertices are nearer than `spacing`, with room for
/// parallel edges to fan out. Vertices move one at a time to better places, and never add a crossing. If that does
/// not untangle the anchors, it starts again from `untangled`, which must have no crossings. The same input gives
/// the same places. A round takes vertices times edges.
VertexPlaces planePlaces(const VertexPlaces& anchors, const Edges& edges, double spacing,
                         const std::function<VertexPlaces()>& untangled);

/// Curves that do not cross, for places where straight edges do not. Parallel edges fan out as far as there is room,
/// from left to right by `leaning`, and each loop is a petal in a gap between the edges at its vertex. Quadratic.
Routes routeInPlane(const VertexPlaces& places, const Edges& edges, double radius,
                    const IdVector<EdgeId, Point>& leaning);

} // namespace nimbridge
