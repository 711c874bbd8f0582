#include "core/games/chomp/chomp.h"
#include "ui/boards/controls.h"
#include "ui/boards/grid.h"
#include "ui/boards/number_editor.h"
#include "ui/boards/term_scene.h"
#include "ui/games/chomp/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

bool fitsGrid(StateView rows)
{
    return rows.front() <= gridSide && std::ssize(rows) <= gridSide;
}

void addBar(Picture& picture, const TermScene& scene, const Grid& grid, StateView whole)
{
    const State& rows = scene.term().numbers;
    const State* previewed = scene.previewFor(scene.partAt(0));
    for (Number row = 0; row < std::ssize(rows); ++row) {
        for (Number column = 0; column < whole[row]; ++column) {
            const Box square{Grid::squareAt(column, row), 4};
            // What has been eaten leaves a trace, so that the bar keeps its place and its size.
            picture.add(Key("trace", scene.id, column, row), square, Role::IdleGround);
            if (const State* before = scene.numbersBefore(); before && column >= rows[row] && column < (*before)[row])
                addLastMove(picture, Key("bitten", scene.id, column, row), square);
            if (column >= rows[row])
                continue;
            const bool wouldGo = previewed && column >= (*previewed)[row];
            grid.addCell(column, row, wouldGo ? Role::MexTile : Role::Tile).motion = Motion::Rise;
            grid.addMarks(column, row);
        }
    }
    picture.add(Key("poison", scene.id), Disc{Grid::centreOf(0, 0), 16}, Role::Token);
    picture.add(Key("poison sign", scene.id), Label{Grid::centreOf(0, 0), QStringLiteral("✕"), metrics::largeText},
                Role::TokenText);
    picture.addLegend({LegendEntry::Sample::Dot, Role::Token, Words::tr("poison")});
    if (scene.marks().value(Subject::cell(scene.id, 1, 0)) || scene.marks().value(Subject::cell(scene.id, 0, 1)))
        picture.addLegend({LegendEntry::Sample::None, Role::Text,
                           scene.showsOutcomes() ? Words::tr("number: the value that the bite leaves")
                                                 : Words::tr("value under normal play")});
}

void addWinningBites(Picture& picture, const TermScene& scene)
{
    for (const Move& move : scene.marks().moves) {
        const State* left = TermScene::outcomeFor(scene.partAt(0), move);
        const auto bitten = left ? biteBetween(scene.term().numbers, *left) : std::nullopt;
        if (!bitten)
            continue;
        const Rect ring = Grid::squareAt(bitten->column, bitten->row).grown(-2);
        picture.add(Key("winning bite", scene.id, bitten->column, bitten->row), Box{ring, 4}, Role::WinningCell);
        picture.addLegend({LegendEntry::Sample::Square, Role::WinningCell, Words::tr("winning move")});
    }
}

/// The frame has room to spare and the buttons stand where the bar does not grow, so they stay under the pointer.
void addEditor(Picture& picture, const TermScene& scene)
{
    const State& rows = scene.term().numbers;
    for (std::size_t row = 0; row < rows.size() && (row == 0 || rows[row - 1] > 0); ++row)
        addCountControls(picture, scene, row, Grid::centreOf(-3, static_cast<Number>(row)));
    addListControls(picture, scene, Grid::centreOf(-4, -2), Words::tr("Add a row"), Words::tr("Remove the last"));
    const auto roomFor = [](Number count, Number step) { return (count + step - 1) / step * step; };
    picture.frame.include(Rect::spanning(Grid::centreOf(-5, -2),
                                         Grid::centreOf(roomFor(rows.front(), 10), roomFor(std::ssize(rows), 6))));
}

} // namespace

Picture drawChomp(const TermScene& scene)
{
    const State& rows = scene.term().numbers;
    if (!fitsGrid(rows))
        return drawPlain(scene);
    const State& whole = fitsGrid(scene.numbersAfter(0)) ? scene.numbersAfter(0) : rows;
    Picture picture;
    const Grid grid(scene, picture, whole.front(), std::ssize(whole));
    addBar(picture, scene, grid, whole);
    addWinningBites(picture, scene);
    grid.addAxes(1);
    if (isEditing(scene.scene.tool)) {
        addEditor(picture, scene);
    } else if (scene.sum().partCount() > 1) {
        addTermValue(picture, scene, Grid::centreOf(0, std::ssize(whole)) - Point{Grid::cellSize / 2, 0});
    }
    return picture;
}

Response respondOnChomp(const TermScene& scene, const Gesture& gesture)
{
    const State& rows = scene.term().numbers;
    if (!fitsGrid(rows))
        return respondOnPlain(scene, gesture);
    // A click during which the pointer slid within its square is still a click.
    if (!gesture.target || (gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target))
        return {};
    const Subject cell = gesture.target->subject;
    return play(scene.scene, {scene.partAt(0), afterBite(rows, {cell.column(), cell.row()})});
}

} // namespace nimbridge
