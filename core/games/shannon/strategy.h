#pragma once

#include "core/games/shannon/lehman.h"
#include "core/graph/forest_packing.h"

namespace nimbridge {

/// How the winner goes on: the two sets of a certificate, which the last move may have damaged, and the replies
/// that make them whole. No edge ever changes set, so the picture keeps still from move to move.
struct Strategy {
    Side side = Side::Short;
    Certificate sets;
    /// Short's tree that is in two halves, or Cut's set that holds a cycle. Neither if both are whole.
    Forest damaged = Forest::Neither;
    /// Any one of these mends the damage.
    std::vector<EdgeId> replies;
    /// The halves of Short's damaged tree. The first is that of s, if s is in either.
    std::vector<VertexId> firstHalf;
    std::vector<VertexId> secondHalf;
    /// The trees are a teacher's, who wants to see them mended even where another move would win at once.
    bool isTeachers = false;
};

/// Carries `sets` into this position, dropping the edges that are no longer free or no longer needed. Nothing if they
/// do not win it for `side`: they must be whole, or one reply from whole with `side` to move. Almost linear.
std::optional<Strategy> adaptStrategy(const ShannonPosition& position, Side side, Certificate sets);

/// A strategy for the side that wins, whose sets differ little from `former`, which no longer serve as they are.
std::optional<Strategy> strategyNear(const ShannonPosition& position, Side side, const Certificate& former,
                                     Budget& budget);

} // namespace nimbridge
