#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView turningView();

/// The coins in a row, with each head's Nim heap above it. The button under a head turns it together with the coins
/// that have been picked, and a drag turns the two at its ends, or under the ruler all between them.
Picture drawCoinRow(const TermScene& scene);
Response respondOnCoinRow(const TermScene& scene, const Gesture& gesture);
Response editCoinRow(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
