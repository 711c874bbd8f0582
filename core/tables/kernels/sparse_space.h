#pragma once

#include "core/base/ids.h"

#include <bit>
#include <span>

namespace nimbridge {

/// Sorts the values that a heap might have into common and rare, so that splitting it into two heaps with common
/// values always gives a rare one. A common option must then come from a split with a rare heap, and in many octal
/// games those are few. That holds for every mask, so a poor choice costs time and never a wrong value.
class SparseSpace {
public:
    /// `takes` are the numbers of stones that a move may take when it splits a heap.
    explicit SparseSpace(std::span<const Number> takes);

    bool isCommon(Number heap, std::uint32_t value) const
    {
        return std::popcount(codeOf(heap, value) & m_mask) % 2 != 0;
    }
    /// If not, no value is common and no heap is listed.
    bool isSparse() const { return m_mask != 0; }
    /// The heaps from 1 on whose own value is rare, ascending.
    std::span<const std::uint32_t> rareHeaps() const { return m_rareHeaps; }

    /// Each new heap whose value is not common must be added.
    void addRare(Number heap)
    {
        if (isSparse())
            m_rareHeaps.push_back(static_cast<std::uint32_t>(heap));
    }

    /// Moves to the mask that leaves the fewest rare heaps in a table, which may only have grown since the last call.
    /// Linear in the table if the mask changes, and otherwise in its new part.
    void chooseMask(std::span<const std::uint32_t> values);

private:
    /// Where all takes have one parity, the parity of what remains adds up under a split as a bit of the value does.
    std::uint32_t codeOf(Number heap, std::uint32_t value) const
    {
        return value << 1 | (static_cast<std::uint32_t>(heap + m_take) & m_parityBit);
    }

    Number m_take = 0;
    std::uint32_t m_parityBit = 0;
    std::uint32_t m_mask = 0;
    Number m_nextToCount = 1;
    std::vector<Number> m_counts{0}; ///< Heaps with each code. The size is a power of two.
    std::vector<std::uint32_t> m_rareHeaps;
};

} // namespace nimbridge
