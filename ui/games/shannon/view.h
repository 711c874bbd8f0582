#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView shannonView();

/// The board or graph as it is played on, the graph with its claimed edges contracted, or both.
Picture drawShannon(const TermScene& term);
Response respondOnShannon(const TermScene& term, const Gesture& gesture);

GameMenu shannonMenu();

} // namespace nimbridge
