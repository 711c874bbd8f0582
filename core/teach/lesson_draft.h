#pragma once

#include "core/teach/lesson.h"

#include <functional>

namespace nimbridge {

/// A lesson that is being written, with its history. Every change can be undone, and undoing goes to its page.
class LessonDraft {
public:
    /// A run of changes to one field of one page is undone as one.
    enum class Field : std::uint8_t { None, Title, Heading, Text, Notes, Words, OwnHints, Setting };

    explicit LessonDraft(Lesson lesson) : m_history{{std::move(lesson)}} {}

    const Lesson& lesson() const { return m_history[m_now].lesson; }
    std::size_t index() const { return m_index; }
    const Lesson::Page& page() const { return lesson().pages[m_index]; }
    void turnTo(std::size_t index);

    /// Changes the current page. While a first page has the lesson's title as its heading, the two change together.
    void change(const std::function<void(Lesson::Page&)>& edit, Field field = Field::None);
    void retitle(const std::string& title, const std::optional<std::string>& summary = {});
    /// After the current page, and goes to it. A page that has no source is given one.
    void insert(Lesson::Page page);
    /// The last page that is left stays.
    void remove();
    void moveTo(std::size_t index);

    bool canUndo() const { return m_now > 0; }
    bool canRedo() const { return m_now + 1 < m_history.size(); }
    void undo();
    void redo();

private:
    struct Snapshot {
        Lesson lesson;
        /// The current page before the change that made it, and after.
        std::size_t from = 0;
        std::size_t to = 0;
    };

    void record(Lesson lesson, std::size_t index, Field field = Field::None);

    std::vector<Snapshot> m_history;
    std::size_t m_now = 0;
    std::size_t m_index = 0;
    Field m_lastField = Field::None;
};

} // namespace nimbridge
