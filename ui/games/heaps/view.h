#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView heapsView();

/// One row of stones for each heap. A click on a stone takes it and all to its right; under a rule that
/// splits, it takes the fewest from there on that the rule allows, and a click in a gap splits the heap.
Picture drawHeaps(const TermScene& scene);
Response respondOnHeaps(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
