#pragma once

#include "core/tables/kernels/sparse_space.h"
#include "core/tables/kernels/split_kernels.h"

#include <optional>

namespace nimbridge {

/// A way to split that serves every large heap n: it leaves one fixed heap of this value, and the heap n − distance.
struct Split {
    std::uint32_t value;
    std::uint32_t distance;
};

/// Tries splits on a whole block of heaps at once, over one stretch of a table. Each value has a bitmap of the
/// heaps that have it, so a shifted copy of one bitmap shows which heaps one split takes to one value.
class BlockSplits {
public:
    struct Stretch {
        std::uint32_t bound; ///< A power of two above every value.
        Number reach;        ///< The greatest distance of a split. Under half the table, so its heaps always differ.
        Number room;         ///< Heaps that may be added.
    };

    /// Starts a stretch at the end of the table. `takes` are what a move may take when it splits, ascending.
    void reset(std::span<const std::uint32_t> values, std::span<const Number> takes, const SparseSpace& space,
               Stretch stretch);

    void add(Number heap, std::uint32_t value)
    {
        const auto bit = static_cast<std::size_t>(heap - m_firstHeap);
        m_bytes[value * m_bytesInRow + bit / 8] |= static_cast<std::uint8_t>(1 << (bit % 8));
    }

    /// Some of the heaps from `first` on that have this value as an option, or nothing if all do. Where it is common,
    /// they include all that get it by one of `rareSplits` from a heap before `first`. Blocks follow one another
    /// from the start of the stretch.
    std::optional<HeapBlock> reaching(std::uint32_t value, Number first, const SparseSpace& space) const;

    /// Every split with one of the first `rareHeapCount` rare heaps, by distance.
    std::span<const Split> rareSplits() const { return m_rareSplits; }
    std::size_t rareHeapCount() const { return m_rareHeapCount; }

private:
    void drawBitmaps(std::span<const std::uint32_t> values, Stretch stretch);
    void chooseWitnesses(std::span<const std::uint32_t> values, std::span<const Number> takes, Stretch stretch);

    std::vector<std::uint8_t> m_bytes;
    std::size_t m_bytesInRow = 0;
    Number m_firstHeap = 0;
    std::vector<Split> m_rareSplits;
    std::vector<SplitBatch> m_rareBatches;
    std::size_t m_rareHeapCount = 0;
    std::vector<std::vector<SplitBatch>> m_witnesses; ///< For each value, the splits likeliest to give it, best first.
};

} // namespace nimbridge
