#include "core/teach/lesson_writer.h"

#include "core/play/board_text.h"
#include "core/teach/lesson_block.h"

#include <algorithm>

namespace nimbridge {
namespace {

enum class Fences : std::uint8_t { AsText, AsTyped };

std::string withLineEnds(std::string_view text, std::string_view lineEnd)
{
    return join(linesOf(text), lineEnd, [](const LessonLine& line) { return line.text; }).append(lineEnd);
}

std::string asSection(std::string text)
{
    trimBlankLines(text);
    return text.empty() ? text : text + "\n\n";
}

/// From this place on, nothing opens a comment.
void escapeComments(std::string& line, std::size_t at)
{
    for (; (at = line.find("<!--", at)) != line.npos; at += 2) {
        const std::size_t backslashes = at - (std::string_view(line).substr(0, at).find_last_not_of('\\') + 1);
        line.insert(at, 1 - backslashes % 2, '\\');
    }
}

std::string headingLine(const std::string& signs, std::string_view heading)
{
    std::string words = join(linesOf(trimmed(heading)), " ", [](const LessonLine& line) { return line.text; });
    escapeComments(words, 0);
    // A closing sign keeps one of the heading's own from being taken for that.
    return signs + " " + (words.empty() ? "…" : words) + (words.ends_with('#') ? " #" : "") + "\n\n";
}

std::string withSafeLines(std::string_view typed, Fences fences)
{
    const std::string visible = withoutComments(typed);
    const std::vector<LessonLine> seen = linesOf(visible);
    std::vector<std::string> lines;
    for (const LessonLine& line : linesOf(typed))
        lines.emplace_back(line.text);
    for (std::size_t i = 0; i < std::min(seen.size(), lines.size()); ++i) {
        const LineOpening opening(seen[i].text);
        if (opening.isHeading(2)) {
            lines[i].insert(lines[i].find("##"), "#");
        } else if (trimmed(seen[i].text).starts_with("<!--")) {
            escapeComments(lines[i], lines[i].size() - seen[i].text.substr(seen[i].text.find("<!--")).size());
        } else if (opening.isFence()) {
            std::size_t end = i + 1;
            while (end < seen.size() && !LineOpening(seen[end].text).ends(opening))
                ++end;
            const std::string fence(opening.length, opening.sign);
            if (fences == Fences::AsText &&
                blockKindOf(opening, LessonLines(seen).subspan(i + 1, end - i - 1)) != BlockKind::Code)
                lines[i] = fence + "text";
            lines.resize(std::max(lines.size(), end + 1));
            lines[end] = fence;
            i = end;
        }
    }
    return join(lines, "\n");
}

/// Markdown that can neither end its page nor reach into the next.
std::string confined(std::string typed, Fences fences)
{
    std::string text = withSafeLines(typed, fences);
    if (text.find("<!--") == text.npos)
        return text;
    // Comments and fences can hide each other's ends. Where that goes wrong, the comments become text.
    const auto trial = parseLesson("# -\n## -\n" + text + "\n\n## end\n```slide\nshow: title\n```\n-->");
    if (trial && trial->pages.size() == 2 && trial->pages[1].shape == Lesson::Page::Shape::Title &&
        trial->pages[1].text == "-->" &&
        (fences == Fences::AsTyped ||
         (!trial->pages[0].fault && !trial->pages[0].block && trial->pages[0].shape == Lesson::Page::Shape::Board)))
        return text;
    escapeComments(typed, 0);
    return withSafeLines(typed, fences);
}

class BlockWriter {
public:
    /// Further lines are indented so far that none can be a fence.
    void put(std::string_view key, std::string_view value)
    {
        if (!trimmed(value).empty())
            m_text +=
                toText(key) + ": " +
                join(linesOf(trimmed(value)), "\n    ", [](const LessonLine& line) { return trimmed(line.text); }) +
                "\n";
    }

    void putView(const LessonBlock& block)
    {
        put("position", block.document.start->text());
        put("played", movesText(block.document));
        put("shown", block.document.cursor < block.document.plies.size() ? toText(block.document.cursor) : "");
        put("view", block.showsStates ? "states" : block.panes ? viewKeys[static_cast<std::size_t>(*block.panes)] : "");
        put("layers", join(block.layers, ", ", [](const auto& layer) {
                return (layer.second ? "" : "no ") + toText(layerKeys[static_cast<std::size_t>(layer.first)]);
            }));
        put("method", block.document.isElementary ? "elementary" : "");
        put("caption", block.caption);
    }

    void putTask(const LessonBlock& block)
    {
        if (!block.ask) {
            put("show", showKeys[static_cast<std::size_t>(block.show)]);
            put("explanation", block.explanationName.empty() && block.explanation > 0 ? toText(block.explanation + 1)
                                                                                      : block.explanationName);
            put("reply", block.holdsReply ? "held" : "");
            put("step", block.step ? toText(*block.step + 1) : "");
        } else {
            put("ask", askKeys[static_cast<std::size_t>(*block.ask)]);
            put("text", block.text);
            put("family", block.puzzle.family);
            put("property", block.puzzle.property);
            for (const std::string& line : block.puzzle.lines)
                put("line", line);
            for (const std::string& hint : block.hints)
                put("hint", hint);
            put("answer", needsPuzzle(*block.ask) ? block.puzzle.answer : "");
            put("why", block.puzzle.why);
        }
        for (const auto& [key, claim] : {std::pair{"outcome", block.outcome},
                                         {"value", block.value},
                                         {"count", block.count},
                                         {"moves", block.moves}})
            put(block.ask ? "answer" : key, claim ? claim->text : "");
    }

    void putDrawing(const Document& document)
    {
        for (const Annotation& annotation : document.annotations)
            put("mark", textOf(annotation, *document.start));
        for (const auto& [term, places] : document.layout)
            put("places", places->empty() ? "" : placesText(document, term));
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

std::string blockText(const Lesson::Page& page)
{
    BlockWriter writer;
    if (page.block) {
        writer.putView(*page.block);
        writer.putTask(*page.block);
    } else if (page.shape != Lesson::Page::Shape::Board || page.isGradual || !trimmed(page.notes).empty()) {
        writer.put("show", shapeKeys[static_cast<std::size_t>(page.shape)]);
    }
    writer.put("appear", page.isGradual ? "paragraphs" : "");
    for (const LessonLine& line : linesOf(page.notes))
        writer.put("notes", line.text);
    if (page.block)
        writer.putDrawing(page.block->document);
    const std::string name = !page.block ? "slide" : page.block->ask ? "exercise" : "position";
    return writer.text().empty() ? "" : "```" + name + "\n" + writer.text() + "```";
}

} // namespace

std::string_view lineEndOf(const Lesson& lesson)
{
    return lesson.head.ends_with("\r\n") ? "\r\n" : "\n";
}

std::string textOf(const Lesson& lesson)
{
    std::string text = lesson.head;
    for (const Lesson::Page& page : lesson.pages)
        text.append(text.ends_with('\n') || text.ends_with('\r') ? "" : lineEndOf(lesson)).append(page.source);
    return text;
}

void rewrite(Lesson::Page& page, std::string_view lineEnd)
{
    const std::string heading = headingLine("##", page.heading);
    if (page.fault) {
        page.source = withLineEnds(heading + asSection(confined(page.typed, Fences::AsTyped)), lineEnd);
        if (auto read = parseLesson("# -\n" + page.source); read && read->pages.size() == 1)
            page = std::move(read->pages.front());
        return;
    }
    if (page.block)
        page.block->isInherited = false;
    const std::string text = confined(page.typed, Fences::AsText);
    page.text = withoutComments(text);
    trimBlankLines(page.text);
    page.source = withLineEnds(heading + asSection(text) + asSection(blockText(page)), lineEnd);
}

void rewriteHead(Lesson& lesson, const std::string& title, const std::optional<std::string>& summary)
{
    const std::string visible = withoutComments(lesson.head);
    const std::vector<LessonLine> lines = linesOf(visible);
    const auto old = std::ranges::find_if(lines, [&](const LessonLine& line) {
        return LineOpening(line.text).isHeading(1) &&
               LineOpening(line.text).heading() == LineOpening(headingLine("#", lesson.title)).heading();
    });
    const Number titleLine = old == lines.end() ? 0 : old->number;
    std::string before;
    std::string after;
    for (const auto& [text, number] : linesOf(lesson.head)) {
        if (number != titleLine)
            (number < titleLine ? before : after).append(text).append("\n");
    }
    trimBlankLines(after);
    lesson.title = title;
    lesson.summary = summary.value_or(lesson.summary);
    lesson.head =
        withLineEnds(before + headingLine("#", title) + asSection(summary ? confined(*summary, Fences::AsText) : after),
                     lineEndOf(lesson));
}

} // namespace nimbridge
