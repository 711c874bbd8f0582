#include "core/tables/kernels/block_splits.h"

#include <numeric>

namespace nimbridge {
namespace {

constexpr std::size_t mostWitnesses = 768;
/// Values often keep to a pattern for long, and then one pair of values misses the same heaps again and again.
constexpr std::size_t mostWitnessesOfAValue = 128;

/// Keeps the order roughly. A batch that is left short repeats its first split.
std::vector<SplitBatch> inBatches(std::span<const Split> splits)
{
    std::vector<SplitBatch> batches;
    std::array<std::size_t, 8> open{};
    std::array<std::size_t, 8> filled{};
    for (const auto [value, distance] : splits) {
        const std::uint32_t bytesBack = (distance + 7) / 8;
        const std::uint32_t shift = 8 * bytesBack - distance;
        const std::size_t place = filled[shift]++ % SplitBatch::size;
        if (place == 0) {
            open[shift] = batches.size();
            batches.push_back({static_cast<int>(shift)});
            batches.back().values.fill(value);
            batches.back().bytesBack.fill(bytesBack);
        }
        batches[open[shift]].values[place] = value;
        batches[open[shift]].bytesBack[place] = bytesBack;
    }
    return batches;
}

} // namespace

void BlockSplits::reset(std::span<const std::uint32_t> values, std::span<const Number> takes, const SparseSpace& space,
                        Stretch stretch)
{
    drawBitmaps(values, stretch);
    chooseWitnesses(values, takes, stretch);
    m_rareSplits.clear();
    m_rareHeapCount = 0;
    for (const std::uint32_t rare : space.rareHeaps()) {
        if (rare + takes.back() > stretch.reach || std::ssize(m_rareSplits) > stretch.reach)
            break;
        for (const Number taken : takes)
            m_rareSplits.push_back({values[rare], static_cast<std::uint32_t>(rare + taken)});
        ++m_rareHeapCount;
    }
    // Splits with the same value read the same bitmap, which then stays in the nearest cache.
    std::ranges::sort(m_rareSplits, {}, [](Split split) { return std::pair(split.value, split.distance); });
    m_rareBatches = inBatches(m_rareSplits);
    std::ranges::sort(m_rareSplits, {}, &Split::distance);
}

void BlockSplits::drawBitmaps(std::span<const std::uint32_t> values, Stretch stretch)
{
    // An odd number of cache lines in a row keeps the rows from all competing for the same few places in the cache.
    constexpr std::size_t bytesInLine = 64;
    const std::size_t bytes = (stretch.reach + stretch.room + HeapBlock::size) / 8 + 4;
    m_bytesInRow = ((bytes / bytesInLine + 1) | 1) * bytesInLine;
    m_bytes.assign(stretch.bound * m_bytesInRow, 0);
    // Each block starts on a byte.
    m_firstHeap = std::ssize(values) - (stretch.reach + 7) / 8 * 8;
    for (Number heap = std::ssize(values) - stretch.reach; heap < std::ssize(values); ++heap)
        add(heap, values[heap]);
}

void BlockSplits::chooseWitnesses(std::span<const std::uint32_t> values, std::span<const Number> takes, Stretch stretch)
{
    // A split that is shorter than a block cannot serve the whole of one.
    std::vector<std::vector<Split>> withValue(stretch.bound);
    for (Number fixed = HeapBlock::size; fixed + takes.back() <= stretch.reach; ++fixed) {
        std::vector<Split>& splits = withValue[values[fixed]];
        for (std::size_t i = 0; i < takes.size() && splits.size() < mostWitnessesOfAValue; ++i)
            splits.push_back({values[fixed], static_cast<std::uint32_t>(fixed + takes[i])});
    }

    // A split is as likely to give a value as the partner that it needs is frequent.
    std::vector<Number> frequency(stretch.bound);
    for (const std::uint32_t value : values.last(stretch.reach))
        ++frequency[value];
    std::vector<std::uint32_t> partners(stretch.bound);
    std::iota(partners.begin(), partners.end(), 0);
    std::erase_if(partners, [&](std::uint32_t value) { return frequency[value] == 0; });
    std::ranges::sort(partners, std::greater(), [&](std::uint32_t value) { return frequency[value]; });

    m_witnesses.resize(stretch.bound);
    std::vector<Split> witnesses;
    for (std::uint32_t value = 0; value < stretch.bound; ++value) {
        witnesses.clear();
        for (std::size_t i = 0; i < partners.size() && witnesses.size() < mostWitnesses; ++i) {
            const std::vector<Split>& splits = withValue[value ^ partners[i]];
            witnesses.insert(witnesses.end(), splits.begin(), splits.end());
        }
        m_witnesses[value] = inBatches(witnesses);
    }
}

std::optional<HeapBlock> BlockSplits::reaching(std::uint32_t value, Number first, const SparseSpace& space) const
{
    // The value may be common for all heaps, for none, or for every other one. Each pass starts with the heaps that
    // are not its business filled in, so that it can stop when the rest are.
    const int common = (space.isCommon(first, value) ? 0x55 : 0) | (space.isCommon(first + 1, value) ? 0xaa : 0);
    HeapBlock asCommon;
    HeapBlock asRare;
    asCommon.bytes.fill(static_cast<std::uint8_t>(~common));
    asRare.bytes.fill(static_cast<std::uint8_t>(common));
    const BitmapView bitmaps{m_bytes.data() + (first - m_firstHeap) / 8, m_bytesInRow};
    const bool isCommonFull = uniteSplits(bitmaps, m_rareBatches, value, asCommon);
    if (uniteSplits(bitmaps, m_witnesses[value], value, asRare) && isCommonFull)
        return std::nullopt;
    for (std::size_t i = 0; i < asCommon.bytes.size(); ++i)
        asCommon.bytes[i] &= asRare.bytes[i];
    return asCommon;
}

} // namespace nimbridge
