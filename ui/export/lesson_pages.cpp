#include "ui/export/lesson_pages.h"

#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QFileInfo>

namespace nimbridge {

QString LessonSource::folder() const
{
    return file.isEmpty() ? file : QFileInfo(file).absolutePath();
}

Message LessonPages::onPage(std::size_t page, const Message& message) const
{
    return Message(ExportPhrase::OnPage, m_lesson.numberOf(page) + 1).about({message});
}

Status LessonPages::check(std::size_t page)
{
    constexpr std::size_t costOfPage = 100'000;
    m_budget.report(page, m_lesson.pages.size());
    if (!m_budget.spend(costOfPage))
        return m_budget.exhausted();
    return checkPage(m_lesson.pages[page], m_budget).map_error([&](const Error& error) {
        return Error{error.failure, onPage(page, error.message), error.place};
    });
}

Paragraphs LessonPages::proseOf(const std::string& markdown, std::size_t page)
{
    Prose prose = readProse(toQString(markdown), m_folder);
    for (const Message& notice : prose.notices)
        m_notices.push_back(onPage(page, notice));
    return std::move(prose.paragraphs);
}

Result<const BlockStills*> LessonPages::boardOf(std::size_t page)
{
    if (m_drawnPage == page)
        return &m_drawn;
    auto drawn = stillsOf(m_lesson, page, m_options, m_budget);
    if (!drawn)
        return Failed({drawn.error().failure, onPage(page, drawn.error().message)});
    m_drawn = std::move(*drawn);
    m_drawnPage = page;
    if (m_drawn.cutFrom)
        m_notices.emplace_back(ExportPhrase::StepsLeftOut, m_lesson.numberOf(page) + 1, *m_drawn.cutFrom,
                               m_options.mostSteps - 1);
    return &m_drawn;
}

} // namespace nimbridge
