#include "app/shell/learn/lesson_slide.h"

#include "app/shell/study/study_page.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"

namespace nimbridge {

Slide slideOfPage(const Lesson& lesson, std::size_t index, Slide slide, StudyPage* board)
{
    using Show = LessonBlock::Show;
    using Yielding = Caption::Yielding;
    const Lesson::Page& page = lesson.pages[index];
    const QString verdict = std::exchange(slide.headline, plainHeadingOf(lesson.headingOf(index)));
    slide.pageNumber = QStringLiteral("%1 / %2").arg(lesson.numberOf(index) + 1).arg(lesson.runStarts().size());
    if (!board)
        return slide;
    const LessonBlock& block = *lesson.pages[lesson.boardOf(index).value()].block;
    const QString caption = toQString(block.caption);
    const bool isOpen = board->view().exercise.has_value();
    const bool isAsked = !isOpen && board->disclosure() == Disclosure::Nothing;
    const bool isFigure = !block.ask && block.show == Show::Board &&
                          board->view().reveal.disclosure == Disclosure::Nothing && !board->canUndo();
    if (!isOpen && board->isAtStep()) {
        slide.headline = caption.isEmpty() ? slide.headline : caption;
        // The class has read the teacher's words by the second step. At a step that is held, they are the point.
        slide.yielding = board->view().reveal.step != block.step.value_or(0) ? Yielding::Prose
                         : block.show == Show::Answer                        ? Yielding::Text
                                                                             : Yielding::Neither;
    } else if (!isOpen && (!page.block || isFigure)) {
        slide.text = page.block ? caption : QString();
        slide.figure = {};
    } else {
        slide.lead = isAsked ? QString() : verdict;
        slide.text = isAsked ? (caption + u'\n' + slide.text).trimmed() : slide.text;
        if (block.ask ? !isOpen : block.show == Show::Steps && !isAsked)
            slide.yielding = Yielding::Prose;
        else if (!block.ask && (isAsked || board->canUndo()))
            slide.yielding = Yielding::Text;
    }
    // A board that is only looked at is nobody's to move.
    if (!block.ask && block.show != Show::Play && !board->canUndo())
        slide.status.clear();
    return slide;
}

} // namespace nimbridge
