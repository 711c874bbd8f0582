#pragma once

#include "core/teach/exercise.h"

namespace nimbridge {

/// Hints for a question about the analysed position, each stronger than the last. There is at least one. The first
/// gives the method alone, and is the same whatever the answer.
std::vector<MarkedStep> hintsFor(Ask ask, const Analysis& analysis);

} // namespace nimbridge
