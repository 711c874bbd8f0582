#pragma once

#include "core/base/result.h"

#include <bit>
#include <string_view>

namespace nimbridge {

constexpr bool isDigit(char32_t c)
{
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isSpace(char32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Lowers the ASCII letters and leaves the rest.
std::string lowerCase(std::string_view text);
void appendUtf8(std::string& text, char32_t c);

/// Whether `^` after a number is a power, as in a list of heaps, or something else, as in an expression.
enum class Caret : std::uint8_t { Power, Other };

/// A cursor over UTF-8 text, for every parser. It shows full-width forms, unusual spaces and typographic minus
/// signs as their ASCII twins. It does not apply NFKC, which would read 10⁹ as 109.
class Scanner {
public:
    /// What `peek` gives at the end of the text. No character has this value.
    static constexpr char32_t end = 0x110000;

    explicit Scanner(std::string_view text) : m_text(text) {}

    bool atEnd() const { return m_offset >= m_text.size(); }
    std::size_t offset() const { return m_offset; }
    void seek(std::size_t offset) { m_offset = offset; }
    /// Drops the text from this offset on.
    void endAt(std::size_t offset) { m_text = m_text.substr(0, offset); }
    std::string_view rest() const { return m_text.substr(m_offset); }
    std::string_view since(std::size_t start) const { return m_text.substr(start, m_offset - start); }

    char32_t peek() const
    {
        if (atEnd())
            return end;
        const auto byte = static_cast<unsigned char>(m_text[m_offset]);
        return byte < 0x80 ? byte : peekWide();
    }

    /// Passes no more bytes than the first announces, so that a stray one is never lost unseen.
    void advance()
    {
        int left = atEnd() ? 0 : std::countl_one(static_cast<unsigned char>(m_text[m_offset]));
        do
            ++m_offset;
        while (--left > 0 && !atEnd() && isContinuation(m_text[m_offset]));
    }

    /// Passes `c`, or `symbol`, if it comes next.
    bool take(char32_t c)
    {
        if (peek() != c)
            return false;
        advance();
        return true;
    }

    bool take(std::u32string_view symbol);

    void skipSpace()
    {
        while (isSpace(peek()))
            advance();
    }

    /// Passes spaces and then `c`, or fails with what stands there instead.
    Status expect(char c);

    /// Passes a run of ASCII letters, digits and underscores that starts with a letter, and gives it in lower case.
    /// No keyword is long, so of a long run only the start is given.
    std::string word();
    /// Passes `keyword`, in any case, if it is the next word.
    bool takeWord(std::string_view keyword);
    /// Passes a whole number from 0 to `most`, written as 12, 1e9, 10⁹ or, if the caret allows, 10^9.
    Result<Number> number(Number most, Caret caret = Caret::Power);

    /// Linear in the offset, so it is for errors only.
    TextPlace placeOf(std::size_t offset) const;
    TextPlace place() const { return placeOf(m_offset); }
    /// The next word or sign, to quote in an error.
    std::string_view upcoming() const;
    Failed fail(Message message) const { return badInput(std::move(message), place()); }
    Failed failAt(std::size_t offset, Message message) const { return badInput(std::move(message), placeOf(offset)); }

private:
    static bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
    char32_t peekWide() const;

    std::string_view m_text;
    std::size_t m_offset = 0;
};

} // namespace nimbridge
