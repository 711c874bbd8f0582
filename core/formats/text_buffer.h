#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <string_view>
#include <utility>

namespace nimbridge {

/// Takes a text piece by piece, since one can run to hundreds of megabytes.
using TextSink = std::function<void(std::string_view)>;

/// Gathers small pieces of text, since a call to the sink for each would cost more than finding what they say.
class TextBuffer {
public:
    explicit TextBuffer(TextSink sink) : m_sink(std::move(sink)) {}

    void add(std::string_view text)
    {
        makeRoom(text.size());
        if (text.size() > m_text.size())
            m_sink(text);
        else
            m_size += text.copy(m_text.data() + m_size, text.size());
    }

    void add(char c)
    {
        makeRoom(1);
        m_text[m_size++] = c;
    }

    void add(Number number)
    {
        constexpr std::size_t longest = 20;
        makeRoom(longest);
        char* start = m_text.data() + m_size;
        if (number < 0 || number >= 100) {
            m_size += std::to_chars(start, start + longest, number).ptr - start;
            return;
        }
        // In a table it is a matter of chance whether a value has one digit or two, so no branch asks.
        const auto tens = static_cast<unsigned>(number) / 10;
        const std::size_t last = std::min(tens, 1U);
        m_size += last + 1;
        start[0] = static_cast<char>('0' + tens);
        start[last] = static_cast<char>('0' + static_cast<unsigned>(number) % 10);
    }

    /// Must be called at the end.
    void flush() { m_sink({m_text.data(), std::exchange(m_size, 0)}); }

private:
    void makeRoom(std::size_t size)
    {
        if (m_size + size > m_text.size())
            flush();
    }

    TextSink m_sink;
    std::array<char, 1 << 16> m_text;
    std::size_t m_size = 0;
};

} // namespace nimbridge
