#pragma once

#include "core/base/result.h"

#include <functional>
#include <span>

namespace nimbridge {

/// A part written as numbers: the size of a heap, the vertex under a token, the steps of a staircase.
using State = std::vector<Number>;
using StateView = std::span<const Number>;

/// What one part becomes.
struct Change {
    PartId part;
    State to;

    auto operator<=>(const Change&) const = default;
};

/// A move of any game, as the parts that it changes. Where edges are played, each is a part.
struct Move {
    std::vector<Change> changes;

    Move() = default;
    Move(PartId part, State to) : changes{{part, std::move(to)}} {}
    auto operator<=>(const Move&) const = default;
};

/// A visitor's answer. Moves are visited, not listed, because one heap can have 10^18 of them.
enum class Flow : std::uint8_t { Continue, Stop };

using MoveVisitor = std::function<Flow(const Move&)>;
using OptionVisitor = std::function<Flow(StateView)>;

} // namespace nimbridge
