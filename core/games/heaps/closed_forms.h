#pragma once

#include "core/games/heaps/table_valuation.h"
#include "core/tables/subtraction.h"

namespace nimbridge {

/// sg(n) = n.
ValuationPtr nimValuation(const HeapRule& rule);

/// Taking l to r stones: sg(n) = ⌊(n mod (l + r)) / l⌋.
ValuationPtr intervalValuation(const HeapRule& rule, Interval amounts);

/// Lasker's Nim: sg(n) = n, except that 4k + 3 and 4k + 4 swap.
ValuationPtr laskerValuation(const HeapRule& rule);

} // namespace nimbridge
