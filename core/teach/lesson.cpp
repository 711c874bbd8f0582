#include "core/teach/lesson.h"

#include "core/base/scanner.h"
#include "core/teach/lesson_block.h"
#include "core/teach/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

using enum LessonPhrase;
using Lines = std::span<const LessonLine>;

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

/// A run of one sign that starts a line, as in a heading or a fence, and what follows it.
struct Opening {
    char sign = 0;
    std::size_t length = 0;
    std::string_view rest;

    explicit Opening(std::string_view line)
    {
        // Four spaces make a line code.
        const std::string_view text = line.starts_with("    ") ? std::string_view() : trimmed(line);
        sign = text.empty() ? '\0' : text.front();
        length = std::min(text.find_first_not_of(sign), text.size());
        rest = text.substr(length);
    }

    bool isFence() const { return length >= 3 && (sign == '~' || (sign == '`' && rest.find('`') == rest.npos)); }
    bool closes(const Opening& fence) const { return sign == fence.sign && length >= fence.length && rest.empty(); }
    bool isHeading(std::size_t level) const { return sign == '#' && length == level && isSpace(Scanner(rest).peek()); }

    std::string heading() const
    {
        const std::size_t last = rest.find_last_not_of('#');
        return std::string(trimmed(rest[last] == ' ' ? rest.substr(0, last) : rest));
    }
};

/// Where a comment or a span of code that opens here ends, or npos. Only a comment that starts a line outlasts its
/// paragraph.
std::size_t endOfSpan(std::string_view text, std::size_t at, std::string_view closing, bool startsLine)
{
    // A paragraph is not this long, and a search from every sign to the end of the text would be slow.
    constexpr std::size_t longestParagraph = 5000;
    const std::size_t end = text.substr(0, startsLine ? text.npos : at + longestParagraph).find(closing, at);
    const std::vector<LessonLine> lines = linesOf(text.substr(at, startsLine || end == text.npos ? 0 : end - at + 1));
    const auto endsParagraph = [](const LessonLine& line) {
        return line.number > 1 && (trimmed(line.text).empty() || Opening(line.text).isFence());
    };
    return end == text.npos || std::ranges::any_of(lines, endsParagraph) ? text.npos : end + closing.size();
}

/// Takes out HTML comments, but not from code. Every line keeps its number.
std::string withoutComments(std::string_view text)
{
    std::string kept;
    std::size_t copied = 0;
    std::size_t at = 0;
    std::optional<Opening> fence;
    for (const LessonLine& line : linesOf(text.find("-->") == text.npos ? "" : text)) {
        const std::size_t start = line.text.data() - text.data();
        if (const Opening opening(line.text); at <= start && (fence || opening.isFence())) {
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

/// Drops blank lines, and the front matter that some editors add.
Lines fromFirstWords(Lines lines)
{
    const auto hasWords = [](const LessonLine& line) { return !trimmed(line.text).empty(); };
    const auto isRule = [](const LessonLine& line) { return trimmed(line.text) == "---"; };
    auto first = std::ranges::find_if(lines, hasWords);
    if (first != lines.end() && isRule(*first)) {
        if (const auto end = std::find_if(first + 1, lines.end(), isRule); end != lines.end())
            first = std::find_if(end + 1, lines.end(), hasWords);
    }
    return {first, lines.end()};
}

std::string& textInProgress(Lesson& lesson)
{
    return lesson.pages.empty() ? lesson.summary : lesson.pages.back().text;
}

/// `fenced` runs from one fence to the other.
Status readFenced(Lines fenced, Lesson& lesson)
{
    const TextPlace place{fenced.front().number};
    const std::string name = lowerCase(trimmed(Opening(fenced.front().text).rest));
    const Lines inside = fenced.subspan(1, fenced.size() - 2);
    if (name != "position" && name != "exercise") {
        const auto namesPosition = [](const LessonLine& line) { return line.text.starts_with("position:"); };
        if (name != "text" && std::ranges::any_of(inside, namesPosition))
            return badInput(UnknownBlock, place);
        for (const LessonLine& line : fenced)
            textInProgress(lesson).append(line.text).append("\n");
        return {};
    }
    if (lesson.pages.empty())
        return badInput(BlockBeforePage, place);
    if (lesson.pages.back().block)
        return badInput(SecondBlock, place);
    TRY_VALUE(block, parseBlock(name == "position" ? BlockKind::Position : BlockKind::Exercise, place.line, inside));
    block.text = withoutComments(block.text);
    std::ranges::transform(block.hints, block.hints.begin(), withoutComments);
    lesson.pages.back().block = std::move(block);
    lesson.pages.back().text += '\n';
    return {};
}

void trimBlankLines(std::string& text)
{
    text.erase(text.find_last_not_of(" \t\n") + 1);
    text.erase(0, text.find_first_not_of('\n'));
}

} // namespace

Result<Lesson> parseLesson(std::string_view text)
{
    const std::string visible = withoutComments(text);
    const std::vector<LessonLine> all = linesOf(visible);
    const Lines lines = fromFirstWords(all);
    if (lines.empty() || !Opening(lines.front().text).isHeading(1))
        return badInput(NeedsTitle, TextPlace{lines.empty() ? 1 : lines.front().number});
    Lesson lesson{Opening(lines.front().text).heading()};
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
        const Opening opening(line->text);
        if (opening.isHeading(2)) {
            lesson.pages.push_back({opening.heading()});
        } else if (opening.isFence()) {
            const auto end = std::find_if(line + 1, lines.end(), [&](const LessonLine& later) {
                const Opening next(later.text);
                return next.isFence() && next.sign == opening.sign && next.length >= opening.length;
            });
            if (end == lines.end() || !Opening(end->text).closes(opening))
                return badInput(UnclosedBlock, TextPlace{line->number});
            RETURN_IF_FAILED(readFenced({line, end + 1}, lesson));
            line = end;
        } else {
            textInProgress(lesson).append(line->text).append("\n");
        }
    }
    if (lesson.pages.empty())
        return badInput(NeedsPage, TextPlace{lines.back().number});
    trimBlankLines(lesson.summary);
    for (Lesson::Page& page : lesson.pages)
        trimBlankLines(page.text);
    return lesson;
}

} // namespace nimbridge
