#include "core/tables/kernels/split_kernels.h"

// Highway includes this file again for each instruction set, and picks among the copies at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tables/kernels/split_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimbridge::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using HalfWords = hn::ScalableTag<std::uint16_t>;

HWY_INLINE hn::Mask<HalfWords> xorEquals(const std::uint16_t* a, const std::uint16_t* b, hn::Vec<HalfWords> target)
{
    return hn::Eq(hn::Xor(hn::LoadU(HalfWords(), a), target), hn::LoadU(HalfWords(), b));
}

bool hasXorIn(const std::uint16_t* a, const std::uint16_t* b, std::size_t count, std::uint16_t wanted)
{
    const HalfWords tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto target = hn::Set(tag, wanted);
    std::size_t i = 0;
    for (; i + 4 * lanes <= count; i += 4 * lanes) {
        auto found = xorEquals(a + i, b + i, target);
        found = hn::Or(found, xorEquals(a + i + lanes, b + i + lanes, target));
        found = hn::Or(found, xorEquals(a + i + 2 * lanes, b + i + 2 * lanes, target));
        found = hn::Or(found, xorEquals(a + i + 3 * lanes, b + i + 3 * lanes, target));
        if (!hn::AllFalse(tag, found))
            return true;
    }
    for (; i < count && count >= lanes; i += lanes) {
        const std::size_t at = std::min(i, count - lanes);
        if (!hn::AllFalse(tag, xorEquals(a + at, b + at, target)))
            return true;
    }
    for (; i < count; ++i) {
        if ((a[i] ^ b[i]) == wanted)
            return true;
    }
    return false;
}

constexpr std::size_t blockBytes = sizeof(HeapBlock::bytes);
// Two vectors at a time share the work of finding the partners.
using Bytes = hn::CappedTag<std::uint8_t, blockBytes / 2>;

HWY_INLINE void unitePartners(BitmapView bitmaps, const SplitBatch& batch, std::uint32_t wanted, std::uint8_t* united)
{
    const Bytes tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t at = 0; at < blockBytes; at += 2 * lanes) {
        auto low = hn::Zero(tag);
        auto high = hn::Zero(tag);
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < SplitBatch::size; ++i) {
            const std::uint8_t* partners =
                bitmaps.bytes + at + (batch.values[i] ^ wanted) * bitmaps.bytesInRow - batch.bytesBack[i];
            low = hn::Or(low, hn::LoadU(tag, partners));
            high = hn::Or(high, hn::LoadU(tag, partners + lanes));
        }
        hn::StoreU(low, tag, united + at);
        hn::StoreU(high, tag, united + at + lanes);
    }
}

/// Adds the bits from bit `shift` of `united` on to the block, and says whether that is then full.
HWY_INLINE bool addShifted(const std::uint8_t* united, int shift, std::uint8_t* block)
{
    const Bytes tag;
    const auto full = hn::Set(tag, 0xff);
    auto all = full;
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < blockBytes; at += hn::Lanes(tag)) {
        const auto next = hn::LoadU(tag, united + at + 1);
        // Doubling does one place of the shift, since a shift by a whole lane is undefined.
        const auto shifted = hn::Or(hn::ShiftRightSame(hn::LoadU(tag, united + at), shift),
                                    hn::ShiftLeftSame(hn::Add(next, next), 7 - shift));
        const auto sum = hn::Or(hn::LoadU(tag, block + at), shifted);
        hn::StoreU(sum, tag, block + at);
        all = hn::And(all, sum);
    }
    return hn::AllTrue(tag, hn::Eq(all, full));
}

bool uniteSplitsIn(BitmapView bitmaps, std::span<const SplitBatch> batches, std::uint32_t wanted, std::uint8_t* block)
{
    // Reading across two fresh stores stalls the processor, so each batch is shifted only after the next is united.
    alignas(blockBytes) std::array<std::array<std::uint8_t, 2 * blockBytes>, 2> united{};
    block[blockBytes - 1] = 0xff;
    int shift = 0;
    std::size_t last = 0;
    if (addShifted(united[last].data(), shift, block))
        return true;
    for (const SplitBatch& batch : batches) {
        unitePartners(bitmaps, batch, wanted, united[1 - last].data());
        if (addShifted(united[last].data(), shift, block))
            return true;
        shift = batch.shift;
        last = 1 - last;
    }
    return addShifted(united[last].data(), shift, block);
}

} // namespace nimbridge::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimbridge {

HWY_EXPORT(hasXorIn);
HWY_EXPORT(uniteSplitsIn);

bool hasXor(std::span<const std::uint16_t> a, std::span<const std::uint16_t> b, std::uint16_t wanted)
{
    return HWY_DYNAMIC_DISPATCH(hasXorIn)(a.data(), b.data(), a.size(), wanted);
}

bool uniteSplits(BitmapView bitmaps, std::span<const SplitBatch> batches, std::uint32_t wanted, HeapBlock& block)
{
    return HWY_DYNAMIC_DISPATCH(uniteSplitsIn)(bitmaps, batches, wanted, block.bytes.data());
}

} // namespace nimbridge
#endif
