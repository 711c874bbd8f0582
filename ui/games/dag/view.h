#pragma once

#include "core/games/dag/phrases.h"
#include "ui/games/game_view.h"

namespace nimbridge {

GameView dagView();
QString wording(DagPhrase phrase);

/// Draws the graph where the layout puts it, with its labels and tokens.
Picture drawTokenGraph(const TermScene& scene);
Response respondOnTokenGraph(const TermScene& scene, const Gesture& gesture);

/// The token that is the target, or the first that stands on it.
std::optional<std::size_t> tokenMeantBy(const TermScene& scene, const Target& target);

} // namespace nimbridge
