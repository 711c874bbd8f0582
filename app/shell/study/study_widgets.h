#pragma once

#include "app/shell/common/position_row.h"
#include "app/shell/study/mode_bar.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/panels/reason_panel.h"
#include "ui/widgets/panels/step_bar.h"

namespace nimbridge {

/// The parts of a StudyPage, which takes them over when they are arranged on it.
struct StudyWidgets {
    PositionRow* positionRow;
    ModeBar* modes = new ModeBar;
    BoardView* board = new BoardView;
    ChartView* chart = new ChartView;
    StepBar* steps = new StepBar;
    ReasonPanel* reasons = new ReasonPanel;
    /// What an open exercise hides of an inset.
    std::vector<QWidget*> answers;

    void arrangeTab(QWidget& page, QWidget* gameControls) const;
    void arrangeInset(QWidget& page);
};

} // namespace nimbridge
