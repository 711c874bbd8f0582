#include "ui/export/lesson_web.h"

#include "ui/boards/annotations.h"
#include "ui/boards/cues.h"
#include "ui/export/quiz.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"
#include "ui/web/web_page.h"

#include <QUrl>

namespace nimbridge {
namespace {

void append(Paragraphs& to, Paragraphs more)
{
    std::ranges::move(more, std::back_inserter(to));
}

void forEachSpan(Paragraphs& paragraphs, const std::function<void(Span&)>& visit)
{
    for (Paragraph& paragraph : paragraphs) {
        std::ranges::for_each(paragraph.spans, visit);
        for (std::vector<Spans>& row : paragraph.rows) {
            for (Spans& cell : row)
                std::ranges::for_each(cell, visit);
        }
    }
}

/// The position in the notation, after some words. That of a graph is too long to be of use.
Paragraphs withNotation(const QString& words, const Position& position)
{
    constexpr std::size_t longest = 120;
    Spans spans{{words}};
    if (position.text().size() <= longest)
        spans.push_back({.text = toQString(position.text()), .isCode = true});
    return {{Paragraph::Kind::Text, spans}};
}

class LessonWeaver {
public:
    LessonWeaver(const LessonSource& source, bool hidesAnswers, const std::vector<GlossaryEntry>& glossary,
                 Budget& budget)
        : m_lesson(source.lesson), m_hidesAnswers(hidesAnswers), m_glossary(glossary), m_budget(budget),
          m_pages(source, {.showsSolution = !hidesAnswers, .isForWeb = true}, budget)
    {}

    const std::vector<Message>& notices() const { return m_pages.notices(); }

    Result<WebDocument> weave()
    {
        m_document.title = plainHeadingOf(m_lesson.title);
        m_document.summary = linked(m_pages.proseOf(m_lesson.summary, 0));
        for (std::size_t page = 0; page < m_lesson.pages.size(); ++page) {
            RETURN_IF_FAILED(m_pages.check(page));
            if (m_lesson.runOf(page).first == page) {
                const QString heading = plainHeadingOf(m_lesson.headingOf(page));
                m_document.sections.push_back({page == 0 && heading == m_document.title ? QString() : heading});
                m_shown.reset();
            }
            RETURN_IF_FAILED(addPage(page));
        }
        return std::move(m_document);
    }

private:
    std::vector<WebStep>& steps() { return m_document.sections.back().steps; }

    Status addPage(std::size_t index)
    {
        const Lesson::Page& page = m_lesson.pages[index];
        const auto board = m_lesson.boardOf(index);
        steps().emplace_back();
        TRY_VALUE(drawn, board ? m_pages.boardOf(*board) : nullptr);
        if (drawn && (page.block || !m_shown))
            show(*drawn, page.block || drawn->exercise ? 0 : drawn->stills.size() - 1);
        for (Paragraph& paragraph : linked(m_pages.proseOf(page.text, index))) {
            if (page.isGradual && !steps().back().prose.empty())
                steps().emplace_back();
            steps().back().prose.push_back(std::move(paragraph));
        }
        if (!page.block)
            return {};
        append(steps().back().prose, paragraphsOf(toQString(page.block->caption)));
        if (page.block->ask)
            return addExercise(index, *drawn);
        append(steps().back().prose, paragraphsOf(drawn->stills.front().words));
        if (page.block->show == LessonBlock::Show::Play)
            append(steps().back().prose,
                   withNotation(Words::tr("This board stands still here. Play it on paper, or in Nimbridge.") + u' ',
                                *page.block->position()));
        for (std::size_t still = 1; still < drawn->stills.size(); ++still)
            addStill(WebStep::Kind::Plain, *drawn, still);
        return {};
    }

    void show(const BlockStills& drawn, std::size_t still)
    {
        steps().back().still = drawn.stills[still];
        m_shown = {steps().size() - 1, drawn.scenes[still]};
    }

    void addStill(WebStep::Kind kind, const BlockStills& drawn, std::size_t still)
    {
        steps().push_back({kind, paragraphsOf(drawn.stills[still].words)});
        show(drawn, still);
    }

    Status addExercise(std::size_t page, const BlockStills& drawn)
    {
        const LessonBlock& block = *m_lesson.pages[page].block;
        const Exercise& exercise = *drawn.exercise;
        Paragraphs& prose = steps().back().prose;
        append(prose, paragraphsOf(say(exercise.question()), Paragraph::Kind::Heading));
        if (exercise.position()->graphs().empty() && !needsPuzzle(exercise.ask()))
            append(prose, withNotation({}, *exercise.position()));
        std::string text = block.text;
        for (std::size_t line = 0; line < block.puzzle.lines.size(); ++line)
            text += "\n\n" + toText(line + 1) + ". " + block.puzzle.lines[line];
        append(prose, linked(m_pages.proseOf(text, page)));
        if (m_hidesAnswers)
            return {};
        TRY_VALUE(quiz, quizFor(exercise, drawn.scenes.front(), drawn.stills.front().picture, m_budget));
        if (!quiz)
            append(prose, paragraphsOf(Words::tr("Work this one out on paper, and then compare.")));
        else if (quiz->kind == Quiz::Kind::Notation)
            append(prose, paragraphsOf(Words::tr("Type the position that your move leaves.")));
        // Its taps are on the picture, which a page that comes a paragraph at a time has at its first.
        steps()[m_shown->step].taps = quiz ? quiz->taps : Taps();
        steps().back().quiz = std::move(quiz);
        for (const std::string& hint : block.hints)
            steps().push_back({WebStep::Kind::Hint, linked(m_pages.proseOf(hint, page))});
        for (std::size_t still = 1; still < drawn.stills.size(); ++still)
            addStill(still <= drawn.hintCount ? WebStep::Kind::Hint : WebStep::Kind::Answer, drawn, still);
        return {};
    }

    /// Gives the document what the links lead to, and drops those that lead to nothing.
    Paragraphs linked(Paragraphs paragraphs)
    {
        forEachSpan(paragraphs, [this](Span& span) {
            if (!span.link.isEmpty() && !(span.link.startsWith(u"term:") ? define(span.link) : light(span.link)))
                span.link.clear();
        });
        return paragraphs;
    }

    bool define(const QString& link)
    {
        const auto entry = std::ranges::find(m_glossary, link.section(u':', 1), &GlossaryEntry::key);
        if (entry != m_glossary.end() && m_document.terms.emplace(link, WebTerm{entry->term}).second)
            m_document.terms[link].definition = linked(readProse(entry->definition).paragraphs);
        return entry != m_glossary.end();
    }

    bool light(const QString& cue)
    {
        if (!m_shown)
            return false;
        WebStep& step = steps()[m_shown->step];
        Picture lit = step.still->picture;
        const auto unlit = std::ssize(lit.items);
        const QString names = QUrl::fromPercentEncoding(cue.toUtf8());
        addAnnotations(
            lit, {.start = m_shown->scene.document.position(), .annotations = lightsFor(names, m_shown->scene, lit)});
        step.lights[cue].assign(lit.items.begin() + unlit, lit.items.end());
        return !step.lights[cue].empty();
    }

    /// The step of this section whose picture is in view.
    struct InView {
        std::size_t step;
        Scene scene;
    };

    const Lesson& m_lesson;
    bool m_hidesAnswers;
    const std::vector<GlossaryEntry>& m_glossary;
    Budget& m_budget;
    LessonPages m_pages;
    WebDocument m_document;
    std::optional<InView> m_shown;
};

} // namespace

Result<ExportedLesson> lessonAsWebPage(const LessonSource& source, const ExportOptions& options,
                                       const std::vector<GlossaryEntry>& glossary, Budget& budget)
{
    LessonWeaver weaver(source, options.hidesAnswers, glossary, budget);
    TRY_VALUE(document, weaver.weave());
    document.theme = options.theme;
    TRY_VALUE(html, toHtml(document, budget));
    return ExportedLesson{.bytes = html, .notices = weaver.notices()};
}

} // namespace nimbridge
