#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace nimbridge {

/// A text in eight bytes, if it has at most seven. Most names in a large graph have.
class ShortText {
public:
    ShortText() = default;
    explicit ShortText(std::string_view text) : m_size(holds(text) ? static_cast<std::uint8_t>(text.size()) : tooLong)
    {
        // Two copies of a fixed size, which may overlap, need neither a call nor a loop.
        if (isWhole() && m_size >= 4) {
            std::memcpy(m_bytes.data(), text.data(), 4);
            std::memcpy(m_bytes.data() + m_size - 4, text.data() + m_size - 4, 4);
        } else if (isWhole()) {
            text.copy(m_bytes.data(), m_size);
        }
    }

    static bool holds(std::string_view text) { return text.size() <= most; }
    /// If not, nothing of the text is held.
    bool isWhole() const { return m_size != tooLong; }
    std::string_view text() const { return {m_bytes.data(), m_size}; }

    bool operator==(const ShortText& other) const { return std::memcmp(this, &other, sizeof other) == 0; }

private:
    static constexpr std::uint8_t most = 7;
    static constexpr std::uint8_t tooLong = most + 1;

    std::array<char, most> m_bytes{};
    std::uint8_t m_size = 0;
};

} // namespace nimbridge
