#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace nimbridge {

/// A multiset of values that knows the least one missing.
class MexCounter {
public:
    void add(std::uint32_t value)
    {
        if (value >= m_counts.size()) {
            m_counts.resize(std::size_t{value} + 1);
            m_present.resize(value / 64 + 2);
        }
        ++m_counts[value];
        m_present[value / 64] |= bitOf(value);
    }

    void remove(std::uint32_t value)
    {
        if (--m_counts[value] == 0) {
            m_present[value / 64] &= ~bitOf(value);
            m_fullWords = std::min(m_fullWords, value / 64);
        }
    }

    std::uint32_t mex()
    {
        while (~m_present[m_fullWords] == 0)
            ++m_fullWords;
        return m_fullWords * 64 + std::countr_one(m_present[m_fullWords]);
    }

private:
    static std::uint64_t bitOf(std::uint32_t value) { return std::uint64_t{1} << (value % 64); }

    std::vector<std::uint32_t> m_counts;
    std::vector<std::uint64_t> m_present{0};
    std::uint32_t m_fullWords = 0; ///< No value is missing below this word.
};

} // namespace nimbridge
