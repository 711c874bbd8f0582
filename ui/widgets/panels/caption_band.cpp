#include "ui/widgets/panels/caption_band.h"

#include "ui/picture/maths.h"
#include "ui/render/paint.h"
#include "ui/widgets/canvas/camera.h"
#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace nimbridge {
namespace {

constexpr double lineHeight = 1.25;

QStringList linesOf(QString text, Role role, double size, double width)
{
    QTextLayout layout(text.replace(u'\n', QChar::LineSeparator), fontFor(role, size));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines += text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

CaptionBand::CaptionBand()
{
    setObjectName(QStringLiteral("caption"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void CaptionBand::setPlace(Place place)
{
    m_place = place;
    const int percent = place == Place::Under ? 29 : 33;
    auto* box = static_cast<QBoxLayout*>(parentWidget()->layout());
    box->setDirection(place == Place::Under ? QBoxLayout::TopToBottom : QBoxLayout::RightToLeft);
    box->setStretch(0, 100 - percent);
    box->setStretch(1, percent);
}

void CaptionBand::setCaption(const QString& headline, const QString& text, Picture figure)
{
    m_headline = headline;
    if (std::exchange(m_text, shownText(text)) != shownText(text))
        m_part = 0;
    m_figure = std::move(figure);
    setAccessibleName(headline + u'\n' + m_text);
    update();
}

void CaptionBand::setFooter(const QString& footer)
{
    m_footer = footer;
    update();
}

void CaptionBand::setTextSize(double factor)
{
    m_textSize = factor;
    update();
}

bool CaptionBand::turn(int parts)
{
    if (m_part + parts < 0 || m_part + parts >= this->parts().size())
        return false;
    m_part += parts;
    update();
    return true;
}

QRectF CaptionBand::inside() const
{
    const double unit = leastTextOnStage(*this);
    return QRectF(rect()).marginsRemoved(
        (m_place == Place::Under ? QMarginsF(1.5, 0.4, 1.5, 0.3) : QMarginsF(1.4, 1.4, 1, 0.6)) * unit);
}

QRectF CaptionBand::figureArea() const
{
    const QRectF all = inside();
    const double unit = leastTextOnStage(*this);
    if (m_figure.items.empty())
        return {all.bottomRight(), QSizeF(0, 0)};
    const QRectF room = m_place == Place::Under ? QRectF(0, 0, all.width() * 0.36, all.height())
                                                : QRectF(0, 0, all.width(), all.height() * 0.45);
    const double scale =
        std::min({room.width() / m_figure.frame.width(), room.height() / m_figure.frame.height(), unit / 12});
    const QSizeF size = QSizeF(m_figure.frame.width(), m_figure.frame.height()) * scale;
    return {m_place == Place::Under ? QPointF(all.right() - size.width(), all.top())
                                    : QPointF(all.left(), all.bottom() - 2 * unit - size.height()),
            size};
}

QRectF CaptionBand::textArea() const
{
    const double unit = leastTextOnStage(*this);
    QRectF area = inside().adjusted(0, 0, 0, -lineHeight * unit);
    if (!m_figure.items.empty() && m_place == Place::Under)
        area.setRight(figureArea().left() - unit);
    else if (!m_figure.items.empty())
        area.setBottom(figureArea().top() - unit / 2);
    return area;
}

int CaptionBand::typeSize() const
{
    const QRectF area = textArea();
    const auto least = static_cast<int>(std::ceil(leastTextOnStage(*this)));
    auto size = std::max(least, static_cast<int>(1.45 * least * m_textSize));
    const auto heightAt = [&](int type) {
        return lineHeight * type *
               static_cast<double>(linesOf(m_headline, Role::StrongText, type, area.width()).size() +
                                   linesOf(m_text, Role::Text, type, area.width()).size());
    };
    while (size > least && heightAt(size) > area.height())
        --size;
    return size;
}

QList<QStringList> CaptionBand::parts() const
{
    const int size = typeSize();
    const QRectF area = textArea();
    const QStringList lines = linesOf(m_text, Role::Text, size, area.width());
    const qsizetype room = std::max<qsizetype>(1, static_cast<qsizetype>(area.height() / (lineHeight * size)) -
                                                      linesOf(m_headline, Role::StrongText, size, area.width()).size());
    QList<QStringList> parts{lines.mid(0, room)};
    for (qsizetype first = room; first < lines.size(); first += room)
        parts += lines.mid(first, room);
    return parts;
}

void CaptionBand::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    const int size = typeSize();
    const QRectF area = textArea();
    QPainter painter(this);
    painter.fillRect(rect(), theme.palette().chrome);
    painter.setPen(theme.palette().ink);
    const QList<QStringList> all = parts();
    double y = area.top() + size;
    for (const Role role : {Role::StrongText, Role::Text}) {
        painter.setFont(fontFor(role, size));
        for (const QString& line :
             role == Role::Text ? all.value(m_part, all.back()) : linesOf(m_headline, role, size, area.width())) {
            painter.drawText(QPointF(area.left(), y), line);
            y += lineHeight * size;
        }
    }
    painter.setPen(theme.palette().quiet);
    painter.setFont(fontFor(Role::Text, std::ceil(leastTextOnStage(*this))));
    const QString footer = m_part + 1 < all.size() ? QStringLiteral("▾   ") + m_footer : m_footer;
    painter.drawText(inside().bottomLeft() - QPointF(0, 5),
                     painter.fontMetrics().elidedText(footer, Qt::ElideRight, static_cast<int>(area.width())));
    if (!m_figure.items.empty()) {
        const Camera camera = Camera::fitting(m_figure.frame, figureArea(), Rect::infinity);
        painter.setTransform(camera.transform());
        paint(painter, withLeastText(m_figure, leastTextOnStage(*this) / camera.scale), theme);
    }
}

} // namespace nimbridge
