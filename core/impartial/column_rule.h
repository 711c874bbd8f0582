#pragma once

#include "core/impartial/sum.h"

namespace nimbridge {

// Moore's Nim on plain heap sizes, with its misère form. Moving in one heap at a time is ordinary Nim.

/// The ones in each binary column modulo k + 1, from the units up to the highest column in use.
std::vector<Number> columnSums(StateView heaps, const Convention& convention);

/// Every column sums to 0; but under misère play with no heap over 1, the ones number 1 modulo k + 1.
bool isLost(StateView heaps, const Convention& convention);

/// One column of the building of a winning move.
struct ColumnStep {
    int bit;
    Number sum;
    /// How many zeros of the chosen heaps were set to one. If none, `sum` ones were cleared.
    Number zerosSet;
    /// The heaps that it changed, and their new sizes.
    std::vector<std::pair<std::size_t, Number>> changes;
};

struct BuiltMove {
    State heaps;
    /// Empty where misère play aims straight for a count of ones.
    std::vector<ColumnStep> steps;
};

/// A winning move. The position must not be lost, and must have a heap that is not empty.
BuiltMove buildWinningMove(StateView heaps, const Convention& convention);

} // namespace nimbridge
