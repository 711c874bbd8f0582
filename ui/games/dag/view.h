#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView dagView();

/// Draws the graph where the layout puts it, with its labels and tokens.
Picture drawTokenGraph(const TermScene& scene);
Response respondOnTokenGraph(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
