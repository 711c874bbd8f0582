#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView fibonacciView();

/// The stones in rows, of which the marks form groups. A click on a stone takes it and all after it.
Picture drawFibonacci(const TermScene& scene);
Response respondOnFibonacci(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
