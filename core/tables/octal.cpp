#include "core/tables/octal.h"

#include "core/tables/kernels/octal_values.h"

namespace nimbridge {

Result<ValueTable> tabulateOctal(const OctalCode& code, Number last, Budget& budget)
{
    if (code.partsDiffer && last >= mostTableValues(budget))
        return tableTooLong(budget);
    const Number goal = std::clamp(last + 1, leastObserved, mostTableValues(budget));
    OctalValues table(code);
    std::optional<Period> period;
    for (Number size = 0; size < goal && !period;) {
        size = std::clamp(size + size / 4, leastObserved, goal);
        RETURN_IF_FAILED(table.extend(size, goal, budget));
        if (code.partsDiffer)
            continue;
        TRY_VALUE(proved, provedOctalPeriod(table.values(), code.lastPlace(), budget));
        period = proved;
    }
    if (!period && last >= mostTableValues(budget))
        return tableTooLong(budget);
    std::vector<std::uint32_t> values = std::move(table).takeValues();
    if (period) {
        values.resize(period->start + period->length);
        values.shrink_to_fit();
    }
    return ValueTable{std::move(values), period};
}

} // namespace nimbridge
