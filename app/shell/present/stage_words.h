#pragma once

#include "app/shell/common/page.h"
#include "ui/widgets/panels/caption_band.h"

#include <QPointer>

namespace nimbridge {

/// Puts a slide's words on the stage: beside a squarish board, and under a wide one. The place is chosen once for each
/// board, so that the board keeps still.
class StageWords {
public:
    void show(Page& page, const Slide& slide, CaptionBand& caption);

private:
    QPointer<QObject> m_board;
    bool m_showsBoth = false;
    CaptionBand::Place m_place = CaptionBand::Place::Under;
};

} // namespace nimbridge
