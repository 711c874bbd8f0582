#pragma once

#include "core/games/hackenbush/reduction.h"
#include "ui/picture/geometry.h"

namespace nimbridge {

/// Where a picture stands, with the ground along y = 0 from x = 0 rightward.
struct PlantLayout {
    static constexpr double rise = 74;
    static constexpr double spread = 88;

    /// Nothing for a vertex that is not in the picture. A fused one is where it has gone.
    IdVector<VertexId, std::optional<Point>> vertices;
    /// Each runs upward.
    IdVector<EdgeId, std::optional<Cubic>> edges;
    double width = 0;

    /// Each vertex is as high as it is far from the ground, and over the middle of all that it was the first to reach.
    static PlantLayout of(const Plant& plant, VertexId ground);
};

} // namespace nimbridge
