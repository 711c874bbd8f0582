#pragma once

#include "core/games/shannon/shannon_position.h"
#include "core/graph/point.h"
#include "core/play/document.h"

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

/// Where each cluster stands after the document's moves and then these. A claim draws the ends of its edge together,
/// where they pass through the fewest other edges. The same moves give the same places, so undoing one plays its
/// contraction backwards.
VertexPlaces clusterPlaces(const Document& document, const std::vector<EdgePlay>& further);

} // namespace nimbridge
