#include "core/teach/lesson.h"

#include "core/teach/lesson_block.h"
#include "core/teach/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// Drops blank lines, and the front matter that some editors add.
LessonLines fromFirstWords(LessonLines lines)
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

class LessonParser {
public:
    explicit LessonParser(std::string_view text) : m_text(text), m_raw(linesOf(text)), m_visible(withoutComments(text))
    {}

    Result<Lesson> parse()
    {
        const std::vector<LessonLine> all = linesOf(m_visible);
        const LessonLines lines = fromFirstWords(all);
        if (lines.empty() || !LineOpening(lines.front().text).isHeading(1))
            return badInput(LessonPhrase::NeedsTitle, TextPlace{lines.empty() ? 1 : lines.front().number});
        m_page.heading = LineOpening(lines.front().text).heading();
        for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
            const LineOpening opening(line->text);
            if (opening.isHeading(2)) {
                RETURN_IF_FAILED(finishPage(line->number));
                m_page = {opening.heading()};
            } else if (opening.isFence()) {
                line += static_cast<std::ptrdiff_t>(readFenced({line, lines.end()})) - 1;
            } else {
                m_page.text.append(line->text).append("\n");
            }
        }
        RETURN_IF_FAILED(finishPage(std::ssize(m_raw) + 1));
        if (m_lesson.pages.empty())
            return badInput(LessonPhrase::NeedsPage, TextPlace{lines.back().number});
        return std::move(m_lesson);
    }

private:
    std::size_t offsetOf(Number line) const
    {
        return line > std::ssize(m_raw) ? m_text.size() : m_raw[line - 1].text.data() - m_text.data();
    }

    /// What stands before the first page is gathered as if it were one.
    Status finishPage(Number end)
    {
        const Number start = std::exchange(m_start, end);
        m_page.source = m_text.substr(offsetOf(start), offsetOf(end) - offsetOf(start));
        trimBlankLines(m_page.text);
        if (m_lesson.head.empty()) {
            m_lesson = {.title = m_page.heading, .summary = m_page.text, .head = m_page.source};
            return m_page.fault ? Failed(*m_page.fault) : Status();
        }
        if (m_page.fault)
            m_page = {.heading = m_page.heading, .text = m_page.text, .fault = m_page.fault, .source = m_page.source};
        for (Number line = start + 1; line < end && line <= std::ssize(m_raw); ++line) {
            if (m_page.fault || line < m_block.first || line > m_block.second)
                m_page.typed.append(m_raw[line - 1].text).append("\n");
        }
        trimBlankLines(m_page.typed);
        m_lesson.pages.push_back(std::move(m_page));
        return {};
    }

    void blame(const Status& status)
    {
        if (!status && !m_page.fault)
            m_page.fault = status.error();
    }

    /// `rest` starts at a fence. Gives how many of its lines are read.
    std::size_t readFenced(LessonLines rest)
    {
        const LineOpening fence(rest.front().text);
        const TextPlace place{rest.front().number};
        const auto end = std::find_if(rest.begin() + 1, rest.end(),
                                      [&](const LessonLine& later) { return LineOpening(later.text).ends(fence); });
        if (end == rest.end() || !LineOpening(end->text).closes(fence)) {
            blame(badInput(LessonPhrase::UnclosedBlock, place));
            return 1;
        }
        const LessonLines inside(rest.begin() + 1, end);
        const auto kind = blockKindOf(fence, inside);
        if (kind == BlockKind::Code) {
            for (const LessonLine& line : rest.first(inside.size() + 2))
                m_page.text.append(line.text).append("\n");
        } else if (kind == BlockKind::Misnamed) {
            blame(badInput(LessonPhrase::UnknownBlock, place));
        } else if (m_lesson.head.empty() || m_block.first > m_start) {
            blame(badInput(m_lesson.head.empty() ? LessonPhrase::BlockBeforePage : LessonPhrase::SecondBlock, place));
        } else {
            m_block = {place.line, end->number};
            m_page.text += '\n';
            const auto before =
                m_page.isBeat() && !m_lesson.pages.empty() ? m_lesson.boardOf(m_lesson.pages.size() - 1) : std::nullopt;
            blame(parseBlock(kind, place.line, inside, m_page, before ? &*m_lesson.pages[*before].block : nullptr));
        }
        return inside.size() + 2;
    }

    std::string_view m_text;
    std::vector<LessonLine> m_raw;
    std::string m_visible;
    Lesson m_lesson;
    Lesson::Page m_page;
    /// The numbers of the page's first line, and of the fences of the last block.
    Number m_start = 1;
    std::pair<Number, Number> m_block;
};

} // namespace

BoardSetting LessonBlock::setting(std::size_t explanationMeant) const
{
    const bool hasSteps = !ask && (show == Show::Answer || show == Show::Steps);
    return {panes,  explanationMeant, !hasSteps ? std::nullopt : show == Show::Steps ? step.value_or(0) : step,
            layers, hasSteps,         !ask && show == Show::Board};
}

std::optional<std::size_t> Lesson::boardOf(std::size_t page) const
{
    for (std::size_t index = page + 1;
         index-- > 0 && pages[index].shape == Page::Shape::Board && !pages[index].fault;) {
        if (pages[index].block)
            return index;
    }
    return std::nullopt;
}

std::pair<std::size_t, std::size_t> Lesson::runOf(std::size_t page) const
{
    std::pair run(page, page + 1);
    while (run.first > 0 && pages[run.first].isBeat())
        --run.first;
    while (run.second < pages.size() && pages[run.second].isBeat())
        ++run.second;
    return run;
}

std::vector<std::size_t> Lesson::runStarts() const
{
    std::vector<std::size_t> starts;
    for (std::size_t page = 0; page < pages.size(); page = runOf(page).second)
        starts.push_back(page);
    return starts;
}

std::size_t Lesson::numberOf(std::size_t page) const
{
    const std::vector<std::size_t> starts = runStarts();
    return std::ranges::upper_bound(starts, page) - starts.begin() - 1;
}

bool Lesson::mayNameEdges(std::size_t page) const
{
    std::string words = pages[page].block->caption + pages[page].block->text;
    for (std::size_t later = runOf(page).first;
         later < runOf(page).second ||
         (later < pages.size() && !pages[later].block && pages[later].shape == Page::Shape::Board);
         ++later)
        words += pages[later].text;
    // Not where a phrase points.
    for (std::size_t at = 0; (at = words.find("](#", at)) != words.npos;)
        words.erase(at, words.find(')', at) - at);
    return words.find_first_of("123456789") != std::string::npos;
}

Result<Lesson> parseLesson(std::string_view text)
{
    return LessonParser(text).parse();
}

} // namespace nimbridge
