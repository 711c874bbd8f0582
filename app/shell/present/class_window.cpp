#include "app/shell/present/class_window.h"

#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/caption_band.h"

#include <QBoxLayout>
#include <QFrame>

namespace nimbridge {

ClassWindow::ClassWindow(QWidget* owner)
    : QWidget(owner, Qt::Window | Qt::WindowDoesNotAcceptFocus), m_board(new BoardView), m_chart(new ChartView),
      m_caption(new CaptionBand)
{
    setWindowTitle(tr("Nimbridge: the class’s screen"));
    // The keyboard and the clicker must stay with the lecturer's window.
    setAttribute(Qt::WA_ShowWithoutActivating);
    auto* paper = new QFrame;
    setKind(*paper, "paper");
    paper->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* figures = new QVBoxLayout(paper);
    figures->addWidget(m_board, 1);
    figures->addWidget(m_chart, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(paper, 100 - CaptionBand::percent);
    column->addWidget(m_caption, CaptionBand::percent);
}

void ClassWindow::showSlide(const Slide& slide)
{
    m_board->setVisible(slide.scene.has_value());
    if (slide.scene)
        m_board->setScene(*slide.scene);
    m_chart->setCharts(slide.charts);
    m_caption->setCaption(slide.headline, slide.text, slide.figure);
}

} // namespace nimbridge
