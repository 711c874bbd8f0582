#pragma once

#include "core/tables/kernels/split_kernels.h"

#include <optional>

namespace nimbridge {

/// What is known about a block, turned round: for each heap, a word with one bit for each small value that is an
/// option.
class OptionMasks {
public:
    /// Only values below this have a bit.
    static constexpr std::uint32_t bound = 64;

    /// Forgets all values.
    void clear();
    /// Takes the next value, from 0 on, with the heaps that reach it. Nothing means that all do.
    void add(const std::optional<HeapBlock>& reached);

    /// How many values have been added.
    std::uint32_t count() const { return m_count; }

    std::uint64_t at(std::size_t heap) const
    {
        std::uint64_t options = m_ofAll;
        for (std::size_t plane = 0; 8 * plane < m_count; ++plane)
            options |= (m_planes[plane][heap / 8] >> (heap % 8 * 8) & 0xff) << (8 * plane);
        return options;
    }

private:
    /// Each plane has a byte for each heap, eight to a word, and a bit in it for each of eight values.
    std::array<std::array<std::uint64_t, HeapBlock::size / 8>, bound / 8> m_planes{};
    std::uint64_t m_ofAll = 0;
    std::uint32_t m_count = 0;
};

} // namespace nimbridge
