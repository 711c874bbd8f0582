#include "core/games/heaps/table_valuation.h"

#include "core/tables/periods.h"

#include <array>

namespace nimbridge {

TableValuation::TableValuation(const HeapRule& rule, ValueTable table, std::optional<Period> seen,
                               std::optional<Message> proof)
    : HeapValuation(rule), m_table(std::move(table))
{
    if (seen)
        m_period = {*seen, m_table.period ? std::move(proof) : std::nullopt};
}

bool TableValuation::covers(StateView numbers) const
{
    return std::ranges::all_of(numbers, [this](Number heap) { return m_table.covers(heap); });
}

Result<ValuationPtr> valuesByMex(const HeapRule& rule, Number needed, Number wanted, Budget& budget)
{
    const auto listValues = [&](const ValueTable& table, std::vector<std::uint32_t>& values) {
        return rule.forEachOption(std::array{Number{std::ssize(table.values)}}, budget, [&](StateView option) {
            values.push_back(table.values[option[0]] ^ (option.size() > 1 ? table.values[option[1]] : 0));
            return Flow::Continue;
        });
    };
    auto table = tabulateByMex(listValues, std::max(needed, wanted), budget);
    if (!table && table.error().failure == Failure::BadInput && needed < wanted)
        table = tabulateByMex(listValues, needed, budget);
    RETURN_IF_FAILED(table);
    TRY_VALUE(seen, observedPeriod(*table, budget));
    return std::make_shared<TableValuation>(rule, std::move(*table), seen);
}

} // namespace nimbridge
