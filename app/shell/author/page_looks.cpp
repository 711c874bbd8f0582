#include "app/shell/author/page_looks.h"

#include "core/teach/lesson_writer.h"
#include "core/teach/markdown_lines.h"
#include "ui/prose/markdown.h"
#include "ui/render/figure_files.h"
#include "ui/text/words.h"

#include <QRegularExpression>

namespace nimbridge {
namespace {

/// The page is read afresh from its lines, so that the line at fault can be quoted.
QString faultIn(Lesson::Page page, Budget& budget)
{
    if (page.block && page.block->isInherited)
        rewrite(page, "\n");
    const std::string text = "# -\n" + page.source;
    const Status status = parseLesson(text).and_then([&](const Lesson& alone) { return checkLesson(alone, budget); });
    if (status)
        return {};
    constexpr qsizetype longest = 60;
    const std::vector<LessonLine> lines = linesOf(text);
    const QString line = toQString(
        lines[std::clamp<Number>(status.error().place.value_or(TextPlace()).line, 1, std::ssize(lines)) - 1].text);
    return say(status.error().message) + (page.fault ? u'\n' + line.left(longest) : QString());
}

} // namespace

PageLooks::PageLooks()
{
    constexpr std::chrono::milliseconds pauseInTyping{120};
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseInTyping);
    connect(&m_pause, &QTimer::timeout, this, &PageLooks::lookAtNext);
}

void PageLooks::follow(LessonSource source, std::size_t current)
{
    m_source = std::move(source);
    m_current = current;
    auto known = std::exchange(m_looks, {});
    for (std::size_t page = 0; page < m_source.lesson.pages.size(); ++page)
        m_looks.insert(known.extract(keyOf(page)));
    m_job.cancel();
    m_pause.start();
}

void PageLooks::rest()
{
    m_job.cancel();
    m_pause.stop();
}

std::string PageLooks::keyOf(std::size_t page) const
{
    const Lesson& lesson = m_source.lesson;
    const auto board = lesson.boardOf(page);
    const auto start =
        board && lesson.pages[*board].block->isInherited ? lesson.pages[*board].block->document.start->text() : "";
    return m_source.file.toStdString() + lesson.headingOf(page) + start + lesson.pages[page].source +
           lesson.pages[board.value_or(page)].source;
}

const PageLook* PageLooks::of(std::size_t page) const
{
    const auto look = page < m_source.lesson.pages.size() ? m_looks.find(keyOf(page)) : m_looks.end();
    return look == m_looks.end() ? nullptr : &look->second;
}

void PageLooks::lookAtNext()
{
    const std::size_t count = m_source.lesson.pages.size();
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t page = (m_current + i) % count;
        if (of(page))
            continue;
        m_job.start(
            [source = m_source, page](Budget& budget) { return Result<PageLook>(lookAt(source, page, budget)); },
            [this, page](const Result<PageLook>& look) {
                m_looks[keyOf(page)] = look ? *look : PageLook{.fault = say(look.error())};
                emit found();
                lookAtNext();
            });
        return;
    }
}

PageLook PageLooks::lookAt(const LessonSource& source, std::size_t page, Budget& budget)
{
    const Lesson::Page& shown = source.lesson.pages[page];
    Budget brief = budget.slice(Budget::Seconds(10));
    PageLook look{.fault = faultIn(shown, brief)};
    SlideContent slide{{plainHeadingOf(shown.heading)}};
    if (auto slides = slidesOf(source, page, 1, brief))
        slide = std::move(slides->front());
    else if (look.fault.isEmpty())
        look.notices += say(slides.error());
    slide.isGradual = false;
    slide.footer.clear();
    SlideContent own = slide;
    own.caption.text = own.caption.lead = QString();
    own.caption.figure = {};
    if (const SetCaption set = captionOnSlide(own); set.parts.size() > 1)
        look.notices += tr("The text does not fit the stage at its least size, and would come in parts. Shorten it, or "
                           "move some to a new page.");
    else if (set.isCramped)
        look.notices += tr("A formula or a table is too wide for the stage, and would be too small for the back row.");
    for (const Message& notice : readProse(toQString(shown.text), source.folder()).notices)
        look.notices += say(notice);
    for (const Message& notice : readProse(toQString("# " + shown.heading)).notices)
        look.notices += say(notice);
    static const QRegularExpression starred(QStringLiteral(R"(\d\*\d|(?<![\w*])\*\d+(?= *[-+=,]))"));
    if (toQString(shown.text).count(starred) > plainTextOf(toQString(shown.text)).count(starred))
        look.notices +=
            tr("Two stars make italics of what is between them. For a product or a nimber, write $2*3$ or $*2$.");
    look.notices.removeDuplicates();
    // A page with a board of its own is only ever seen small.
    look.image = glimpseOf(sheetsOf(std::move(slide)).front(), {}, budget)
                     .scaledToWidth(shown.block ? 320 : 960, Qt::SmoothTransformation);
    return look;
}

} // namespace nimbridge
