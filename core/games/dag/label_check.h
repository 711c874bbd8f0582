#pragma once

#include "core/impartial/sum_analysis.h"

#include <map>

namespace nimbridge {

/// Marks a student's labels. It shows those labels and no true ones, flags each that is wrong, and explains the
/// wrong one nearest the end of play by the edges that refute it.
MarkedStep checkLabels(const SumAnalysis& analysis, const Guesses& guesses);

} // namespace nimbridge
