#pragma once

#include "core/games/shannon/shannon_position.h"
#include "core/graph/point.h"

namespace nimbridge {

/// The vertices of a position grouped by claimed edges.
struct Clusters {
    explicit Clusters(const ShannonPosition& position);

    Edge between(Edge ends) const { return {of[ends.from], of[ends.to]}; }

    IdVector<VertexId, VertexId> of;
    IdVector<VertexId, std::vector<VertexId>> members; ///< A terminal stands first in its cluster.
};

/// No two vertices of the contracted graph are nearer than this.
constexpr double contractedSpacing = 64;
/// Up to this order, the contracted graph of Bridg-it is drawn with no crossings.
constexpr Number mostPlaneOrder = 12;

bool isDrawnPlane(const ShannonPosition& position);

/// Where each cluster stands. It depends only on the position and the layout, so undoing a move plays its
/// contraction backwards.
VertexPlaces clusterPlaces(const Clusters& clusters, const ShannonPosition& position, const VertexPlaces& whole);

} // namespace nimbridge
