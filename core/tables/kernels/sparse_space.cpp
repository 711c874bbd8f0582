#include "core/tables/kernels/sparse_space.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace nimbridge {
namespace {

/// With more rare heaps than one in this many, a vector search of every split is quicker than a visit to each.
constexpr Number leastHeapsPerRare = 12;

/// The Walsh-Hadamard transform: for each mask, the count of codes with even masked parity less that with odd.
std::vector<Number> surplusOfEven(std::vector<Number> counts)
{
    for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
        for (std::size_t code = 0; code < counts.size(); ++code) {
            if ((code & bit) != 0)
                continue;
            const Number without = counts[code];
            const Number with = counts[code | bit];
            counts[code] = without + with;
            counts[code | bit] = without - with;
        }
    }
    return counts;
}

} // namespace

SparseSpace::SparseSpace(std::span<const Number> takes) : m_take(takes.empty() ? 0 : takes.front())
{
    m_parityBit = std::ranges::all_of(takes, [&](Number take) { return take % 2 == m_take % 2; }) ? 1 : 0;
}

void SparseSpace::chooseMask(std::span<const std::uint32_t> values)
{
    for (Number heap = std::exchange(m_nextToCount, std::ssize(values)); heap < std::ssize(values); ++heap) {
        const std::uint32_t code = codeOf(heap, values[heap]);
        if (code >= m_counts.size())
            m_counts.resize(std::bit_ceil(code + 1));
        ++m_counts[code];
    }
    const std::vector<Number> surplus = surplusOfEven(m_counts);
    const Number heaps = surplus.front();
    const auto best = std::ranges::min_element(surplus);
    const Number rare = (heaps + *best) / 2;
    if (rare * leastHeapsPerRare >= heaps) {
        m_mask = 0;
        m_rareHeaps.clear();
    } else if (*best < surplus[m_mask]) {
        m_mask = static_cast<std::uint32_t>(best - surplus.begin());
        m_rareHeaps.clear();
        for (Number heap = 1; heap < std::ssize(values); ++heap) {
            if (!isCommon(heap, values[heap]))
                m_rareHeaps.push_back(static_cast<std::uint32_t>(heap));
        }
    }
}

} // namespace nimbridge
