#include "ui/export/lesson_export.h"

#include "ui/export/lesson_web.h"
#include "ui/prose/markdown.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QBuffer>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

/// Hints can give the answer away, so they go with the notes.
QString notesOf(const Lesson::Page& page)
{
    QString notes = toQString(page.notes);
    for (const std::string& hint : page.block ? page.block->hints : std::vector<std::string>())
        notes += u'\n' + fill(Words::tr("Hint: %1"), {plainTextOf(toQString(hint)).simplified()});
    return notes.trimmed();
}

class LessonSetter {
public:
    LessonSetter(const LessonSource& source, ExportOptions options, Budget& budget,
                 std::size_t mostSteps = BlockOptions().mostSteps)
        : m_lesson(source.lesson), m_options(std::move(options)),
          m_pages(source, {mostSteps, !m_options.hidesAnswers}, budget)
    {}

    const std::vector<Message>& notices() const { return m_pages.notices(); }

    Result<std::vector<SlideContent>> slidesOfPage(std::size_t index)
    {
        const Lesson::Page& page = m_lesson.pages[index];
        const SlideContent plain{
            .caption = {plainHeadingOf(m_lesson.headingOf(index)), m_pages.proseOf(page.text, index)},
            .place = page.shape == Lesson::Page::Shape::Title ? CaptionPlace::Title : CaptionPlace::Whole,
            .isGradual = page.isGradual,
            .notes = m_options.hidesAnswers || !m_options.hasNotes ? QString() : notesOf(page),
            .footer = u"%1 / %2"_s.arg(m_lesson.numberOf(index) + 1).arg(m_lesson.runStarts().size())};
        const auto board = m_lesson.boardOf(index);
        if (!board)
            return std::vector{plain};
        TRY_VALUE(drawn, m_pages.boardOf(*board));
        std::vector<SlideContent> slides;
        for (const Still& still : std::span(drawn->stills).last(page.block ? drawn->stills.size() : 1)) {
            SlideContent slide = plain;
            slide.place = slides.empty() ? captionPlaceFor(drawn->scenes.front(), drawn->hasChart, plain.caption.prose,
                                                           page.block && page.block->ask ? still.words.section(u'\n', 1)
                                                                                         : QString())
                                         : slides.front().place;
            slide.board = still.picture;
            slide.caption.figure = page.block ? still.figure : Picture();
            slide.names = vertexNamesOf(drawn->scenes.front().document.position());
            slide.caption.text =
                !page.block
                    ? QString()
                    : ((slides.empty() ? toQString(page.block->caption) : QString()) + u'\n' + still.words).trimmed();
            if (page.block && page.block->ask) {
                slide.caption.lead = still.words.section(u'\n', 0, 0);
                slide.caption.text = (toQString(page.block->caption) + u'\n' + still.words.section(u'\n', 1)).trimmed();
            }
            slide.caption.yielding = slides.empty() ? Caption::Yielding::Neither : Caption::Yielding::Prose;
            slide.isGradual = plain.isGradual && slides.empty();
            slide.notes = slides.empty() ? plain.notes : QString();
            slides.push_back(std::move(slide));
        }
        return slides;
    }

    Result<std::vector<Sheet>> sheets()
    {
        constexpr double tallestPicture = 340;
        TRY_VALUE(pages, allPages());
        if (m_options.isHandout)
            return paginate(handoutBlocks(pages), tallestPicture);
        std::vector<Sheet> all;
        SlideContent notes{.caption = {Words::tr("The speaker’s notes")}};
        for (SlideContent& slide : inOneRun(pages)) {
            if (!slide.notes.isEmpty())
                notes.caption.text +=
                    fill(Words::tr("%1. %2"), {slide.footer.section(u' ', 0, 0), slide.notes}) + u'\n';
            std::ranges::move(sheetsOf(std::move(slide)), std::back_inserter(all));
        }
        if (!notes.caption.text.isEmpty()) {
            // A blank slide keeps them from the class at one press too many.
            all.push_back({slideSize});
            std::ranges::move(sheetsOf(notes), std::back_inserter(all));
        }
        return all;
    }

    Result<QByteArray> tex(const FigureStyle& style, TexImages& images)
    {
        TRY_VALUE(pages, allPages());
        for (const std::vector<SlideContent>& slides : pages) {
            for (const SlideContent& slide : slides)
                RETURN_IF_FAILED(slide.board.items.empty() ? Status() : checkFitsTex(slide.board));
        }
        if (!m_options.isHandout)
            return texSlides(inOneRun(pages), style, images).toUtf8();
        return texArticle(handoutBlocks(pages), style, &images).toUtf8();
    }

private:
    using Pages = std::vector<std::vector<SlideContent>>;

    Result<Pages> allPages()
    {
        Pages pages;
        for (std::size_t page = 0; page < m_lesson.pages.size(); ++page) {
            RETURN_IF_FAILED(m_pages.check(page));
            TRY_VALUE(slides, slidesOfPage(page));
            pages.push_back(std::move(slides));
        }
        return pages;
    }

    /// A lesson that has no title page is given one.
    std::vector<SlideContent> inOneRun(Pages& pages)
    {
        std::vector<SlideContent> run;
        if (m_lesson.pages.front().shape != Lesson::Page::Shape::Title)
            run.push_back(
                {{plainHeadingOf(m_lesson.title), m_pages.proseOf(m_lesson.summary, 0)}, CaptionPlace::Title});
        for (std::vector<SlideContent>& slides : pages)
            std::ranges::move(slides, std::back_inserter(run));
        return run;
    }

    /// A run of steps has its last picture, over all its words. An exercise has the question, and then the answer.
    std::vector<Block> handoutBlocks(Pages& pages)
    {
        constexpr double roomToAnswer = 50;
        std::vector<Block> blocks{{.heading = plainHeadingOf(m_lesson.title),
                                   .prose = m_pages.proseOf(m_lesson.summary, 0),
                                   .isTitle = true}};
        for (std::size_t index = 0; index < pages.size(); ++index) {
            std::vector<SlideContent>& slides = pages[index];
            const Lesson::Page& page = m_lesson.pages[index];
            const bool isExercise = page.block && page.block->ask;
            Block block{.heading = page.isBeat() || (page.heading == m_lesson.title && index == 0)
                                       ? QString()
                                       : slides.front().caption.headline,
                        .picture = page.block ? boardWithFigure(slides.back()) : Picture(),
                        .space = isExercise && slides.size() == 1 ? roomToAnswer : 0,
                        .prose = slides.front().caption.prose,
                        .names = slides.front().names};
            for (const SlideContent& slide : slides)
                (isExercise && &slide == &slides.front() ? block.above : block.below) +=
                    (slide.caption.lead + u'\n' + slide.caption.text).split(u'\n', Qt::SkipEmptyParts);
            for (const QString& line : slides.front().notes.split(u'\n', Qt::SkipEmptyParts))
                block.below += fill(Words::tr("Note: %1"), {line});
            blocks.push_back(std::move(block));
        }
        return blocks;
    }

    const Lesson& m_lesson;
    ExportOptions m_options;
    LessonPages m_pages;
};

} // namespace

Result<std::vector<SlideContent>> slidesOf(const LessonSource& source, std::size_t page, std::size_t most,
                                           Budget& budget)
{
    return LessonSetter(source, {}, budget, most).slidesOfPage(page);
}

Result<std::vector<Sheet>> sheetsOf(const LessonSource& source, const ExportOptions& options, Budget& budget)
{
    return LessonSetter(source, options, budget).sheets();
}

Result<ExportedLesson> exportLesson(Format format, const LessonSource& source, const ExportOptions& options,
                                    Budget& budget, const std::vector<GlossaryEntry>& glossary)
{
    if (format == Format::Html)
        return lessonAsWebPage(source, options, glossary, budget);
    LessonSetter setter(source, options, budget);
    const FigureStyle style{.theme = Theme::forFigures(options.theme),
                            .title = shownText(plainHeadingOf(source.lesson.title))};
    ExportedLesson exported;
    TexImages images;
    TRY_VALUE(bytes, format == Format::Tex ? setter.tex(style, images)
                                           : setter.sheets().and_then([&](const std::vector<Sheet>& sheets) {
                                                 return toPdf(sheets, style, budget);
                                             }));
    for (const auto& [name, image] : images) {
        QBuffer buffer(&exported.images[name]);
        image.save(&buffer, "PNG");
    }
    exported.bytes = bytes;
    exported.notices = setter.notices();
    return exported;
}

} // namespace nimbridge
