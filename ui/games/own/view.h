#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView ownView();

/// The rule, and under it each part as a card with its options beside it to click.
Picture drawOwn(const TermScene& scene);
Response respondOnOwn(const TermScene& scene, const Gesture& gesture);
Response editOwn(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
