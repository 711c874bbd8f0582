#include "core/teach/lesson_draft.h"

#include "core/teach/lesson_writer.h"

#include <utility>

namespace nimbridge {

void LessonDraft::record(Lesson lesson, std::size_t index, Field field)
{
    constexpr std::size_t mostKept = 200;
    // A beat that leaves out its board must write it once the board before is another.
    for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
        const auto& own = lesson.pages[page].block;
        if (!own || !own->isInherited)
            continue;
        const auto board = page > 0 ? lesson.boardOf(page - 1) : std::nullopt;
        const LessonBlock* before = board ? &*lesson.pages[*board].block : nullptr;
        if (!before || before->document.start != own->document.start ||
            before->document.layout != own->document.layout || before->panes != own->panes ||
            before->showsStates != own->showsStates)
            rewrite(lesson.pages[page], lineEndOf(lesson));
    }
    if (std::exchange(m_lastField, field) != field || field == Field::None)
        ++m_now;
    m_history.resize(m_now);
    m_history.push_back({std::move(lesson), std::exchange(m_index, index), index});
    if (m_history.size() > mostKept) {
        m_history.erase(m_history.begin());
        --m_now;
    }
}

void LessonDraft::turnTo(std::size_t index)
{
    m_index = index;
    m_lastField = Field::None;
}

void LessonDraft::change(const std::function<void(Lesson::Page&)>& edit, Field field)
{
    Lesson next = lesson();
    Lesson::Page& changed = next.pages[m_index];
    edit(changed);
    rewrite(changed, lineEndOf(next));
    if (m_index == 0 && page().heading == next.title && changed.heading != next.title)
        rewriteHead(next, changed.heading, std::nullopt);
    record(std::move(next), m_index, field);
}

void LessonDraft::retitle(const std::string& title, const std::optional<std::string>& summary)
{
    Lesson next = lesson();
    if (Lesson::Page& first = next.pages.front(); first.heading == next.title && title != next.title) {
        first.heading = title;
        rewrite(first, lineEndOf(next));
    }
    rewriteHead(next, title, summary);
    record(std::move(next), m_index, summary ? Field::None : Field::Title);
}

void LessonDraft::insert(Lesson::Page page)
{
    Lesson next = lesson();
    if (page.source.empty())
        rewrite(page, lineEndOf(next));
    next.pages.insert(next.pages.begin() + static_cast<std::ptrdiff_t>(m_index) + 1, std::move(page));
    record(std::move(next), m_index + 1);
}

void LessonDraft::remove()
{
    Lesson next = lesson();
    next.pages.erase(next.pages.begin() + static_cast<std::ptrdiff_t>(m_index));
    if (const std::size_t count = next.pages.size(); count > 0)
        record(std::move(next), std::min(m_index, count - 1));
}

void LessonDraft::moveTo(std::size_t index)
{
    if (index == m_index || index >= lesson().pages.size())
        return;
    Lesson next = lesson();
    next.pages.erase(next.pages.begin() + static_cast<std::ptrdiff_t>(m_index));
    next.pages.insert(next.pages.begin() + static_cast<std::ptrdiff_t>(index), page());
    record(std::move(next), index);
}

void LessonDraft::undo()
{
    if (canUndo())
        turnTo(m_history[m_now--].from);
}

void LessonDraft::redo()
{
    if (canRedo())
        turnTo(m_history[++m_now].to);
}

} // namespace nimbridge
