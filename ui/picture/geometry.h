#pragma once

#include "core/graph/point.h"

#include <array>
#include <limits>

namespace nimbridge {

/// An upright rectangle. It starts empty, and grows by `include`.
struct Rect {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    Point low{infinity, infinity};
    Point high{-infinity, -infinity};

    static Rect around(Point centre, double width, double height);
    static Rect spanning(Point a, Point b);
    static Rect of(const VertexPlaces& places);

    bool isEmpty() const { return low.x > high.x; }
    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    Point centre() const { return (low + high) * 0.5; }
    bool contains(Point point) const { return distanceTo(point) == 0; }
    bool meets(const Rect& other) const;
    double distanceTo(Point point) const { return (point - nearestTo(point)).length(); }
    Point nearestTo(Point point) const;
    Rect grown(double margin) const { return {low - Point{margin, margin}, high + Point{margin, margin}}; }
    Rect moved(Point by) const { return {low + by, high + by}; }
    void include(Point point);
    void include(const Rect& other);
    bool operator==(const Rect&) const = default;
};

/// A cubic Bézier curve. Every edge is one, so that any edge can change smoothly into any other.
struct Cubic {
    std::array<Point, 4> points;

    static Cubic line(Point from, Point to) { return bent(from, to, 0, 0); }
    /// Its control points stand this far to the left of the straight line.
    static Cubic bent(Point from, Point to, double nearFrom, double nearTo);
    /// A petal that reaches about `reach` from the vertex.
    static Cubic loop(Point vertex, Point direction, double reach);

    Point at(double t) const;
    Point middle() const { return at(0.5); }
    /// The stretch between two values of the parameter.
    Cubic between(double from, double to) const;
    /// What is left outside discs of these radii round its ends.
    Cubic trimmed(double atStart, double atEnd) const;
    double distanceTo(Point point) const;
    Rect bounds() const;
    bool operator==(const Cubic&) const = default;
};

inline double mix(double from, double to, double t)
{
    return from + (to - from) * t;
}
inline Point mix(Point from, Point to, double t)
{
    return from + (to - from) * t;
}
inline Rect mix(const Rect& from, const Rect& to, double t)
{
    return {mix(from.low, to.low, t), mix(from.high, to.high, t)};
}

/// From the nearest point of the segment to `point`.
Point gapFromSegment(Point point, Point from, Point to);
/// The unit vector at this share of a full turn, clockwise on screen from the x axis.
Point heading(double turns);

} // namespace nimbridge
