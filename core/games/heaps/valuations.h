#pragma once

#include "core/games/heaps/heap_rule.h"
#include "core/impartial/valuation.h"
#include "core/tables/value_table.h"

namespace nimbridge {

/// sg(n) = n.
ValuationPtr nimValuation(const HeapRule& rule);

/// Taking l to r stones: sg(n) = ⌊(n mod (l + r)) / l⌋.
ValuationPtr intervalValuation(const HeapRule& rule, Interval amounts);

/// Lasker's Nim: sg(n) = n, except that 4k + 3 and 4k + 4 swap.
ValuationPtr laskerValuation(const HeapRule& rule);

/// A chart goes at least this far where the values are known.
constexpr Number leastChartedHeap = 20;

/// Values that come from a table.
class TableValuation : public HeapValuation {
public:
    /// `seen` is the table's `observedPeriod`. `proof` says why a proved one goes on for ever.
    TableValuation(const HeapRule& rule, ValueTable table, std::optional<Period> seen,
                   std::optional<Message> proof = {});

    Grundy valueOf(Number heap) const final { return m_table.at(heap); }
    std::optional<KnownPeriod> period() const final { return m_period; }
    bool covers(StateView numbers) const final;
    std::size_t tableSize() const final { return m_table.values.size(); }

protected:
    const ValueTable& table() const { return m_table; }

private:
    ValueTable m_table;
    std::optional<KnownPeriod> m_period;
};

/// Tabulates a rule by the definition of its values: up to `wanted`, or up to `needed` if its condition has a fault
/// only beyond that.
Result<ValuationPtr> valuesByMex(const HeapRule& rule, Number needed, Number wanted, Budget& budget);

} // namespace nimbridge
