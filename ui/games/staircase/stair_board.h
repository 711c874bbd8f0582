#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

/// Stairs with a pile on each step. A click on a stone sends it, and all above it in the pile, one step down.
Picture drawStairs(const TermScene& scene);
Response respondOnStairs(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
