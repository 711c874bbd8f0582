#include "core/base/scanner.h"

#include "core/base/checked.h"
#include "core/base/phrases.h"

#include <algorithm>
#include <array>
#include <bit>

namespace nimbridge {
namespace {

char32_t asciiTwin(char32_t c)
{
    if (c >= U'！' && c <= U'～')
        return c - U'！' + U'!';
    const bool isOddSpace = c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 || c == 0xFEFF;
    if (isOddSpace)
        return ' ';
    if (c == U'、')
        return ',';
    return c == U'−' ? '-' : c;
}

/// The value of `c` among ten digits, or 10 if it is none of them.
std::size_t digitIn(std::u32string_view digits, char32_t c)
{
    // Only the raised digits have codes out of order, and none of them is ASCII.
    const std::size_t at = c < 0x80 ? c - digits.front() : digits.find(c);
    return std::min(at, digits.size());
}

constexpr std::u32string_view plainDigits = U"0123456789";
constexpr std::u32string_view raisedDigits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

Checked times(Checked a, Checked b)
{
    return a && b ? checkedProduct(*a, *b) : Checked();
}

Checked readDigits(Scanner& scanner, std::u32string_view digits, Checked value = 0)
{
    for (std::size_t digit = 0; (digit = digitIn(digits, scanner.peek())) < digits.size(); scanner.advance()) {
        const Checked tens = times(value, 10);
        value = tens ? checkedSum(*tens, static_cast<Number>(digit)) : tens;
    }
    return value;
}

Checked power(Checked base, Checked exponent)
{
    Checked value = 1;
    // After 64 factors any base but 0 and 1 has overflowed, and those two no longer change.
    for (Number i = 0; i < std::min<Number>(exponent.value_or(64), 64); ++i)
        value = times(value, base);
    return value;
}

/// Passes `sign` only if a digit follows it.
bool takeBeforeDigit(Scanner& scanner, std::u32string_view sign)
{
    Scanner ahead = scanner;
    if (!ahead.take(sign) || !isDigit(ahead.peek()))
        return false;
    scanner = ahead;
    return true;
}

bool takeExponentSign(Scanner& scanner)
{
    return isLetter(scanner.peek()) && std::ranges::any_of(std::array<std::u32string_view, 4>{U"e", U"E", U"e+", U"E+"},
                                                           [&](auto sign) { return takeBeforeDigit(scanner, sign); });
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return lowered;
}

char32_t Scanner::peekWide() const
{
    const auto lead = static_cast<unsigned char>(m_text[m_offset]);
    const int length = std::countl_one(lead);
    constexpr char32_t replacement = 0xFFFD;
    if (length < 2 || length > 4 || m_offset + length > m_text.size())
        return replacement;
    char32_t c = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (!isContinuation(m_text[m_offset + i]))
            return replacement;
        c = c << 6 | (static_cast<unsigned char>(m_text[m_offset + i]) & 0x3FU);
    }
    return c < 0x80 || c >= end ? replacement : asciiTwin(c);
}

bool Scanner::take(std::u32string_view symbol)
{
    const std::size_t start = m_offset;
    if (std::ranges::all_of(symbol, [this](char32_t c) { return take(c); }))
        return true;
    m_offset = start;
    return false;
}

Status Scanner::expect(char c)
{
    skipSpace();
    if (take(static_cast<char32_t>(c)))
        return {};
    const std::string_view wanted(&c, 1);
    return fail(atEnd() ? Message(BasePhrase::ExpectedAtEnd, wanted)
                        : Message(BasePhrase::Expected, wanted, upcoming()));
}

std::string Scanner::word()
{
    constexpr std::size_t longest = 200;
    std::string letters;
    for (char32_t c = peek();
         letters.size() < longest && (isLetter(c) || (!letters.empty() && (isDigit(c) || c == '_'))); c = peek()) {
        letters += static_cast<char>(c);
        advance();
    }
    return lowerCase(letters);
}

bool Scanner::takeWord(std::string_view keyword)
{
    const std::size_t start = m_offset;
    if (word() == keyword)
        return true;
    m_offset = start;
    return false;
}

Result<Number> Scanner::number(Number most, Caret caret)
{
    const std::size_t start = m_offset;
    if (takeBeforeDigit(*this, U"-"))
        return failAt(start, BasePhrase::NegativeNumber);
    if (!isDigit(peek()))
        return fail(atEnd() ? Message(BasePhrase::ExpectedNumberAtEnd)
                            : Message(BasePhrase::ExpectedNumber, upcoming()));

    Checked value = readDigits(*this, plainDigits);
    Number decimals = 0;
    if (takeBeforeDigit(*this, U".")) {
        for (Scanner ahead = *this; isDigit(ahead.peek()); ahead.advance())
            ++decimals;
        value = readDigits(*this, plainDigits, value);
    }
    if (takeExponentSign(*this)) {
        const Number exponent = readDigits(*this, plainDigits).value_or(decimals + 64);
        if (exponent < decimals)
            return failAt(start, {BasePhrase::FractionalNumber, since(start)});
        value = times(value, power(10, exponent - decimals));
    } else if (decimals > 0) {
        return failAt(start, {BasePhrase::FractionalNumber, since(start)});
    } else if (digitIn(raisedDigits, peek()) < raisedDigits.size()) {
        value = power(value, readDigits(*this, raisedDigits));
    } else if (caret == Caret::Power && (takeBeforeDigit(*this, U"^") || takeBeforeDigit(*this, U"**"))) {
        value = power(value, readDigits(*this, plainDigits));
    }
    if (!value || *value > most) {
        Scanner written(since(start));
        return failAt(start, {BasePhrase::NumberTooLarge, written.upcoming(), most});
    }
    return *value;
}

TextPlace Scanner::placeOf(std::size_t offset) const
{
    TextPlace place;
    for (std::size_t i = 0; i < std::min(offset, m_text.size()); ++i) {
        const bool endsLine = m_text[i] == '\n' || (m_text[i] == '\r' && m_text.substr(i + 1, 1) != "\n");
        if (endsLine)
            place = {place.line + 1, 1};
        else if (!isContinuation(m_text[i]))
            ++place.column;
    }
    return place;
}

std::string_view Scanner::upcoming() const
{
    constexpr int longest = 30;
    const auto inWord = [](char32_t c) {
        return c != end && (isLetter(c) || isDigit(c) || c == '_' || c == '^' || c >= 0x80);
    };
    Scanner ahead = *this;
    const bool isWord = inWord(peek());
    if (!atEnd())
        ahead.advance();
    for (int length = 1; isWord && length < longest && inWord(ahead.peek()); ++length)
        ahead.advance();
    return ahead.since(m_offset);
}

void appendUtf8(std::string& text, char32_t c)
{
    constexpr std::array<std::uint32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    const int extra = (c >= 0x80 ? 1 : 0) + (c >= 0x800 ? 1 : 0) + (c >= 0x10000 ? 1 : 0);
    text += static_cast<char>(leads[extra] | c >> (6 * extra));
    for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80U | (c >> shift & 0x3FU));
}

} // namespace nimbridge
