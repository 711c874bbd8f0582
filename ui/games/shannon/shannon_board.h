#pragma once

#include "ui/boards/scene.h"

namespace nimbridge {

/// The board or graph as it is played on, beside the graph with its claimed edges contracted.
Picture drawShannon(const Scene& scene);
Response respondOnShannon(const Scene& scene, const Gesture& gesture);

} // namespace nimbridge
