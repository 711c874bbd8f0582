#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView hackenbushView();

/// The picture on its ground, or as far as the marks have reduced it. A click on an edge cuts it.
Picture drawGarden(const TermScene& scene);
Response respondOnGarden(const TermScene& scene, const Gesture& gesture);
/// A click on a vertex or the ground grows an edge, a drag joins two, and a click on an edge changes it.
Response editGarden(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
