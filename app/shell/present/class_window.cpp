#include "app/shell/present/class_window.h"

#include "ui/widgets/common/boxes.h"

#include <QFrame>

namespace nimbridge {

ClassWindow::ClassWindow(QWidget* owner) : QWidget(owner, Qt::Window | Qt::WindowDoesNotAcceptFocus)
{
    setWindowTitle(tr("Nimbridge: the class’s screen"));
    // The keyboard and the clicker must stay with the lecturer's window.
    setAttribute(Qt::WA_ShowWithoutActivating);
    QFrame* paper = frameOf("paper", columnOf({{m_board, 5}, {m_chart, 4}}, noPadding));
    paper->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(columnOf({paper, m_caption}, noPadding));
}

void ClassWindow::showSlide(const Slide& slide)
{
    m_board->setVisible(slide.scene.has_value());
    if (slide.scene)
        m_board->setScene(*slide.scene);
    m_chart->setCharts(slide.charts);
    QSizePolicy policy = m_chart->sizePolicy();
    policy.setRetainSizeWhenHidden(slide.hasRoomForChart);
    m_chart->setSizePolicy(policy);
}

} // namespace nimbridge
