#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView chompView();

/// The bar on a grid, with the poison at the bottom left. A click on a square bites it.
Picture drawChomp(const TermScene& scene);
Response respondOnChomp(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
