#include "app/shell/present/stage_words.h"

#include "app/shell/study/study_page.h"
#include "ui/export/lesson_stills.h"

#include <QBoxLayout>

#include <cmath>

namespace nimbridge {

void StageWords::show(Page& page, const Slide& slide, CaptionBand& caption)
{
    const std::pair chosenFor(slide.scene && slide.scene->panes == Panes::Both, slide.pageNumber);
    StudyPage* board = page.boardInView();
    if (slide.place || !board) {
        m_place = slide.place.value_or(CaptionPlace::Under);
        m_board.clear();
    } else if (board->session().result() && slide.scene && (m_board != board || m_chosenFor != chosenFor)) {
        // Until it is solved, it is not known whether a chart will stand under the board.
        m_place = captionPlaceFor(*slide.scene, slide.hasRoomForChart, slide.prose,
                                  board->view().exercise ? slide.text : QString());
        m_board = board;
        m_chosenFor = chosenFor;
    } else {
        m_place = std::min(m_place, CaptionPlace::Beside);
    }
    arrange(caption);
    caption.setCaption(
        {slide.headline, slide.prose, slide.shownParagraphs, slide.yielding, slide.lead, slide.text, slide.figure},
        (slide.pageNumber + QStringLiteral("     ") + slide.status).trimmed());
}

void StageWords::clear(CaptionBand& caption)
{
    *this = {};
    if (caption.parentWidget())
        arrange(caption);
}

void StageWords::arrange(CaptionBand& caption) const
{
    const auto percent = static_cast<int>(std::lround(100 * shareOf(m_place)));
    auto* box = static_cast<QBoxLayout*>(caption.parentWidget()->layout());
    box->setDirection(m_place == CaptionPlace::Beside ? QBoxLayout::RightToLeft : QBoxLayout::TopToBottom);
    box->setStretch(0, 100 - percent);
    box->setStretch(1, percent);
    // Another tab may want more width than the board is to have.
    box->itemAt(0)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // It stays visible, so that it keeps the keyboard.
    box->itemAt(0)->widget()->setMaximumHeight(percent == 100 ? 0 : QWIDGETSIZE_MAX);
    caption.setPlace(m_place);
}

} // namespace nimbridge
