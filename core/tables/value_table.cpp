#include "core/tables/value_table.h"

#include "core/base/phrases.h"

#include <algorithm>
#include <utility>

namespace nimbridge {

Number mostTableValues(const Budget& budget)
{
    // With the kernels' copies, and the search for a period.
    constexpr std::size_t bytesOfValue = 16;
    return static_cast<Number>(std::min(limits::tableValues, budget.room() / bytesOfValue));
}

Failed tableTooLong(const Budget& budget)
{
    return std::cmp_less(mostTableValues(budget), limits::tableValues)
               ? budget.outOfRoom()
               : overLimit({BasePhrase::TooManyTableValues, limits::tableValues});
}

Result<ValueTable> tabulateByMex(const OptionLister& listOptions, Number last, Budget& budget)
{
    if (last >= mostTableValues(budget))
        return tableTooLong(budget);
    ValueTable table;
    std::vector<std::uint32_t> options;
    std::vector<Number> seenBy;
    for (Number heap = 0; heap <= last; ++heap) {
        options.clear();
        RETURN_IF_FAILED(listOptions(table, options));
        if (!budget.spend(1 + options.size()))
            return budget.exhausted();
        seenBy.resize(std::max(seenBy.size(), options.size() + 1), -1);
        for (const std::uint32_t option : options) {
            if (option < seenBy.size())
                seenBy[option] = heap;
        }
        std::uint32_t mex = 0;
        while (seenBy[mex] == heap)
            ++mex;
        table.values.push_back(mex);
        budget.report(heap, last);
    }
    return table;
}

} // namespace nimbridge
