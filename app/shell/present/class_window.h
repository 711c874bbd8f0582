#pragma once

#include "app/shell/common/page.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/panels/caption_band.h"

namespace nimbridge {

/// The second screen. It is given slides and nothing else, so it cannot show what they hide.
class ClassWindow : public QWidget {
    Q_OBJECT
public:
    explicit ClassWindow(QWidget* owner);

    void showSlide(const Slide& slide);
    BoardView& board() { return *m_board; }
    CaptionBand& caption() { return *m_caption; }

private:
    BoardView* m_board = new BoardView;
    ChartView* m_chart = new ChartView;
    CaptionBand* m_caption = new CaptionBand;
};

} // namespace nimbridge
