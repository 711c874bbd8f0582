#pragma once

#include "ui/picture/picture.h"

#include <QFont>

namespace nimbridge {

/// A label as it is typeset, from the left end of its baseline.
struct SetLine {
    struct Letters {
        QString text;
        Point at;
        double size;
        Face face;
    };

    std::vector<Letters> letters;
    /// The lines of fractions and roots.
    std::vector<std::vector<Point>> strokes;
    double width = 0;
    double ascent = 0;
    double descent = 0;
};

/// How far below a label's anchor its baseline lies, in text sizes. Digits and capitals are centred by eye, whatever
/// fallback fonts do to the height of a line.
constexpr double baselineDrop = 0.36;
/// How thick its strokes are, in text sizes.
constexpr double strokeShare = 0.06;

SetLine setLine(const Label& label, Role role);
/// Where the baseline of a label of this width starts.
Point originOf(const Label& label, double width);
QFont fontFor(Role role, double size, Face face);

} // namespace nimbridge
