#include "core/formats/kernels/plain_edges.h"

#include "core/base/scanner.h"
#include "core/formats/dot_writer.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

constexpr auto nameBytes = [] {
    std::array<bool, 256> table{};
    for (char32_t byte = 0; byte < table.size(); ++byte) {
        // In UTF-8 these four start all the odd spaces, quotation marks, arrows and full-width signs.
        const bool mayStartSign = byte == 0xC2 || byte == 0xE2 || byte == 0xE3 || byte == 0xEF;
        table[byte] = isLetter(byte) || isDigit(byte) || byte == '_' || (byte >= 0x80 && !mayStartSign);
    }
    return table;
}();

bool isNameByte(char byte)
{
    return nameBytes[static_cast<unsigned char>(byte)];
}

template <class Test>
std::string_view takeWhile(std::string_view& text, Test test)
{
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, test));
    text.remove_prefix(taken.size());
    return taken;
}

bool take(std::string_view& text, std::string_view prefix)
{
    const bool isThere = text.starts_with(prefix);
    text.remove_prefix(isThere ? prefix.size() : 0);
    return isThere;
}

std::string_view takeName(std::string_view& text)
{
    return takeWhile(text, [](char c) { return isNameByte(c); });
}

bool takeSeparator(std::string_view& text, Separator separator)
{
    if (separator == Separator::Space)
        return !takeWhile(text, [](char c) { return c == ' ' || c == '\t'; }).empty();
    const auto isPadding = [](char c) { return c == ' '; };
    takeWhile(text, isPadding);
    const bool isThere = separator == Separator::Arrow
                             ? take(text, "->") || take(text, "--")
                             : take(text, std::string_view(" \t;,|").substr(static_cast<std::size_t>(separator), 1));
    takeWhile(text, isPadding);
    return isThere;
}

/// Passes the spaces after the name too. Empty if it is not plain.
std::string_view takeDotName(std::string_view& text)
{
    std::string_view name;
    if (take(text, "\"")) {
        name = takeWhile(text, [](char c) { return c != '"' && c != '&' && c != '\\' && c != '\r' && c != '\n'; });
        if (!take(text, "\""))
            return {};
    } else {
        name = takeName(text);
        const auto isNumeral = [](char c) { return c >= '0' && c <= '9'; };
        if (name.empty() || (isNumeral(name.front()) ? !std::ranges::all_of(name, isNumeral) : isDotKeyword(name)))
            return {};
    }
    takeWhile(text, [](char c) { return isSpace(static_cast<unsigned char>(c)); });
    return name;
}

} // namespace

std::optional<NamedEdge> plainRow(std::string_view row, Separator separator)
{
    const std::string_view from = takeName(row);
    if (from.empty() || !takeSeparator(row, separator))
        return std::nullopt;
    const std::string_view to = takeName(row);
    return to.empty() || !row.empty() ? std::nullopt : std::optional(NamedEdge{from, to});
}

std::optional<NamedEdge> takePlainStatement(std::string_view& text, Directedness directedness)
{
    std::string_view rest = text;
    const std::string_view from = takeDotName(rest);
    if (from.empty() || !take(rest, directedness == Directedness::Directed ? "->" : "--"))
        return std::nullopt;
    takeWhile(rest, [](char c) { return c == ' '; });
    const std::string_view to = takeDotName(rest);
    if (to.empty() || rest.empty() || (rest[0] != ';' && rest[0] != '}' && rest[0] != '"' && !isNameByte(rest[0])))
        return std::nullopt;
    text = rest;
    return NamedEdge{from, to};
}

} // namespace nimbridge
