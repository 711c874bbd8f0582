#include "core/formats/json_writer.h"

#include <algorithm>

namespace nimbridge {
namespace {

bool needsEscape(char c)
{
    return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
}

std::size_t plainLength(std::string_view text)
{
    // The compiler makes vector code of a run of fixed length that has no early exit.
    constexpr std::size_t run = 32;
    std::size_t at = 0;
    for (; at + run <= text.size(); at += run) {
        std::uint8_t found = 0;
        for (std::size_t i = 0; i < run; ++i)
            found |= static_cast<std::uint8_t>(needsEscape(text[at + i]));
        if (found != 0)
            break;
    }
    return std::find_if(text.begin() + at, text.end(), needsEscape) - text.begin();
}

} // namespace

void JsonWriter::string(std::string_view text)
{
    constexpr std::string_view named = "\"\\\b\f\n\r\t";
    constexpr std::string_view names = "\"\\bfnrt";
    constexpr std::string_view hexDigits = "0123456789abcdef";
    separate();
    m_out.add('"');
    for (;;) {
        const std::size_t plain = plainLength(text);
        m_out.add(text.substr(0, plain));
        if (plain == text.size())
            break;
        const char c = text[plain];
        m_out.add('\\');
        if (const std::size_t at = named.find(c); at != std::string_view::npos) {
            m_out.add(names[at]);
        } else {
            m_out.add("u00");
            m_out.add(hexDigits[c / 16]);
            m_out.add(hexDigits[c % 16]);
        }
        text.remove_prefix(plain + 1);
    }
    m_out.add('"');
}

} // namespace nimbridge
