#include "core/tables/kernels/option_masks.h"

namespace nimbridge {
namespace {

/// For each byte, the word whose bytes are its bits.
constexpr auto spread = [] {
    std::array<std::uint64_t, 256> words{};
    for (std::size_t byte = 0; byte < words.size(); ++byte) {
        for (std::size_t bit = 0; bit < 8; ++bit)
            words[byte] |= std::uint64_t{byte >> bit & 1} << (8 * bit);
    }
    return words;
}();

} // namespace

void OptionMasks::clear()
{
    m_ofAll = 0;
    m_count = 0;
}

void OptionMasks::add(const std::optional<HeapBlock>& reached)
{
    const std::uint32_t value = m_count++;
    auto& plane = m_planes[value / 8];
    if (value % 8 == 0)
        plane.fill(0);
    if (!reached)
        m_ofAll |= std::uint64_t{1} << value;
    for (std::size_t i = 0; reached && i < plane.size(); ++i)
        plane[i] |= spread[reached->bytes[i]] << (value % 8);
}

} // namespace nimbridge
