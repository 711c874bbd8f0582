#pragma once

#include "app/shell/common/page.h"

namespace nimbridge {

class BoardView;
class CaptionBand;
class ChartView;

/// The second screen. It is given slides and nothing else, so it cannot show what they hide.
class ClassWindow : public QWidget {
    Q_OBJECT
public:
    explicit ClassWindow(QWidget* owner);

    void showSlide(const Slide& slide);
    BoardView& board() { return *m_board; }
    CaptionBand& caption() { return *m_caption; }

private:
    BoardView* m_board;
    ChartView* m_chart;
    CaptionBand* m_caption;
};

} // namespace nimbridge
