#pragma once

#include "core/base/budget.h"
#include "core/tables/value_table.h"

#include <functional>

namespace nimbridge {

/// Given the table so far, appends the values of the next heap's options.
using OptionLister = std::function<Status(const ValueTable&, std::vector<std::uint32_t>&)>;

/// Tabulates any rule that leaves smaller heaps, up to `last`, by the definition.
Result<ValueTable> tabulateByMex(const OptionLister& listOptions, Number last, Budget& budget);

} // namespace nimbridge
