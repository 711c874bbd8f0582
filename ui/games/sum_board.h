#pragma once

#include "ui/boards/scene.h"

namespace nimbridge {

/// The terms side by side. Graphs stand where the layout puts them, from x = 0 on, and the other terms to the left
/// of that, so that editing a graph moves nothing else.
Picture drawSum(const Scene& scene);
Response respondOnSum(const Scene& scene, const Gesture& gesture);
/// For a screen reader. Empty if the position is no sum.
QString nameOfItem(const Position& position, Subject item);
QString titleOfSum(const Sum& sum);

} // namespace nimbridge
