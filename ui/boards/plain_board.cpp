#include "ui/boards/term_scene.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

std::vector<Move> listedMoves(const TermScene& scene)
{
    constexpr std::size_t most = 36;
    // A board is drawn while the window waits, so it lists only what is found before a budget's first check.
    Budget instant(Budget::Seconds(0));
    const Position& position = *scene.scene.document.position();
    if (!position.sum())
        return position.firstMoves(most, instant).value_or(std::vector<Move>());
    std::vector<Move> moves = Sum({scene.term()}, {.turn = scene.sum().convention().turn})
                                  .firstMoves(most, instant)
                                  .value_or(std::vector<Move>());
    for (Move& move : moves)
        move.changes.front().part = scene.partAt(move.changes.front().part.index());
    return moves;
}

QString oneLine(const QString& text)
{
    constexpr qsizetype longest = 60;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

Picture drawPlain(const TermScene& scene)
{
    constexpr std::size_t inColumn = 12;
    constexpr double rowHeight = 40;
    const Position& position = *scene.scene.document.position();
    const std::string text = position.sum() ? scene.term().rule->print(scene.term().numbers) : position.text();
    Picture picture;
    picture.add(Key("notation", scene.id),
                Label{{0, -1.2 * rowHeight}, oneLine(toQString(text)), metrics::largeText, Align::Left},
                Role::StrongText);
    if (position.sum() ? scene.numbersBefore() != nullptr
                       : scene.scene.marksLastMove && scene.scene.document.cursor > 0)
        addLastMove(picture, Key("notation", scene.id), Box{boundsOf(picture.items.back()).grown(4), 7});
    const std::vector<Move> moves = listedMoves(scene);
    QStringList names;
    double width = 0;
    for (const Move& move : moves) {
        names += oneLine(say(position.describe(move)));
        width = std::max(width, textWidth(names.back(), Role::StrongText, metrics::text) + 28);
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::size_t column = i / inColumn;
        const Point centre{(width + 8) * static_cast<double>(column) + width / 2,
                           rowHeight * static_cast<double>(i % inColumn)};
        const bool wins = std::ranges::count(scene.marks().moves, moves[i]) > 0;
        picture.add(Key("move", scene.id, i), Box{Rect::around(centre, width, rowHeight - 6), 7},
                    scene.scene.preview == moves[i] ? Role::MexTile : Role::EmptyTile,
                    Target{scene.item(0), static_cast<Number>(i)});
        picture.add(Key("move text", scene.id, i), Label{centre, names[static_cast<qsizetype>(i)]},
                    wins ? Role::WinningText : Role::Text);
        if (wins)
            picture.addLegend({LegendEntry::Sample::Dot, Role::WinningDot, Words::tr("winning move")});
    }
    picture.frame = picture.bounds().grown(metrics::margin);
    return picture;
}

Response respondOnPlain(const TermScene& scene, const Gesture& gesture)
{
    const std::vector<Move> moves = listedMoves(scene);
    const bool isOnMove =
        gesture.kind != Gesture::Kind::Drop && gesture.target && std::cmp_less(gesture.target->detail, moves.size());
    return isOnMove ? play(scene.scene, moves[gesture.target->detail]) : Response();
}

} // namespace nimbridge
