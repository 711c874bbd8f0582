#include "ui/games/wythoff/queen_board.h"

#include "core/games/wythoff/wythoff.h"
#include "ui/boards/number_editor.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

constexpr double squareSize = 44;
constexpr Number stride = wythoffMarkedSide + 1;
/// A square's detail is its place in rows of `stride`. The queen herself has none.
constexpr Number onQueen = -1;

Point centreOfSquare(Number x, Number y)
{
    return Point{static_cast<double>(x), -static_cast<double>(y)} * squareSize;
}

void addSquares(Picture& picture, const TermScene& scene, Number columns, Number rows)
{
    const State& queen = scene.term().numbers;
    const State* previewed =
        scene.scene.preview ? TermScene::outcomeFor(scene.partAt(0), *scene.scene.preview) : nullptr;
    for (Number y = 0; y < rows; ++y) {
        for (Number x = 0; x < columns; ++x) {
            const State square{x, y};
            const Point centre = centreOfSquare(x, y);
            const Role role = previewed && *previewed == square         ? Role::Highlight
                              : scene.term().rule->check(queen, square) ? Role::ActiveGround
                                                                        : Role::IdleGround;
            picture.add(Key("square", scene.id, x, y), Box{Rect::around(centre, squareSize - 3, squareSize - 3), 4},
                        role, Target{scene.item(0), y * stride + x});
            if (scene.showsOutcomes() &&
                scene.marks().outcome(Subject::of(squareOf(x, y), scene.id)) == Outcome::Loss) {
                picture.add(Key("loss", scene.id, x, y), Disc{centre, 11}, Role::Loss);
                picture.addLegend({LegendEntry::Sample::Dot, Role::Loss, Words::tr("mover loses (P)")});
            }
        }
        picture.add(Key("row", scene.id, y), Label{centreOfSquare(-1, y) + Point{6, 0}, QString::number(y)},
                    Role::QuietText);
    }
    for (Number x = 0; x < columns; ++x)
        picture.add(Key("column", scene.id, x), Label{centreOfSquare(x, -1) - Point{0, 6}, QString::number(x)},
                    Role::QuietText);
    picture.frame = Rect::spanning(centreOfSquare(-1, -1), centreOfSquare(columns, rows) - Point{14, -14}).grown(8);
}

} // namespace

Picture drawQueen(const TermScene& scene)
{
    // A queen beyond the largest board stands just off it, with her square written beside her.
    constexpr Number leastSide = 8;
    constexpr Number sideWhenFar = 14;
    const State& start = scene.numbersAfter(0);
    const State& queen = scene.term().numbers;
    const State& sizedBy = std::ranges::max(start) < stride ? start : queen;
    const bool isFar = std::ranges::max(sizedBy) >= stride;
    const Number columns = isFar ? sideWhenFar : std::max(sizedBy[0] + 1, leastSide);
    const Number rows = isFar ? sideWhenFar : std::max(sizedBy[1] + 1, leastSide);
    const auto placeOf = [&](const State& square) {
        return centreOfSquare(std::min(square[0], columns), std::min(square[1], rows));
    };

    Picture picture;
    addSquares(picture, scene, columns, rows);
    picture.add(Key("queen", scene.id), Disc{placeOf(queen), 18}, Role::Token, Target{scene.item(0), onQueen});
    picture.add(Key("crown", scene.id), Label{placeOf(queen), QStringLiteral("♛"), metrics::largeText},
                Role::TokenText);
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
        const Point centre = centreOfSquare(1 + 4 * static_cast<Number>(heap), -2);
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
        return moveTo({gesture.target->detail % stride, gesture.target->detail / stride});
    return gesture.kind == Gesture::Kind::Drop
               ? Response()
               : askNumbers(Words::tr("Move her to which square?"), scene.term().numbers, moveTo);
}

} // namespace nimbridge
