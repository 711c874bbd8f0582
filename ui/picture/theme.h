#pragma once

#include "ui/picture/role.h"

#include <QColor>
#include <QFont>

namespace nimbridge {

/// Sizes in the units of a board.
namespace metrics {
constexpr double vertexRadius = 22;
constexpr double stoneRadius = 16;
constexpr double tokenRadius = 9;
constexpr double haloMargin = 9;
constexpr double smallText = 14;
constexpr double text = 17;
/// From one line of a label to the next, in heights of its text.
constexpr double lineSpacing = 1.2;
constexpr double largeText = 22;
constexpr double margin = 20;
constexpr double gridStep = 40;
/// Up to this many vertices a graph is drawn with full care, and past it with edges faint.
constexpr std::size_t classroomVertices = 40;
} // namespace metrics

struct Palette {
    QColor paper;  ///< Behind a board.
    QColor chrome; ///< Behind the controls.
    QColor card;   ///< A hollow vertex, a button.
    QColor border;
    QColor ink;
    QColor quiet;
    QColor idle;
    QColor navy;
    QColor amber;
    QColor green;
    QColor blue;
    QColor vermilion;
    QColor plum;
};

enum class Dash : std::uint8_t { Solid, Dashed, Dotted };

struct Style {
    QColor fill = Qt::transparent; ///< Also the colour of text.
    QColor stroke = Qt::transparent;
    double width = 0;
    Dash dash = Dash::Solid;
};

enum class ThemeName : std::uint8_t { Light, Dark, Print };

class Theme {
public:
    static Theme light();
    static Theme dark();
    /// Greys only, for a photocopier.
    static Theme print();
    static Theme named(ThemeName name);
    /// The same for a figure in a document, where light paper is pure white.
    static Theme forFigures(ThemeName name);

    ThemeName name() const { return m_name; }
    const Palette& palette() const { return m_palette; }
    Style style(Role role) const;
    /// The same with no line thinner than this, in the units of a board.
    Theme withLeastLine(double width) const;

private:
    Theme(ThemeName name, const Palette& palette) : m_name(name), m_palette(palette) {}

    ThemeName m_name;
    Palette m_palette;
    double m_leastLine = 0;
};

/// A role's name in a file: lower-case words that tell its look or its use.
QString styleName(Role role);

/// A package for a system that lacks our typefaces has them in the folder `fonts` beside the program.
void addOwnFonts();
/// The typeface of boards and panels, in pixels so that it is the same size in every output.
QFont fontFor(Role role, double size);
QColor mix(const QColor& from, const QColor& to, double t);

} // namespace nimbridge
