#pragma once

#include "core/base/budget.h"
#include "core/tables/value_table.h"

#include <span>

namespace nimbridge {

/// The numbers from `low` to `high`, both included.
struct Interval {
    Number low;
    Number high;

    auto operator<=>(const Interval&) const = default;
};

/// Tabulates a finite subtraction set, given as disjoint intervals in ascending order, until the table covers
/// `last`. A value depends only on the m before it, where m is the largest member, so m values in a row that
/// repeat prove a period. A value costs one step an interval, however wide.
Result<ValueTable> tabulateFiniteSet(std::span<const Interval> set, Number last, Budget& budget);

} // namespace nimbridge
