#include "core/tables/kernels/mex_counter.h"
#include "core/tables/value_table.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// The period shown by the nearest earlier copy of the last `window` values. Knuth-Morris-Pratt, run backwards.
std::optional<Period> provedPeriod(const std::vector<std::uint32_t>& values, Number window)
{
    const Number size = std::ssize(values);
    if (size <= window)
        return std::nullopt;
    const auto fromEnd = values.rbegin();
    std::vector<std::uint32_t> border(window);
    std::uint32_t matched = 0;
    for (Number i = 1; i < size; ++i) {
        while (matched > 0 && fromEnd[i] != fromEnd[matched])
            matched = border[matched - 1];
        if (fromEnd[i] == fromEnd[matched])
            ++matched;
        if (i < window)
            border[i] = matched;
        if (matched == window) {
            Period period{size - 1 - i, i + 1 - window};
            while (period.start > 0 && values[period.start - 1] == values[period.start - 1 + period.length])
                --period.start;
            return period;
        }
    }
    return std::nullopt;
}

} // namespace

Result<ValueTable> tabulateFiniteSet(std::span<const Interval> set, Number last, Budget& budget)
{
    const Number largest = set.back().high;
    if (last >= mostTableValues(budget) && largest >= mostTableValues(budget))
        return tableTooLong(budget);

    ValueTable table;
    MexCounter options;
    for (Number size = leastObserved; !table.covers(last);
         size = std::min({2 * size, mostTableValues(budget), last + 1})) {
        if (std::ssize(table.values) == mostTableValues(budget))
            return tableTooLong(budget);
        for (Number heap = std::ssize(table.values); heap < size; ++heap) {
            if (!budget.spend(set.size()))
                return budget.exhausted();
            // The options of this heap are those of the one before, each interval slid along by one.
            for (const auto [low, high] : set) {
                if (heap >= low)
                    options.add(table.values[heap - low]);
                if (heap > high)
                    options.remove(table.values[heap - high - 1]);
            }
            table.values.push_back(options.mex());
        }
        budget.report(size, std::max(size, std::min(last, mostTableValues(budget))));
        table.period = provedPeriod(table.values, largest);
    }
    return table;
}

} // namespace nimbridge
