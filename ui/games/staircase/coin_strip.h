#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

/// The strip of coins above the staircase of their gaps. A move made on either moves both.
Picture drawCoins(const TermScene& scene);
Response respondOnCoins(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
