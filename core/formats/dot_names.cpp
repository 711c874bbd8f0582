#include "core/formats/dot_names.h"

#include "core/formats/phrases.h"

#include <array>
#include <charconv>

namespace nimbridge {
namespace {

bool isNameCharacter(char32_t c)
{
    const bool isSign = c == Scanner::end || c == U'→' || c == U'“' || c == U'”' || c == U'—' || c == U'–';
    return isLetter(c) || isDigit(c) || c == '_' || (c >= 0x80 && !isSign);
}

bool startsNumeral(std::string_view text)
{
    for (const char prefix : {'-', '.'}) {
        if (text.starts_with(prefix))
            text.remove_prefix(1);
    }
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

Result<DotName> readNumeral(Scanner& scanner)
{
    const std::size_t start = scanner.offset();
    scanner.take('-');
    for (bool seenPoint = false; isDigit(scanner.peek()) || (!seenPoint && scanner.peek() == '.'); scanner.advance())
        seenPoint = seenPoint || scanner.peek() == '.';
    if (!isNameCharacter(scanner.peek()) && scanner.peek() != '.')
        return DotName{std::string(scanner.since(start))};
    // Graphviz would make two vertices of `2a`, which nobody means.
    while (isNameCharacter(scanner.peek()) || scanner.peek() == '.')
        scanner.advance();
    return scanner.failAt(start, {DotPhrase::NumberThenLetters, scanner.since(start)});
}

Status appendQuoted(Scanner& scanner, std::string& text)
{
    const std::size_t start = scanner.offset();
    const std::string_view closing = scanner.peek() == U'“' ? "”" : scanner.rest().starts_with('"') ? "\"" : "＂";
    scanner.advance();
    std::string_view rest = scanner.rest();
    while (!rest.starts_with(closing)) {
        if (rest.empty())
            return scanner.failAt(start, DotPhrase::UnclosedQuote);
        std::size_t length = 1;
        if (rest.starts_with("\\\n") || rest.starts_with("\\\r")) {
            length = rest.starts_with("\\\r\n") ? 3 : 2;
        } else if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
            length = 2;
            text += rest[1] == '"' ? "\"" : "\\\\";
        } else if (!rest.starts_with("\r\n")) {
            text += rest.front();
        }
        rest.remove_prefix(length);
    }
    scanner.seek(scanner.offset() + scanner.rest().size() - rest.size() + closing.size());
    return {};
}

bool startsQuote(const Scanner& scanner)
{
    return scanner.peek() == '"' || scanner.peek() == U'“';
}

Result<DotName> readQuoted(Scanner& scanner)
{
    DotName name{{}, DotName::Form::Quoted};
    for (;;) {
        RETURN_IF_FAILED(appendQuoted(scanner, name.text));
        // "a" + "b" is one name.
        Scanner ahead = scanner;
        if (!skipDotSpace(ahead) || !ahead.take('+') || !skipDotSpace(ahead) || !startsQuote(ahead))
            return name;
        scanner = ahead;
    }
}

Result<DotName> readHtml(Scanner& scanner)
{
    const std::string_view rest = scanner.rest();
    Number depth = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        depth += rest[i] == '<' ? 1 : 0;
        if (rest[i] == '>' && --depth == 0) {
            scanner.seek(scanner.offset() + i + 1);
            return DotName{std::string(rest.substr(1, i - 1)), DotName::Form::Html};
        }
    }
    return scanner.fail(DotPhrase::UnclosedHtml);
}

void appendUtf8(std::string& text, std::uint32_t c)
{
    constexpr std::array<std::uint32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    const int extra = (c >= 0x80 ? 1 : 0) + (c >= 0x800 ? 1 : 0) + (c >= 0x10000 ? 1 : 0);
    text += static_cast<char>(leads[extra] | c >> (6 * extra));
    for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80U | (c >> shift & 0x3FU));
}

/// Appends the character that `&name;` stands for. False if it is not one that we know.
bool appendEntity(std::string& text, std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, char>, 6> named{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}, {"nbsp", ' '}}};
    for (const auto& [known, c] : named) {
        if (name == known) {
            text += c;
            return true;
        }
    }
    const bool isHex = name.starts_with("#x");
    std::uint32_t code = 0;
    if (name.starts_with('#'))
        std::from_chars(name.data() + (isHex ? 2 : 1), name.data() + name.size(), code, isHex ? 16 : 10);
    if (code < ' ' || code >= Scanner::end || (code >= 0xD800 && code < 0xE000))
        return false;
    appendUtf8(text, code);
    return true;
}

std::string withoutMarkup(std::string_view html)
{
    constexpr std::size_t longestEntity = 10;
    std::string text;
    for (std::size_t i = 0; i < html.size(); ++i) {
        const std::size_t entityEnd = html[i] == '&' ? html.substr(i, longestEntity).find(';') : std::string_view::npos;
        if (html[i] == '<') {
            if (lowerCase(html.substr(i, 3)) == "<br")
                text += '\n';
            i = std::min(html.find('>', i), html.size());
        } else if (entityEnd != std::string_view::npos && appendEntity(text, html.substr(i + 1, entityEnd - 1))) {
            i += entityEnd;
        } else if (!isSpace(static_cast<unsigned char>(html[i]))) {
            text += html[i];
        } else if (!text.empty() && text.back() != ' ') {
            text += ' ';
        }
    }
    return text.ends_with(' ') ? text.substr(0, text.size() - 1) : text;
}

} // namespace

bool DotName::is(std::string_view keyword) const
{
    return form == Form::Bare && text.size() == keyword.size() && lowerCase(text) == keyword;
}

std::string DotName::asLabel(std::string_view vertexName) const
{
    if (form == Form::Html)
        return withoutMarkup(text);
    if (text.find('\\') == std::string::npos)
        return text;
    std::string label;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char escaped = text[i] == '\\' && i + 1 < text.size() ? text[i + 1] : '\0';
        if (escaped == 'N')
            label += vertexName;
        else if (escaped == 'n' || escaped == 'l' || escaped == 'r')
            label += '\n';
        else
            label += text[i];
        if (escaped != '\0' && std::string_view("Nnlr\\").find(escaped) != std::string_view::npos)
            ++i;
    }
    return label;
}

std::size_t DotName::mostLabelBytes(std::string_view vertexName) const
{
    std::size_t bytes = text.size();
    for (std::size_t at = text.find("\\N"); at != std::string::npos; at = text.find("\\N", at + 2))
        bytes += vertexName.size();
    return bytes;
}

Status skipDotSpace(Scanner& scanner)
{
    for (;;) {
        scanner.skipSpace();
        if (scanner.peek() != '/' && scanner.peek() != '#')
            return {};
        const std::string_view rest = scanner.rest();
        if (rest.starts_with("//") || rest.starts_with('#')) {
            scanner.seek(scanner.offset() + std::min(rest.find_first_of("\r\n"), rest.size()));
        } else if (rest.starts_with("/*")) {
            const std::size_t end = rest.find("*/", 2);
            if (end == std::string_view::npos)
                return scanner.fail(DotPhrase::UnclosedComment);
            scanner.seek(scanner.offset() + end + 2);
        } else {
            return {};
        }
    }
}

Result<DotName> readDotName(Scanner& scanner)
{
    if (startsQuote(scanner))
        return readQuoted(scanner);
    if (scanner.rest().starts_with('<'))
        return readHtml(scanner);
    if (startsNumeral(scanner.rest()))
        return readNumeral(scanner);
    const std::size_t start = scanner.offset();
    while (isNameCharacter(scanner.peek()))
        scanner.advance();
    if (scanner.offset() == start)
        return scanner.fail(scanner.atEnd() ? Message(DotPhrase::UnclosedBrace)
                                            : Message(DotPhrase::ExpectedName, scanner.upcoming()));
    return DotName{std::string(scanner.since(start))};
}

} // namespace nimbridge
