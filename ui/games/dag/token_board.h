#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

/// Draws the graph where the layout puts it, with its labels and tokens.
Picture drawTokenGraph(const TermScene& scene);
Response respondOnTokenGraph(const TermScene& scene, const Gesture& gesture);

/// The token that is the target, or the first that stands on it.
std::optional<std::size_t> tokenMeantBy(const TermScene& scene, const Target& target);

} // namespace nimbridge
