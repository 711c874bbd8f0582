#pragma once

#include "ui/export/lesson_stills.h"

namespace nimbridge {

struct LessonSource {
    Lesson lesson;
    /// Its images are in this file's folder. Empty if it has none yet.
    QString file;

    QString folder() const;
};

/// The words and boards of a lesson, for any format. Its errors and notices name their page.
class LessonPages {
public:
    LessonPages(const LessonSource& source, BlockOptions options, Budget& budget)
        : m_lesson(source.lesson), m_folder(source.folder()), m_options(options), m_budget(budget)
    {}

    const std::vector<Message>& notices() const { return m_notices; }

    /// Fails if the page has a fault or a false claim, or if the time is up.
    Status check(std::size_t page);
    Paragraphs proseOf(const std::string& markdown, std::size_t page);
    /// Of the page's own block. They last until the next call.
    Result<const BlockStills*> boardOf(std::size_t page);

private:
    Message onPage(std::size_t page, const Message& message) const;

    const Lesson& m_lesson;
    QString m_folder;
    BlockOptions m_options;
    Budget& m_budget;
    std::vector<Message> m_notices;
    std::optional<std::size_t> m_drawnPage;
    BlockStills m_drawn;
};

} // namespace nimbridge
