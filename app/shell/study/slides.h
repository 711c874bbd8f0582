#pragma once

#include "app/shell/common/page.h"
#include "app/shell/study/session.h"

namespace nimbridge {

/// Whose move it is, or who has won.
QString statusOf(const Session& session);
/// The move that was just made, or the mistake that the game has been taken back to. Empty before the first move.
QString newsOf(const Session& session);
/// Whether a game has been played to its end.
bool isDecided(const Session& session);

Scene sceneOf(const Session& session, const ViewState& view, Shown shown);

/// The caption and the board. The chart is for the caller to choose.
Slide slideOf(const Session& session, const ViewState& view, Shown shown);

} // namespace nimbridge
