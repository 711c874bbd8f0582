#pragma once

#include "core/base/budget.h"
#include "core/base/limits.h"

#include <functional>
#include <optional>
#include <span>

namespace nimbridge {

/// sg(n + length) = sg(n) + step for all n ≥ start, with the least length and then the least start.
struct Period {
    Number start = 0;
    Number length = 1;
    Number step = 0;

    /// The least heap from `start` on that is a whole number of periods below this one.
    Number reduce(Number heap) const { return heap < start ? heap : start + (heap - start) % length; }
    bool operator==(const Period&) const = default;
};

struct KnownPeriod {
    Period period;
    /// Why it goes on for ever. Nothing if it is only observed.
    std::optional<Message> proof;

    bool operator==(const KnownPeriod&) const = default;
};

/// The values of heaps 0, 1, 2, … under one rule.
struct ValueTable {
    std::vector<std::uint32_t> values;
    /// Only a period that is proved, whose step is 0. The table holds at least one whole turn of it.
    std::optional<Period> period;

    bool covers(Number heap) const { return period || heap < std::ssize(values); }
    Grundy at(Number heap) const { return Grundy{values[period ? period->reduce(heap) : heap]}; }
};

/// No period is called observed in fewer values than this.
constexpr Number leastObserved = 1024;

/// The largest number in a rule, or the length of its octal code. Smaller heaps may not have all its moves.
Number largestNumberIn(std::string rule);

/// Nor is one called observed unless the last half of the values lies well past that number.
constexpr bool showsEveryMove(Number valueCount, Number largest)
{
    return valueCount / 3 >= largest;
}

/// The most values that a table may have, and the error for one that would pass that.
Number mostTableValues(const Budget& budget);
Failed tableTooLong(const Budget& budget);

/// Given the table so far, appends the values of the next heap's options.
using OptionLister = std::function<Status(const ValueTable&, std::vector<std::uint32_t>&)>;

/// Tabulates any rule that leaves smaller heaps, up to `last`, by the definition.
Result<ValueTable> tabulateByMex(const OptionLister& listOptions, Number last, Budget& budget);

/// A period, with any step, that repeats three times and covers the last half of at least `leastObserved` values.
/// Linear.
Result<std::optional<Period>> observedPeriod(std::span<const Number> values, Budget& budget);
/// The same, or the table's proved period if it has one.
Result<std::optional<Period>> observedPeriod(const ValueTable& table, Budget& budget);

/// The period of an octal game whose last digit stands at this place, if the values prove one: they must repeat
/// for s ≤ n < 2s + p + place with s ≥ 1 (Guy and Smith 1956). With s = 0 the opening zeros of 0.4 would pass.
Result<std::optional<Period>> provedOctalPeriod(std::span<const std::uint32_t> values, Number lastPlace,
                                                Budget& budget);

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
