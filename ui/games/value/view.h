#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView valueView();

/// The game as a tree, with Left's options down to the left and Right's down to the right. A click on one moves there.
Picture drawTree(const TermScene& scene);
Response respondOnTree(const TermScene& scene, const Gesture& gesture);
Response editTree(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
