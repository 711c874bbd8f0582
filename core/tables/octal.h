#pragma once

#include "core/base/budget.h"
#include "core/tables/value_table.h"

namespace nimbridge {

/// The digit at place k says what may remain of a heap after taking k stones. Place 0 stands before the point.
struct OctalCode {
    std::vector<std::uint8_t> digits;
    /// Two heaps that remain must differ, as in Grundy's game. The theorem on periods then does not apply.
    bool partsDiffer = false;

    Number lastPlace() const { return std::ssize(digits) - 1; }
    bool mayLeaveOne(Number taken, Number rest) const { return (digitAt(taken) & (rest == 0 ? 1 : 2)) != 0; }
    bool mayLeaveTwo(Number taken) const { return (digitAt(taken) & 4) != 0; }
    /// The most that the smaller of two heaps can hold.
    Number largestSmallerPart(Number rest) const { return (rest - (partsDiffer ? 1 : 0)) / 2; }
    int digitAt(Number taken) const { return taken >= 0 && taken <= lastPlace() ? digits[taken] : 0; }
};

/// Tabulates until the table covers `last`, by its length or by a proved period. The values are those that
/// `tabulateByMex` gives from the rule's options, and kernels/octal_values.h only finds them sooner. Linear where the
/// game is sparse, and otherwise quadratic.
Result<ValueTable> tabulateOctal(const OctalCode& code, Number last, Budget& budget);

} // namespace nimbridge
