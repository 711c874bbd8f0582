#pragma once

#include "core/graph/graph.h"
#include "ui/picture/geometry.h"

#include <functional>

namespace nimbridge {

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

} // namespace nimbridge
