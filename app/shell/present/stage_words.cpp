#include "app/shell/present/stage_words.h"

#include "app/shell/study/study_page.h"
#include "core/impartial/sum.h"
#include "ui/games/boards.h"

namespace nimbridge {
namespace {

bool isSquarish(const Scene& shown)
{
    // A table of many rows needs the height too.
    constexpr std::size_t mostRowsUnder = 5;
    const Position& start = *shown.document.start;
    if (start.sum() && start.sum()->partCount() > mostRowsUnder)
        return true;
    if (shown.panes == Panes::Both)
        return false;
    const Rect frame =
        isSlowToDraw(start)
            ? Rect::of(*shown.document.layout.begin()->second)
            : drawBoard({.document = {shown.document.start, shown.document.layout}, .panes = Panes::Board}).frame;
    // Here a board comes out as large in either place.
    constexpr double evenAspect = 1.85;
    return frame.width() < evenAspect * frame.height();
}

} // namespace

void StageWords::show(Page& page, const Slide& slide, CaptionBand& caption)
{
    const bool showsBoth = slide.scene && slide.scene->panes == Panes::Both;
    // Until it is solved, it is not known whether a chart will stand under the board.
    const StudyPage* board =
        page.boardInView() && page.boardInView()->session().result() ? page.boardInView() : nullptr;
    if (!page.boardInView()) {
        m_place = CaptionBand::Place::Under;
        m_board.clear();
    } else if (board && slide.scene && (m_board != board || m_showsBoth != showsBoth)) {
        m_place =
            !slide.hasRoomForChart && isSquarish(*slide.scene) ? CaptionBand::Place::Beside : CaptionBand::Place::Under;
        m_board = page.boardInView();
        m_showsBoth = showsBoth;
    }
    caption.setPlace(m_place);
    caption.setCaption(slide.headline, slide.text, slide.figure);
    caption.setFooter((slide.pageNumber + QStringLiteral("     ") + slide.status).trimmed());
}

} // namespace nimbridge
