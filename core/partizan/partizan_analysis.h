#pragma once

#include "core/impartial/sum_analysis.h"

namespace nimbridge {

/// Solves a sum in which some rule has sides.
Result<AnalysisPtr> analysePartizan(const SumPtr& sum, const AnalysisRequest& request, Budget& budget);

} // namespace nimbridge
