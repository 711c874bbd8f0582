#include "ui/render/paint.h"

#include "ui/render/drawing.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>

namespace nimbridge {
namespace {

QPointF toQt(Point point)
{
    return {point.x, point.y};
}
QRectF toQt(const Rect& rect)
{
    return {toQt(rect.low), toQt(rect.high)};
}

QPolygonF polygonOf(const std::vector<Point>& points)
{
    QPolygonF polygon;
    for (const Point point : points)
        polygon += toQt(point);
    return polygon;
}

class ItemPainter {
public:
    ItemPainter(QPainter& painter, const Theme& theme, std::optional<Rect> visible)
        : m_painter(painter), m_theme(theme), m_visible(visible), m_pixel(visible ? 1 / painter.transform().m11() : 0)
    {}

    void paint(const Item& item)
    {
        m_role = item.role;
        m_style = styleOf(item, m_theme);
        if (m_visible && !std::holds_alternative<Label>(item.shape) &&
            !boundsOf(item).grown(metrics::margin).meets(*m_visible))
            return;
        m_painter.setOpacity(item.opacity);
        std::visit([this](const auto& shape) { draw(shape); }, item.shape);
    }

private:
    QPen pen() const
    {
        if (m_style.stroke.alpha() == 0)
            return Qt::NoPen;
        // Qt draws lines of one pixel many times faster than wider ones.
        const bool isHairline = m_style.width < m_pixel;
        QPen pen(m_style.stroke, isHairline ? 0 : m_style.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (m_style.dash != Dash::Solid && !isHairline)
            pen.setDashPattern({dashPattern(m_style.dash)[0], dashPattern(m_style.dash)[1]});
        return pen;
    }

    void useStyle()
    {
        m_painter.setPen(pen());
        m_painter.setBrush(m_style.fill.alpha() == 0 ? QBrush() : QBrush(m_style.fill));
    }

    void draw(const Disc& disc)
    {
        useStyle();
        const QRectF box = toQt(Rect::around(disc.centre, 2 * disc.radius, 2 * disc.radius));
        m_painter.drawEllipse(box);
        if (m_role == Role::Draw) {
            constexpr int quarterTurn = 90 * 16;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_style.stroke);
            m_painter.drawPie(box, quarterTurn, 2 * quarterTurn);
        }
    }

    void draw(const Box& box)
    {
        useStyle();
        m_painter.drawRoundedRect(toQt(box.rect), box.corner, box.corner);
    }

    void draw(const Curve& curve)
    {
        const bool hasHead = curve.tip == Tip::Arrow && arrowheadLength(m_style.width) > 2 * m_pixel;
        const auto [shaft, head] = hasHead ? arrowOf(curve, m_style.width) : Arrow{curve.cubic};
        QPainterPath path(toQt(shaft.points[0]));
        path.cubicTo(toQt(shaft.points[1]), toQt(shaft.points[2]), toQt(shaft.points[3]));
        m_painter.setPen(pen());
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawPath(path);
        if (hasHead) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_style.stroke);
            m_painter.drawPolygon(QPolygonF{toQt(head[0]), toQt(head[1]), toQt(head[2])});
        }
    }

    void draw(const Polyline& line)
    {

        m_painter.setPen(pen());
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawPolyline(polygonOf(line.points));
    }

    void draw(const Label& label)
    {
        constexpr double leastPixels = 4;
        const double longest = label.size * static_cast<double>(label.text.size() + 1);
        if (label.text.isEmpty() || label.size < leastPixels * m_pixel ||
            (m_visible && m_visible->distanceTo(label.anchor) > longest))
            return;

        // Shaping swaps in glyphs that stand for no character, which could not be searched for or copied. Scripts whose
        // letters join or combine cannot do without it.
        static const QRegularExpression unshaped(
            QStringLiteral(R"(^[^\p{M}\p{Cf}\p{Arabic}\p{Syriac}\p{Mongolian}]*$)"));
        const SetLine line = setLine(label, m_role);
        const Point origin = originOf(label, line.width);
        m_painter.setPen(QPen(m_style.fill, strokeShare * label.size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const auto& [text, at, size, face] : line.letters) {
            QFont font = fontFor(m_role, size, face);
            if (m_painter.paintEngine()->type() == QPaintEngine::Pdf && text.contains(unshaped)) {
                drawUnshaped(text, font, origin + at);
            } else {
                m_painter.setFont(font);
                m_painter.drawText(toQt(origin + at), text);
            }
        }
        for (const std::vector<Point>& stroke : line.strokes)
            m_painter.drawPolyline(polygonOf(stroke).translated(toQt(origin)));
    }

    /// It has no kerning then, and is squeezed to the width that it was measured at.
    void drawUnshaped(const QString& text, QFont font, Point at)
    {
        const double measured = QFontMetricsF(font).horizontalAdvance(text);
        font.setStyleStrategy(QFont::PreferNoShaping);
        const double own = QFontMetricsF(font).horizontalAdvance(text);
        const QTransform before = m_painter.transform();
        m_painter.setTransform(QTransform(before).translate(at.x, at.y).scale(own > 0 ? measured / own : 1, 1));
        m_painter.setFont(font);
        m_painter.drawText(QPointF(), text);
        m_painter.setTransform(before);
    }

    QPainter& m_painter;
    const Theme& m_theme;
    std::optional<Rect> m_visible;
    double m_pixel; ///< The size of a pixel in the picture's units, or 0 to leave nothing out.
    Role m_role = Role::HitArea;
    Style m_style;
};

} // namespace

void paint(QPainter& painter, const Picture& picture, const Theme& theme, std::optional<Rect> visible, Budget* budget)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    for (const Photo& photo : picture.photos)
        painter.drawImage(toQt(photo.rect), photo.image);
    ItemPainter itemPainter(painter, theme, visible);
    constexpr std::size_t costOfItem = 1000;
    for (const Item* item : paintOrder(picture)) {
        if (budget && !budget->spend(costOfItem))
            break;
        itemPainter.paint(*item);
    }
    painter.restore();
}

} // namespace nimbridge
