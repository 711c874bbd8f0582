#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView staircaseView();

/// Stairs with a pile on each step. A click on a stone sends it, and all above it in the pile, one step down.
Picture drawStairs(const TermScene& scene);
Response respondOnStairs(const TermScene& scene, const Gesture& gesture);

/// The strip of coins above the staircase of their gaps. A move made on either moves both.
Picture drawCoins(const TermScene& scene);
Response respondOnCoins(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
