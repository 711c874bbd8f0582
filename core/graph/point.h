#pragma once

#include "core/base/ids.h"

#include <cmath>

namespace nimbridge {

/// A place on a board, with y downward. A vertex is some 44 units across.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    Point& operator+=(Point other) { return *this = *this + other; }
    Point& operator-=(Point other) { return *this = *this - other; }
    bool operator==(const Point&) const = default;

    double dot(Point other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    /// Turned a quarter to the left as seen on screen.
    Point normal() const { return {y, -x}; }
    /// Of length 1. The origin gives the x axis.
    Point unit() const { return length() > 1e-9 ? *this * (1 / length()) : Point{1, 0}; }
};

/// Where each vertex of a graph is drawn.
using VertexPlaces = IdVector<VertexId, Point>;

} // namespace nimbridge
