#include "core/games/wythoff/game.h"
#include "ui/boards/controls.h"
#include "ui/boards/grid.h"
#include "ui/boards/number_editor.h"
#include "ui/games/wythoff/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// A square's detail is its place in rows of `gridSide`. The queen herself has none.
constexpr Number onQueen = -1;

void addSquares(Picture& picture, const TermScene& scene, Number columns, Number rows)
{
    const State& queen = scene.term().numbers;
    const State* previewed = scene.previewFor(scene.partAt(0));
    const Grid grid(scene, picture, columns, rows);
    for (Number y = 0; y < rows; ++y) {
        for (Number x = 0; x < columns; ++x) {
            const State square{x, y};

            const Role role = previewed && *previewed == square         ? Role::Highlight
                              : scene.term().rule->check(queen, square) ? Role::ActiveGround
                                                                        : Role::IdleGround;
            grid.addCell(x, y, role, Target{scene.item(0), y * gridSide + x});
            grid.addMarks(x, y);
        }
    }
    grid.addAxes(0);
}

} // namespace

Picture drawQueen(const TermScene& scene)
{
    // A queen beyond the largest board stands just off it, with her square written beside her.
    constexpr Number leastSide = 8;
    constexpr Number sideWhenFar = 14;
    const State& start = scene.numbersAfter(0);
    const State& queen = scene.term().numbers;
    const State& sizedBy = std::ranges::max(start) < gridSide ? start : queen;
    const bool isFar = std::ranges::max(sizedBy) >= gridSide;
    const Number columns = isFar ? sideWhenFar : std::max(sizedBy[0] + 1, leastSide);
    const Number rows = isFar ? sideWhenFar : std::max(sizedBy[1] + 1, leastSide);
    const auto placeOf = [&](const State& square) {
        return Grid::centreOf(std::min(square[0], columns), std::min(square[1], rows));
    };

    Picture picture;
    addSquares(picture, scene, columns, rows);
    picture.add(Key("queen", scene.id), Disc{placeOf(queen), 18}, Role::Token, Target{scene.item(0), onQueen});
    picture.add(Key("crown", scene.id), Label{placeOf(queen), QStringLiteral("♛"), metrics::largeText},
                Role::TokenText);
    if (const State* before = scene.numbersBefore())
        addLastMove(picture, Key("queen", scene.id), Curve{Cubic::line(placeOf(*before), placeOf(queen))});
    addTermValue(picture, scene, Grid::centreOf(0, rows) - Point{Grid::cellSize / 2, 0});
    picture.frame.include(Grid::centreOf(0, rows) - Point{0, metrics::text});
    if (isFar) {
        const Label square{placeOf(queen) + Point{26, 0}, toQString("(" + join(queen, ", ") + ")"), metrics::largeText,
                           Align::Left};
        picture.frame.include(boundsOf(picture.add(Key("far square", scene.id), square, Role::StrongText)).grown(14));
    }
    for (const Move& move : scene.marks().moves) {
        const State* to = TermScene::outcomeFor(scene.partAt(0), move);
        if (!to || isFar)
            continue;
        picture.add(Key("arrow", scene.id, (*to)[0], (*to)[1]),
                    Curve{Cubic::line(placeOf(queen), placeOf(*to)), Tip::Arrow, 18, 12}, Role::WinningEdge);
        picture.addLegend({LegendEntry::Sample::Line, Role::WinningEdge, Words::tr("winning move")});
    }
    for (std::size_t heap = 0; isEditing(scene.scene.tool) && heap < 2; ++heap) {
        const Point centre = Grid::centreOf(1 + 4 * static_cast<Number>(heap), -2);
        addCountControls(picture, scene, heap, centre);
        picture.frame.include(centre + Point{0, 20});
    }
    return picture;
}

Response respondOnQueen(const TermScene& scene, const Gesture& gesture)
{
    const auto moveTo = [whole = scene.scene, part = scene.partAt(0)](State square) {
        return play(whole, {part, std::move(square)});
    };
    if (!gesture.target || gesture.target->subject.term != scene.id)
        return {};
    if (gesture.target->detail != onQueen)
        return moveTo({gesture.target->detail % gridSide, gesture.target->detail / gridSide});
    return gesture.kind == Gesture::Kind::Drop
               ? Response()
               : askNumbers(Words::tr("Move her to which square?"), scene.term().numbers, moveTo);
}

} // namespace nimbridge
