#include "ui/widgets/panels/caption_band.h"

#include "ui/picture/maths.h"
#include "ui/render/paint.h"
#include "ui/widgets/canvas/camera.h"
#include "ui/widgets/common/look.h"

#include <QPainter>

namespace nimbridge {
namespace {

constexpr int wrapping = Qt::TextWordWrap | Qt::AlignTop;

double heightOf(const QString& text, Role role, double size, double width)
{
    return text.isEmpty()
               ? 0
               : QFontMetricsF(fontFor(role, size)).boundingRect(QRectF(0, 0, width, 0), wrapping, text).height();
}

} // namespace

CaptionBand::CaptionBand()
{
    setObjectName(QStringLiteral("caption"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void CaptionBand::setCaption(const QString& headline, const QString& text, Picture figure)
{
    m_headline = headline;
    m_text = shownText(text);
    m_figure = std::move(figure);
    setAccessibleName(headline + u'\n' + m_text);
    update();
}

void CaptionBand::setTextSize(double factor)
{
    m_textSize = factor;
    update();
}

QRectF CaptionBand::figureArea() const
{
    constexpr double widestShare = 0.36;
    const QRectF inside = QRectF(rect()).adjusted(2 * margin(), margin(), -2 * margin(), -margin());
    const double wide = m_figure.items.empty()
                            ? 0
                            : std::min(inside.width() * widestShare,
                                       m_figure.frame.width() * inside.height() / m_figure.frame.height());
    return {inside.right() - wide, inside.top(), wide, inside.height()};
}

QRectF CaptionBand::textArea() const
{
    const QRectF figure = figureArea();
    return {QPointF(2 * margin(), figure.top()),
            figure.bottomLeft() - QPointF(figure.width() > 0 ? 2 * margin() : 0, 0)};
}

int CaptionBand::typeSize() const
{
    constexpr int smallest = 10;
    const QRectF area = textArea();
    auto size = static_cast<int>(height() / 6.4 * m_textSize);
    while (size > smallest && heightOf(m_headline, Role::StrongText, size, area.width()) +
                                      heightOf(m_text, Role::Text, size, area.width()) >
                                  area.height())
        --size;
    return size;
}

void CaptionBand::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    const int size = typeSize();
    const QRectF area = textArea();
    QPainter painter(this);
    painter.fillRect(rect(), theme.palette().chrome);
    painter.fillRect(0, 0, width(), 1, theme.palette().border);
    painter.setPen(theme.palette().ink);
    painter.setFont(fontFor(Role::StrongText, size));
    painter.drawText(area, wrapping, m_headline);
    painter.setFont(fontFor(Role::Text, size));
    painter.drawText(area.adjusted(0, heightOf(m_headline, Role::StrongText, size, area.width()), 0, margin()),
                     wrapping, m_text);
    if (!m_figure.items.empty()) {
        painter.setTransform(Camera::fitting(m_figure.frame, figureArea(), height() / 100.0).transform());
        paint(painter, m_figure, theme);
    }
}

} // namespace nimbridge
