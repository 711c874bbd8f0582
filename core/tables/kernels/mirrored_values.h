#pragma once

#include "core/base/ids.h"
#include "core/tables/kernels/split_kernels.h"

#include <memory>
#include <utility>

namespace nimbridge {

/// The low halves of a table's values, forwards and backwards. The two heaps of a split then run the same way
/// through memory, and a vector compares many splits at once.
class MirroredValues {
public:
    /// Searches are exact while every value is under this.
    static constexpr std::uint32_t bound = 1 << 16;

    /// Memory is touched only as values are added.
    void reserve(std::size_t capacity)
    {
        auto words = std::make_unique_for_overwrite<std::uint16_t[]>(2 * capacity);
        std::copy_n(m_words.get(), m_size, words.get());
        std::copy_n(m_words.get() + m_length - m_size, m_size, words.get() + 2 * capacity - m_size);
        m_words = std::move(words);
        m_length = 2 * capacity;
    }

    /// Takes in what is new in the table, for which there must be room.
    void catchUp(std::span<const std::uint32_t> values)
    {
        for (std::size_t heap = std::exchange(m_size, values.size()); heap < values.size(); ++heap)
            m_words[heap] = m_words[m_length - 1 - heap] = static_cast<std::uint16_t>(values[heap]);
    }

    /// Whether `rest` stones split into heaps whose values xor to `wanted`, with the smaller from `first` to `last`.
    bool hasSplit(Number rest, Number first, Number last, std::uint32_t wanted) const
    {
        const auto count = static_cast<std::size_t>(last - first + 1);
        return first <= last && hasXor({&m_words[first], count}, {&m_words[m_length - 1 - (rest - first)], count},
                                       static_cast<std::uint16_t>(wanted));
    }

private:
    std::unique_ptr<std::uint16_t[]> m_words;
    std::size_t m_length = 0;
    std::size_t m_size = 0;
};

} // namespace nimbridge
