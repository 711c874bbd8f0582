#include "core/teach/markdown_lines.h"

#include <optional>

namespace nimbridge {
namespace {

/// Where a comment or a span of code that opens here ends, or npos. Only a comment that starts a line outlasts its
/// paragraph.
std::size_t endOfSpan(std::string_view text, std::size_t at, std::string_view closing, bool startsLine)
{
    // A paragraph is not this long, and a search from every sign to the end of the text would be slow.
    constexpr std::size_t longestParagraph = 5000;
    const std::size_t end = text.substr(0, startsLine ? text.npos : at + longestParagraph).find(closing, at);
    const std::vector<LessonLine> lines = linesOf(text.substr(at, startsLine || end == text.npos ? 0 : end - at + 1));
    const auto endsParagraph = [](const LessonLine& line) {
        return line.number > 1 && (trimmed(line.text).empty() || LineOpening(line.text).isFence());
    };
    return end == text.npos || std::ranges::any_of(lines, endsParagraph) ? text.npos : end + closing.size();
}

} // namespace

std::vector<LessonLine> linesOf(std::string_view text)
{
    std::vector<LessonLine> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back({text.substr(0, end), std::ssize(lines) + 1});
        text.remove_prefix(end);
        // A CRLF file that was converted again ends its lines with CR CR LF.
        text.remove_prefix(text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    }
    return lines;
}

std::string_view trimmed(std::string_view text)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    std::size_t end = start;
    while (!scanner.atEnd()) {
        scanner.advance();
        end = scanner.offset();
        scanner.skipSpace();
    }
    return text.substr(start, end - start);
}

std::string withoutComments(std::string_view text)
{
    std::string kept;
    std::size_t copied = 0;
    std::size_t at = 0;
    std::optional<LineOpening> fence;
    for (const LessonLine& line : linesOf(text.find("-->") == text.npos ? "" : text)) {
        const std::size_t start = line.text.data() - text.data();
        if (const LineOpening opening(line.text); at <= start && (fence || opening.isFence())) {
            fence = !fence ? opening : opening.closes(*fence) ? std::nullopt : fence;
            continue;
        }
        for (at = std::max(at, start); at < start + line.text.size();) {
            const std::size_t ticks = std::min(text.find_first_not_of('`', at), text.size()) - at;
            const bool opens = text.substr(at).starts_with("<!--");
            const std::size_t end =
                opens       ? endOfSpan(text, at + 2, "-->", trimmed(text.substr(start, at - start)).empty())
                : ticks > 0 ? endOfSpan(text, at + ticks, text.substr(at, ticks), false)
                            : text.npos;
            if (opens && end != text.npos) {
                kept += text.substr(copied, at - copied);
                std::ranges::copy_if(text.substr(at, end - at), std::back_inserter(kept),
                                     [](char c) { return c == '\n' || c == '\r'; });
                copied = end;
            }
            at = end != text.npos ? end : at + (text[at] == '\\' ? 2 : std::max<std::size_t>(ticks, 1));
        }
    }
    return kept.append(text.substr(copied));
}

void trimBlankLines(std::string& text)
{
    text.erase(text.find_last_not_of(" \t\n") + 1);
    text.erase(0, text.find_first_not_of('\n'));
}

} // namespace nimbridge
