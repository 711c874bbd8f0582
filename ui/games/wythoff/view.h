#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView wythoffView();

/// A queen on a board whose corner is (0, 0). A click on a square, or a drop on it, moves her there.
Picture drawQueen(const TermScene& scene);
Response respondOnQueen(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
