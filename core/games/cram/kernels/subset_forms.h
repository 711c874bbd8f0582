#pragma once

#include "core/games/cram/kernels/bit_region.h"

namespace nimbridge {

/// Gives `unturned`, or else `reflected`, for subsets of one region. Most still span its rectangle, and then each of
/// their reflections is the region's own without a few bits.
class SubsetForms {
public:
    using Bits = BitRegion::Bits;

    /// The region must itself be in that form.
    SubsetForms(BitRegion whole, bool turns) : m_whole(whole), m_turns(turns)
    {
        const int stride = whole.stride();
        const int last = whole.width - 1;
        const int bottom = (static_cast<int>(std::bit_width(whole.cells)) - 1) / stride;
        m_count = turns && bottom == last ? 8 : 4;
        m_sides = {(Bits{1} << stride) - 1, ((Bits{1} << stride) - 1) << bottom * stride, 0, 0};
        for (int row = 0; row <= bottom; ++row) {
            m_sides[2] |= Bits{1} << row * stride;
            m_sides[3] |= Bits{1} << (row * stride + last);
            for (int column = 0; column <= last; ++column) {
                const auto at = [stride](int y, int x) { return static_cast<std::uint8_t>(y * stride + x); };
                const int up = bottom - row;
                const int back = last - column;
                m_images[at(row, column)] = {at(row, column), at(row, back), at(up, column), at(up, back),
                                             at(column, row), at(back, row), at(column, up), at(back, up)};
            }
        }
        flip(whole.cells, m_forms);
    }

    BitRegion of(Bits subset) const
    {
        if (int rows = 0; std::ranges::any_of(m_sides, [subset](Bits side) { return (side & subset) == 0; }))
            return m_turns ? BitRegion{subset, m_whole.width}.unturned()
                           : BitRegion{subset, m_whole.width}.reflected(rows);
        Forms forms = m_forms;
        flip(m_whole.cells ^ subset, forms);
        Bits least = forms[0];
        for (std::size_t form = 1; form < m_count; ++form)
            least = std::min(least, forms[form]);
        return {least, m_whole.width};
    }

private:
    using Forms = std::array<Bits, 8>;

    void flip(Bits cells, Forms& forms) const
    {
        for (; cells != 0; cells &= cells - 1) {
            const auto& images = m_images[std::countr_zero(cells)];
            for (std::size_t four = 0; four < m_count; four += 4) {
                forms[four] ^= Bits{1} << images[four];
                forms[four + 1] ^= Bits{1} << images[four + 1];
                forms[four + 2] ^= Bits{1} << images[four + 2];
                forms[four + 3] ^= Bits{1} << images[four + 3];
            }
        }
    }

    BitRegion m_whole;
    bool m_turns;
    std::size_t m_count;
    std::array<Bits, 4> m_sides{};
    std::array<std::array<std::uint8_t, 8>, BitRegion::mostBits> m_images{};
    Forms m_forms{};
};

} // namespace nimbridge
