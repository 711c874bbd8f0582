#pragma once

#include "core/tables/kernels/block_splits.h"
#include "core/tables/kernels/mirrored_values.h"
#include "core/tables/kernels/option_masks.h"
#include "core/tables/octal.h"

namespace nimbridge {

/// The values of an octal game from heap 0 on, by the sparse-space method. A heap's value is the least candidate
/// that is no option of it, and there are three ways to tell:
///
/// - A common candidate is an option only by a split with a rare heap, and all of those are tried.
/// - A rare candidate nearly always is an option, so the splits likeliest to give it are tried first.
/// - Failing that, every split is searched. In a game that is not sparse, each heap ends this way.
///
/// The first two are done for a block of heaps at once. The table takes linear time while rare heaps stay few, and
/// otherwise quadratic.
class OctalValues {
public:
    /// `reach` is the greatest distance of a split that is tried on whole blocks. It changes only the speed.
    explicit OctalValues(const OctalCode& code, Number reach = 1 << 15);

    /// Extends the table to `size` values. `goal` is the most that will be asked for, and the end of the progress.
    Status extend(Number size, Number goal, Budget& budget);

    const std::vector<std::uint32_t>& values() const { return m_values; }
    std::vector<std::uint32_t> takeValues() && { return std::move(m_values); }

private:
    /// A value that some heap of the block may lack, with the heaps that are known to have it as an option.
    struct Candidate {
        std::uint32_t value;
        HeapBlock reached;
    };

    /// Fits the mask and the bitmaps to the table so far, and returns the size up to which they will serve.
    Number startStretch();
    void startBlock();
    void addCandidate();
    void append(std::uint32_t value);

    std::uint32_t nextValue();
    std::uint32_t mexInBlock();
    std::optional<std::uint32_t> mexByMasks();
    void markSingleHeaps(const auto& mark);
    void markRareSplits(const auto& mark);
    void markMoreSplits(Number count);
    /// Whether the next heap lacks this option, given that it is neither marked nor reached in its block.
    bool isValue(std::uint32_t candidate);
    bool hasSplitTo(std::uint32_t value);

    Number heap() const { return std::ssize(m_values); }
    std::uint32_t stamp() const { return static_cast<std::uint32_t>(m_values.size()); }

    const OctalCode& m_code;
    const Number m_reach;
    std::vector<Number> m_takes;       ///< What a move may take when it splits a heap.
    std::vector<Number> m_singleTakes; ///< And when it leaves one heap.
    std::vector<std::uint32_t> m_values;
    std::uint32_t m_bound = 1; ///< A power of two above every value, and so above every option.
    MirroredValues m_mirrored;
    SparseSpace m_space;

    bool m_isInBlocks = false;
    BlockSplits m_blocks;
    Number m_blockStart = 0;
    std::size_t m_nearSplits = 0;        ///< How many rare splits of the next heap leave a heap of its own block.
    std::vector<Candidate> m_candidates; ///< Ascending, and made as they are needed.
    bool m_hasMasks = false;
    OptionMasks m_masks; ///< The same as the candidates, while the values are few.

    std::vector<std::uint32_t> m_seenBy; ///< For each value, the last heap that was found to have it as an option.
    Number m_marked = 0;                 ///< Splits whose smaller heap is up to this are in `m_seenBy`.
    std::size_t m_work = 0;              ///< Not yet spent from the budget.
};

} // namespace nimbridge
