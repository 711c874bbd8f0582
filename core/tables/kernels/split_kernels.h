#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

// The two inner loops of an octal table, in the widest vectors that the processor has.
namespace nimbridge {

/// Whether a[i] xor b[i] = wanted for some i. The two have the same length.
bool hasXor(std::span<const std::uint16_t> a, std::span<const std::uint16_t> b, std::uint16_t wanted);

/// One bit for each of `size` consecutive heaps.
struct HeapBlock {
    static constexpr std::size_t size = 504;

    /// The last stands for no heap. It is the room that a shift needs.
    std::array<std::uint8_t, size / 8 + 1> bytes{};

    bool has(std::size_t heap) const { return (bytes[heap / 8] >> (heap % 8) & 1) != 0; }
};

/// One row of bits for each value, marking the heaps that have it. A row has spare bytes at its end.
struct BitmapView {
    const std::uint8_t* bytes;
    std::size_t bytesInRow;
};

/// Ways to split that serve every large heap. Each leaves one fixed heap of a known value, and a partner that stands
/// 8 × bytesBack − shift below the heap. Sharing the shift lets their bitmaps be united first and shifted once.
struct SplitBatch {
    static constexpr std::size_t size = 16;

    int shift = 0;
    std::array<std::uint32_t, size> values{};
    std::array<std::uint32_t, size> bytesBack{};
};

/// Adds to a block, which starts where the view does, the heaps that one of the splits takes to `wanted`. Returns
/// whether the block is full, and stops as soon as it is.
bool uniteSplits(BitmapView bitmaps, std::span<const SplitBatch> batches, std::uint32_t wanted, HeapBlock& block);

} // namespace nimbridge
