#include "app/shell/present/class_window.h"

#include "ui/widgets/common/boxes.h"

#include <QFrame>

namespace nimbridge {

ClassWindow::ClassWindow(QWidget* owner) : QWidget(owner, Qt::Window | Qt::WindowDoesNotAcceptFocus)
{
    setWindowTitle(tr("Nimbridge: the class’s screen"));
    // The keyboard and the clicker must stay with the lecturer's window.
    setAttribute(Qt::WA_ShowWithoutActivating);
    QFrame* paper = frameOf("paper", columnOf({{m_board, 1}, {m_chart, 1}}));
    paper->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(columnOf({{paper, 100 - CaptionBand::percent}, {m_caption, CaptionBand::percent}}, noPadding));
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
