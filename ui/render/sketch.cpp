
#include "ui/render/drawing.h"
#include "ui/render/paint.h"

#include <QPainter>
#include <QVarLengthArray>

namespace nimbridge {
namespace {

class Sketcher {
public:
    Sketcher(QPainter& painter, const Theme& theme, const Rect& visible)
        : m_painter(painter), m_theme(theme), m_visible(visible), m_toPixels(painter.transform()),
          m_ratio(painter.device()->devicePixelRatioF())
    {}

    void add(const Item& item)
    {
        const auto* curve = std::get_if<Curve>(&item.shape);
        const bool isBody = std::holds_alternative<Disc>(item.shape) || std::holds_alternative<Box>(item.shape);
        constexpr double largestStamp = 80;
        // The pieces of a wide curve would show gaps between them.
        if (curve && curve->tip == Tip::Plain &&
            (styleOf(item, m_theme).width < metrics::tokenRadius / 2 || piecesOf(curve->cubic) == 1)) {
            flush();
            stroke(item, curve->cubic);
        } else if (const Rect box = isBody ? boundsOf(item) : Rect();
                   isBody && std::max(box.width(), box.height()) * m_toPixels.m11() < largestStamp) {
            flush();
            stamp(item, box);
        } else {
            m_others.items.push_back(item);
        }
    }

    void flush()
    {
        if (m_others.items.empty())
            return;
        m_painter.setTransform(m_toPixels);
        paint(m_painter, std::exchange(m_others, {}), m_theme, m_visible);
    }

private:
    int piecesOf(const Cubic& cubic) const
    {
        const auto& [from, nearFrom, nearTo, to] = cubic.points;
        const double bulge =
            std::max(gapFromSegment(nearFrom, from, to).length(), gapFromSegment(nearTo, from, to).length());
        return 1 + static_cast<int>(std::min(15.0, 1.5 * std::sqrt(bulge * m_toPixels.m11())));
    }

    // Qt fills lines with flat ends straight from their ends, and strokes every other path through its outline.
    void stroke(const Item& item, const Cubic& cubic)
    {
        const Style style = styleOf(item, m_theme);
        const int pieces = piecesOf(cubic);
        QVarLengthArray<QLineF, 16> lines;
        for (int piece = 0; piece < pieces; ++piece) {
            const Point start = cubic.at(static_cast<double>(piece) / pieces);
            const Point end = cubic.at(static_cast<double>(piece + 1) / pieces);
            lines.emplace_back(start.x, start.y, end.x, end.y);
        }
        QPen pen(style.stroke, style.width, Qt::SolidLine, Qt::FlatCap);
        if (style.dash != Dash::Solid) {
            // The length that round ends would add to a dash.
            constexpr double ends = 0.8;
            pen.setDashPattern({dashPattern(style.dash)[0] + ends, dashPattern(style.dash)[1] - ends});
        }
        m_painter.setTransform(m_toPixels);
        m_painter.setOpacity(item.opacity);
        m_painter.setPen(pen);
        m_painter.drawLines(lines.data(), pieces);
    }

    // Items that look alike are painted once, and copied.
    void stamp(const Item& item, const Rect& box)
    {
        const double scale = m_toPixels.m11() * m_ratio;
        const QPoint halves = (m_toPixels.map(QPointF(box.centre().x, box.centre().y)) * m_ratio * 2).toPoint();
        const int reach =
            static_cast<int>((std::max(box.width(), box.height()) + styleOf(item, m_theme).width) * scale / 2) + 2;
        QImage& image = m_stamps[{item.shape.index(), item.role, item.formerShare > 0 ? item.formerRole : item.role,
                                  std::lround(box.width() * scale * 2), std::lround(box.height() * scale * 2),
                                  halves.x() & 1, halves.y() & 1}];
        if (image.isNull()) {
            image = QImage(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            Picture one{{item}};
            one.items.front().opacity = 1;
            translate(one.items.front().shape, box.centre() * -1);
            QPainter painter(&image);
            painter.setTransform({scale, 0, 0, scale, reach + (halves.x() & 1) / 2.0, reach + (halves.y() & 1) / 2.0});
            paint(painter, one, m_theme);
            painter.end();
            image.setDevicePixelRatio(m_ratio);
        }
        m_painter.resetTransform();
        m_painter.setOpacity(item.opacity);
        const QPoint corner((halves.x() >> 1) - image.width() / 2, (halves.y() >> 1) - image.height() / 2);
        m_painter.drawImage(QPointF(corner) / m_ratio, image);
    }

    QPainter& m_painter;
    const Theme& m_theme;
    Rect m_visible;
    QTransform m_toPixels;
    double m_ratio;
    Picture m_others;
    std::map<std::tuple<std::size_t, Role, Role, long, long, int, int>, QImage> m_stamps;
};

} // namespace

void sketch(QPainter& painter, const Picture& picture, const Theme& theme, const Rect& visible)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Sketcher sketcher(painter, theme, visible);
    for (const Item* item : paintOrder(picture))
        sketcher.add(*item);
    sketcher.flush();
    painter.restore();
}

} // namespace nimbridge
