#pragma once

#include "app/shell/common/page.h"
#include "ui/widgets/panels/caption_band.h"

#include <QPointer>

namespace nimbridge {

/// Puts a slide's words on the stage, beside the board or under it. The place is chosen once for each board and page,
/// so that the board keeps still. The caption is the second of two widgets in a box layout, and the board is in the
/// first.
class StageWords {
public:
    void show(Page& page, const Slide& slide, CaptionBand& caption);
    /// Gives the board its room back.
    void clear(CaptionBand& caption);

private:
    void arrange(CaptionBand& caption) const;

    QPointer<QObject> m_board;
    std::pair<bool, QString> m_chosenFor;
    CaptionPlace m_place = CaptionPlace::Under;
};

} // namespace nimbridge
