#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

/// A board of square cells, for any game that is played on one. Row 0 is at the bottom, and column 0 on the left.
class Grid {
public:
    static constexpr double cellSize = 44;

    /// Neither side may be longer than `gridSide`.
    Grid(const TermScene& scene, Picture& picture, Number columns, Number rows)
        : m_scene(scene), m_picture(picture), m_columns(columns), m_rows(rows)
    {}

    static Point centreOf(Number column, Number row)
    {
        return Point{static_cast<double>(column), -static_cast<double>(row)} * cellSize;
    }

    static Rect squareAt(Number column, Number row)
    {
        return Rect::around(centreOf(column, row), cellSize - 3, cellSize - 3);
    }

    /// Adds a square. Unless it is given another, its target is the cell, which answers no click in the editor.
    Item& addCell(Number column, Number row, Role role, std::optional<Target> target = {}) const;
    /// Adds what the marks say of the cell: its value, or that it is lost.
    void addMarks(Number column, Number row) const;
    /// Numbers the rows and columns from `first`, and sets the frame.
    void addAxes(Number first) const;

private:
    const TermScene& m_scene;
    Picture& m_picture;
    Number m_columns;
    Number m_rows;
};

} // namespace nimbridge
