#pragma once

#include "core/games/hackenbush/garden.h"

namespace nimbridge {

/// A picture on its way to being stalks. It keeps the garden's edges, so that each can be followed, and has one more
/// vertex for each, where that ends if it is a loop that has been opened.
struct Plant {
    /// Nothing for an edge that is gone.
    IdVector<EdgeId, std::optional<Edge>> edges;
    /// The vertex that each has been fused into, or itself.
    IdVector<VertexId, VertexId> fusedInto;

    static Plant of(const Garden& garden, StateView standing);
};

/// One use of a principle, which keeps the value of a green picture.
struct Reduction {
    enum class Kind : std::uint8_t { Fuse, OpenLoops, JoinBranches };

    Kind kind;
    /// The edges that it is about.
    std::vector<EdgeId> edges;
    /// Of the stalks that are joined.
    State lengths;
    Plant after;
};

struct Reductions {
    /// The work is quadratic, and more steps than this would teach nothing.
    static constexpr std::size_t mostEdges = 80;

    std::vector<Reduction> steps;
    /// The lengths of the stalks that are left on the ground.
    State stalks;

    static Reductions of(const Garden& garden, StateView standing);
};

} // namespace nimbridge
