#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

/// Cells of an 8 by 8 square in one word, a byte for each row.
namespace nimbridge::square {

using Bits = std::uint64_t;

/// Swaps each bit of the mask with the one that is `distance` above it.
constexpr Bits swapped(Bits cells, Bits mask, int distance)
{
    const Bits different = (cells ^ cells >> distance) & mask;
    return cells ^ different ^ different << distance;
}

constexpr Bits mirrored(Bits cells)
{
    return swapped(swapped(swapped(cells, 0x5555'5555'5555'5555, 1), 0x3333'3333'3333'3333, 2), 0x0F0F'0F0F'0F0F'0F0F,
                   4);
}

/// Compilers know this form, and make one instruction of it.
constexpr Bits upsideDown(Bits cells)
{
    cells = (cells & 0x00FF'00FF'00FF'00FF) << 8 | (cells >> 8 & 0x00FF'00FF'00FF'00FF);
    cells = (cells & 0x0000'FFFF'0000'FFFF) << 16 | (cells >> 16 & 0x0000'FFFF'0000'FFFF);
    return cells << 32 | cells >> 32;
}

constexpr Bits transposed(Bits cells)
{
    return swapped(swapped(swapped(cells, 0x00AA'00AA'00AA'00AA, 7), 0x0000'CCCC'0000'CCCC, 14), 0x0000'0000'F0F0'F0F0,
                   28);
}

/// Moved into the corner, and the least of its reflections, and with `turns` of its turns too. It must have a cell.
constexpr Bits leastForm(Bits cells, bool turns)
{
    Bits used = cells | cells >> 32;
    used |= used >> 16;
    used = (used | used >> 8) & 0xFF;
    cells >>= std::countr_zero(cells) / 8 * 8 + std::countr_zero(used);
    const int columns = static_cast<int>(std::bit_width(used)) - std::countr_zero(used);
    const int rows = (static_cast<int>(std::bit_width(cells)) + 7) / 8;
    const auto least = [](Bits some, int height, int width) {
        const Bits other = mirrored(some) >> (8 - width);
        return std::min(std::min(some, other), std::min(upsideDown(some), upsideDown(other)) >> 8 * (8 - height));
    };
    const Bits plain = least(cells, rows, columns);
    return turns ? std::min(plain, least(transposed(cells), columns, rows)) : plain;
}

} // namespace nimbridge::square
