#pragma once

#include "ui/picture/geometry.h"

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace nimbridge {

/// Maps a picture's units to a widget's pixels.
struct Camera {
    double scale = 1;
    Point offset;

    /// Shows all of `frame` in the middle of `area`.
    static Camera fitting(const Rect& frame, const QRectF& area, double largestScale)
    {
        if (frame.isEmpty() || area.isEmpty())
            return {};
        const double scale = std::min({area.width() / frame.width(), area.height() / frame.height(), largestScale});
        return {scale, Point{area.center().x(), area.center().y()} - frame.centre() * scale};
    }

    QPointF toScreen(Point point) const { return {point.x * scale + offset.x, point.y * scale + offset.y}; }
    Point toPicture(QPointF pixel) const { return (Point{pixel.x(), pixel.y()} - offset) * (1 / scale); }
    Rect toPicture(const QRectF& area) const { return {toPicture(area.topLeft()), toPicture(area.bottomRight())}; }
    QTransform transform() const { return {scale, 0, 0, scale, offset.x, offset.y}; }
    bool operator==(const Camera&) const = default;
};

} // namespace nimbridge
