#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

/// The board of a game that has none of its own: its notation, over a list of its first moves to click.
Picture drawPlain(const TermScene& scene);
Response respondOnPlain(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
