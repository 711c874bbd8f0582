#pragma once

#include "core/base/ids.h"

#include <limits>
#include <optional>

namespace nimbridge {

/// Nothing stands for a number too large for 64 bits.
using Checked = std::optional<Number>;

constexpr Checked checkedSum(Number a, Number b)
{
    using Limits = std::numeric_limits<Number>;
    return (b < 0 ? a < Limits::min() - b : a > Limits::max() - b) ? Checked() : a + b;
}

constexpr Checked checkedDifference(Number a, Number b)
{
    using Limits = std::numeric_limits<Number>;
    return (b < 0 ? a > Limits::max() + b : a < Limits::min() + b) ? Checked() : a - b;
}

constexpr std::uint64_t magnitude(Number n)
{
    return n < 0 ? 0 - static_cast<std::uint64_t>(n) : static_cast<std::uint64_t>(n);
}

constexpr Checked checkedProduct(Number a, Number b)
{
    // Small factors, which most are, need no division.
    if ((magnitude(a) | magnitude(b)) >> 31 == 0 || b == 0)
        return a * b;
    const Number farthest =
        (a < 0) == (b < 0) ? std::numeric_limits<Number>::max() : std::numeric_limits<Number>::min();
    return magnitude(a) > magnitude(farthest) / magnitude(b) ? Checked() : a * b;
}

} // namespace nimbridge
