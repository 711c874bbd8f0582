#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView cramView();

/// The cells with the dominoes that have been laid. A click between two cells lays one there, and so does a drag or a
/// click on each.
Picture drawField(const TermScene& scene);
Response respondOnField(const TermScene& scene, const Gesture& gesture);
/// A click fills or frees a cell, and buttons change the size.
Response editField(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
