#pragma once

#include "core/base/ids.h"
#include "core/games/cram/kernels/bit_square.h"

#include <algorithm>
#include <array>
#include <bit>

namespace nimbridge {

/// Cells in one word, row after row, with a bit that stays clear after each row.
struct BitRegion {
    using Bits = std::uint64_t;

    static constexpr int widest = 7;
    static constexpr int mostBits = 55;

    Bits cells = 0;
    int width = 0;

    static bool fits(Number rows, Number columns) { return columns <= widest && (columns + 1) * rows - 1 <= mostBits; }
    static BitRegion ofKey(Number key) { return {static_cast<Bits>(key) >> 3, static_cast<int>(key & 7)}; }
    Number key() const { return static_cast<Number>(cells << 3) | width; }
    int stride() const { return width + 1; }

    /// The first cell of each domino that fits, where `step` is 1 for a flat one and the stride for an upright one.
    Bits dominoes(int step) const { return cells & cells >> step; }

    /// Visits each connected set of two cells or more.
    template <class Visit>
    void forEachRegion(Visit visit) const
    {
        const auto grown = [step = stride()](Bits some) { return some << 1 | some >> 1 | some << step | some >> step; };
        for (Bits left = cells & grown(cells); left != 0;) {
            Bits region = left & (0 - left);
            for (Bits before = 0; region != before; region |= grown(region) & left)
                before = region;
            left ^= region;
            visit(BitRegion{region, width});
        }
    }

    /// One form for all that are the same but for a reflection. It must have a cell.
    BitRegion reflected() const { return leastForm(false); }
    /// The same, but for a reflection or a turn.
    BitRegion unturned() const { return leastForm(true); }

private:
    /// Any that fits in a square has the greatest width, at which its rows are bytes.
    BitRegion leastForm(bool turns) const
    {
        return width == widest ? BitRegion{square::leastForm(cells, turns), widest} : leastOfNarrow(turns);
    }

    BitRegion leastOfNarrow(bool turns) const
    {
        const Bits rowMask = (Bits{1} << width) - 1;
        const Bits top = cells >> std::countr_zero(cells) / stride() * stride();
        Bits used = 0;
        if (top >> widest * stride() == 0) {
            for (int row = 0; row < widest; ++row)
                used |= (top >> row * stride() & rowMask) << row * (widest + 1);
            return {square::leastForm(used, turns), widest};
        }
        for (Bits rest = top; rest != 0; rest >>= stride())
            used |= rest & rowMask;
        const int left = std::countr_zero(used);
        const int columns = static_cast<int>(std::bit_width(used)) - left;
        std::array<Bits, 4> forms{};
        int at = 0;
        for (Bits rest = top; rest != 0; rest >>= stride(), at += columns + 1) {
            const Bits row = (rest & rowMask) >> left;
            const Bits mirrored = reversedRows[row] >> (widest - columns);
            forms = {forms[0] | row << at, forms[1] | mirrored << at, forms[2] << (columns + 1) | row,
                     forms[3] << (columns + 1) | mirrored};
        }
        return {std::min(std::min(forms[0], forms[1]), std::min(forms[2], forms[3])), columns};
    }

    static constexpr auto reversedRows = [] {
        std::array<std::uint8_t, 1 << widest> table{};
        for (std::size_t row = 1; row < table.size(); ++row)
            table[row] = static_cast<std::uint8_t>(table[row / 2] / 2 | (row & 1) << (widest - 1));
        return table;
    }();
};

} // namespace nimbridge
