#include "ui/widgets/canvas/figure_view.h"

#include "ui/render/paint.h"
#include "ui/widgets/canvas/camera.h"
#include "ui/widgets/common/look.h"

#include <QPainter>

namespace nimbridge {

FigureView::FigureView()
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void FigureView::setFigure(Picture figure)
{
    m_figure = std::move(figure);
    setVisible(!m_figure.items.empty());
    updateGeometry();
    update();
}

double FigureView::scaleFor(int width) const
{
    return std::min(scaleOf(*this), width / m_figure.frame.width());
}

int FigureView::heightForWidth(int width) const
{
    return m_figure.items.empty() ? 0 : static_cast<int>(std::ceil(m_figure.frame.height() * scaleFor(width)));
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_figure.items.empty())
        return;
    QPainter painter(this);
    const double scale = std::min(scaleFor(width()), height() / m_figure.frame.height());
    painter.setTransform(Camera{scale, m_figure.frame.low * -scale}.transform());
    paint(painter, m_figure, currentTheme());
}

} // namespace nimbridge
