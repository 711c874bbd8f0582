#include "ui/picture/geometry.h"

#include <algorithm>
#include <numbers>

namespace nimbridge {
namespace {

constexpr int pieces = 16;

/// The blossom of a cubic, from which any stretch of it follows.
Point blossom(const Cubic& cubic, double a, double b, double c)
{
    const auto& [p, q, r, s] = cubic.points;
    return mix(mix(mix(p, q, a), mix(q, r, a), b), mix(mix(q, r, a), mix(r, s, a), b), c);
}

/// Where the curve, followed from `end` toward its middle, first gets `radius` away.
double leaves(const Cubic& cubic, double end, double radius)
{
    double inside = end;
    double outside = 0.5;
    for (int i = 0; i < pieces && radius > 0; ++i) {
        const double t = (inside + outside) / 2;
        ((cubic.at(t) - cubic.at(end)).length() < radius ? inside : outside) = t;
    }
    return inside;
}

} // namespace

Rect Rect::around(Point centre, double width, double height)
{
    const Point half{width / 2, height / 2};
    return {centre - half, centre + half};
}

Rect Rect::spanning(Point a, Point b)
{
    return of({a, b});
}

Rect Rect::of(const VertexPlaces& places)
{
    Rect bounds;
    for (const Point place : places)
        bounds.include(place);
    return bounds;
}

bool Rect::meets(const Rect& other) const
{
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
}

Point Rect::nearestTo(Point point) const
{
    return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
}

void Rect::include(Point point)
{
    include(Rect{point, point});
}

void Rect::include(const Rect& other)
{
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
}

Cubic Cubic::bent(Point from, Point to, double nearFrom, double nearTo)
{
    const Point side = (to - from).unit().normal();
    return {{from, mix(from, to, 0.25) + side * nearFrom, mix(from, to, 0.75) + side * nearTo, to}};
}

Cubic Cubic::loop(Point vertex, Point direction, double reach)
{
    const Point out = direction * (reach * 4 / 3);
    const Point side = direction.normal() * (reach * 0.75);
    return {{vertex, vertex + out + side, vertex + out - side, vertex}};
}

Point Cubic::at(double t) const
{
    const double u = 1 - t;
    return points[0] * (u * u * u) + points[1] * (3 * u * u * t) + points[2] * (3 * u * t * t) +
           points[3] * (t * t * t);
}

Cubic Cubic::between(double from, double to) const
{
    return {{at(from), blossom(*this, from, from, to), blossom(*this, from, to, to), at(to)}};
}

Cubic Cubic::trimmed(double atStart, double atEnd) const
{
    return between(leaves(*this, 0, atStart), leaves(*this, 1, atEnd));
}

double Cubic::distanceTo(Point point) const
{
    double least = Rect::infinity;
    Point previous = points.front();
    for (int i = 1; i <= pieces; ++i) {
        const Point next = at(static_cast<double>(i) / pieces);
        const Point gap = gapFromSegment(point, previous, next);
        least = std::min(least, gap.dot(gap));
        previous = next;
    }
    return std::sqrt(least);
}

Rect Cubic::bounds() const
{
    Rect bounds;
    for (int i = 0; i <= pieces; i += 2)
        bounds.include(at(static_cast<double>(i) / pieces));
    return bounds;
}

Point gapFromSegment(Point point, Point from, Point to)
{
    const Point along = to - from;
    const double squared = along.dot(along);
    return point - (squared == 0 ? from : mix(from, to, std::clamp((point - from).dot(along) / squared, 0.0, 1.0)));
}

Point heading(double turns)
{
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

} // namespace nimbridge
