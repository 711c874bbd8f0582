#include "ui/boards/grid.h"

#include "ui/text/words.h"

namespace nimbridge {

Item& Grid::addCell(Number column, Number row, Role role, std::optional<Target> target) const
{
    if (!target && !isEditing(m_scene.scene.tool))
        target = {Subject::cell(m_scene.id, column, row)};
    return m_picture.add(Key("square", m_scene.id, column, row), Box{squareAt(column, row), 4}, role, target);
}

void Grid::addMarks(Number column, Number row) const
{
    const Subject cell = Subject::cell(m_scene.id, column, row);
    const Point centre = centreOf(column, row);
    const auto value = m_scene.marks().value(cell);
    if (m_scene.showsOutcomes() && m_scene.marks().outcome(cell) == Outcome::Loss) {
        m_picture.add(Key("loss", m_scene.id, column, row), Disc{centre, 11}, Role::Loss);
        m_picture.addLegend({LegendEntry::Sample::Dot, Role::Loss, Words::tr("mover loses (P)")});
    }

    if (value)
        m_picture.add(Key("cell value", m_scene.id, column, row),
                      Label{centre, QString::number(toNumber(*value)), metrics::largeText - 2}, Role::StrongText);
}

void Grid::addAxes(Number first) const
{
    for (Number row = 0; row < m_rows; ++row)
        m_picture.add(Key("row", m_scene.id, row), Label{centreOf(-1, row) + Point{6, 0}, QString::number(first + row)},
                      Role::QuietText);
    for (Number column = 0; column < m_columns; ++column)
        m_picture.add(Key("column", m_scene.id, column),
                      Label{centreOf(column, -1) - Point{0, 6}, QString::number(first + column)}, Role::QuietText);
    m_picture.frame.include(Rect::spanning(centreOf(-1, -1), centreOf(m_columns, m_rows) - Point{14, -14}).grown(8));
}

} // namespace nimbridge
