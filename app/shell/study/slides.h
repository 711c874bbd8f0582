#pragma once

#include "app/shell/common/page.h"
#include "app/shell/study/session.h"

namespace nimbridge {

/// A move that has been begun, or else those that the step demonstrates, are played on it.
Scene sceneOf(const Document& document, const ViewState& view, Shown shown);

/// The caption and the board. The chart is for the caller to choose.
Slide slideOf(const Session& session, const ViewState& view, Shown shown);

} // namespace nimbridge
