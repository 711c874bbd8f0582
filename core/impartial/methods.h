#pragma once

#include "core/impartial/state_space.h"
#include "core/impartial/sum_analysis.h"

namespace nimbridge {

// The methods besides the xor. Each gives an analysis that is still to be run.

using MethodPtr = std::shared_ptr<SumAnalysis>;

/// Moore's rule on the values. It holds when every move in every part lowers its value (Boros, Gurvich, Ho, Makino
/// and Mursic, arXiv:1701.02819), and not in general.
MethodPtr columnAnalysis(SumPtr sum, Valuations valuations);

/// The rule of misère Nim on the values. It holds when no part splits, and every position of value 0 that has a move
/// has one to value 1, as in any subtraction game (Ferguson 1974).
MethodPtr misereAnalysis(SumPtr sum, Valuations valuations);

/// For one term whose outcome a theorem of its own gives: `Valuation::isLoss`, or `Rule::misereExceptions`.
MethodPtr theoremAnalysis(SumPtr sum, Valuations valuations);

/// Smith's extension of the xor to parts that can cycle, under normal play. It does not find the quickest win.
MethodPtr loopyAnalysis(SumPtr sum, Valuations valuations);

/// Backward analysis of every position that play can reach. `obstacle` says why the values do not decide.
MethodPtr searchAnalysis(SumPtr sum, Valuations valuations, Message obstacle, SearchLimits most);

} // namespace nimbridge
