#pragma once

#include "ui/picture/picture.h"
#include "ui/picture/set_line.h"

namespace nimbridge {

// What the painter, the SVG writer and the TikZ writer share, so that a picture looks the same in each.

/// The items that show, from the bottom up.
std::vector<const Item*> paintOrder(const Picture& picture);

/// In a frame of an animation it may be part of the way from one role to another.
Style styleOf(const Item& item, const Theme& theme);

/// Lengths of a dash and its gap, in line widths.
constexpr std::array<double, 2> dashPattern(Dash dash)
{
    return dash == Dash::Dashed ? std::array{2.0, 2.6} : std::array{0.5, 2.1};
}

constexpr double arrowheadLength(double lineWidth)
{
    return 7 + 2.2 * lineWidth;
}

struct Arrow {
    Cubic shaft;
    std::array<Point, 3> head;
};

Arrow arrowOf(const Curve& curve, double lineWidth);

/// With a decimal point under any locale, and with no zeros at the end.
QString decimal(double number, int places = 2);

/// Replaces the characters that XML and TeX cannot hold, even escaped.
QString printable(QString text);

/// A unit of a picture is 1/96 inch, and a point 1/72.
constexpr double pointsInUnit = 0.75;

} // namespace nimbridge
