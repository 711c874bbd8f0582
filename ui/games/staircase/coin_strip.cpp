#include "core/games/staircase/game.h"
#include "ui/boards/number_editor.h"
#include "ui/games/staircase/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// A longer strip shows its coins evenly spaced, with no empty cells.
constexpr Number mostCells = 40;

/// On the strip a detail is minus the cell, which keeps it apart from those of the stairs.
Target targetAt(const TermScene& scene, std::size_t coin, Number cell)
{
    return {scene.item(coin), -cell};
}

Picture drawStrip(const TermScene& scene, double width)
{
    const State& coins = scene.term().numbers;
    const Number length = scene.numbersAfter(0).back();
    const bool isEdited = isEditing(scene.scene.tool);
    const bool hasCells = length <= mostCells && !isEdited;
    const double pitch = hasCells ? std::clamp(width / static_cast<double>(length), 42.0, 60.0) : 140;
    const auto placeOf = [&](std::size_t coin, Number cell) {
        return Point{pitch * static_cast<double>(hasCells ? cell - 1 : static_cast<Number>(coin)), 0};
    };
    const State* previewed = scene.previewFor(scene.partAt(0));

    Picture picture;
    for (Number cell = 1; hasCells && cell <= length; ++cell) {
        const auto coin = static_cast<std::size_t>(std::ranges::lower_bound(coins, cell) - coins.begin());
        const bool isGap = coin < coins.size() && coins[coin] != cell;
        const bool counts = isGap && scene.marks().has(scene.item(coins.size() - 1 - coin), Trait::Counts);
        const Role role = isGap && previewed && (*previewed)[coin] == cell ? Role::Highlight
                          : counts                                         ? Role::ActiveGround
                                                                           : Role::IdleGround;
        picture.add(Key("cell", scene.id, cell), Box{Rect::around(placeOf(coin, cell), pitch - 3, 46), 5}, role,
                    isGap ? std::optional(targetAt(scene, coin, cell)) : std::nullopt);
        picture.add(Key("cell number", scene.id, cell),
                    Label{placeOf(coin, cell) + Point{0, 37}, QString::number(cell), metrics::smallText},
                    Role::QuietText);
    }
    for (std::size_t coin = 0; coin < coins.size(); ++coin) {
        const Point place = placeOf(coin, coins[coin]);
        picture.add(Key("coin", scene.id, coin), Disc{place, 17}, Role::Token, targetAt(scene, coin, coins[coin]));
        if (const State* before = scene.numbersBefore(); before && (*before)[coin] != coins[coin])
            addLastMove(picture, Key("coin", scene.id, coin),
                        Disc{placeOf(coin, (*before)[coin]), hasCells ? 17.0 : 25.0});
        if (isEdited)
            addCountControls(picture, scene, coin, place + Point{0, 40});
        else if (!hasCells)
            picture.add(Key("coin cell", scene.id, coin), Label{place + Point{0, 37}, shortNumber(coins[coin])},
                        Role::Text);
    }
    for (const Move& move : hasCells ? scene.marks().moves : std::vector<Move>()) {
        if (const State* after = TermScene::outcomeFor(scene.partAt(0), move)) {
            const auto [from, to] = std::ranges::mismatch(coins, *after);
            picture.add(Key("slide", scene.id, *from),
                        Curve{Cubic::bent(placeOf(0, *from) - Point{0, 24}, placeOf(0, *to) - Point{0, 24}, -30, -30),
                              Tip::Arrow},
                        Role::WinningEdge);
        }
    }
    picture.frame = {{-pitch / 2, -56}, placeOf(coins.size() - 1, length) + Point{pitch / 2, 56}};
    if (isEdited)
        addListControls(picture, scene, {-pitch / 2, -44}, Words::tr("Add a coin"), Words::tr("Remove the last"));

    return picture;
}

} // namespace

Picture drawCoins(const TermScene& scene)
{
    Picture picture = drawStairs(scene);
    // The staircase is the answer. Its room is kept, so that the coins stay where they are when it comes.
    const bool isShown = scene.marks().has(scene.item(0), Trait::Stage);
    if (!isShown) {
        picture = {.frame = picture.frame};
        picture.add(Key("room for stairs", scene.id), Box{picture.frame}, Role::HitArea);
    }
    picture.addLegend(
        {LegendEntry::Sample::Dot, Role::Token,
         isShown ? Words::tr("coin; the rightmost gap is step 1") : Words::tr("coin, which slides to the left")});
    Picture strip = drawStrip(scene, picture.frame.width());
    const Point offset{picture.frame.centre().x - strip.frame.centre().x, picture.frame.low.y - strip.frame.high.y};
    picture.append(std::move(strip), offset);
    return picture;
}

Response respondOnCoins(const TermScene& scene, const Gesture& gesture)
{
    const Target held = gesture.kind == Gesture::Kind::Drop ? *gesture.origin : *gesture.target;
    if (held.detail >= 0)
        return respondOnStairs(scene, gesture);
    const auto slideTo = [whole = scene.scene, part = scene.partAt(0), coins = scene.term().numbers,
                          coin = held.subject.index](Number cell) {
        State after = coins;
        after[coin] = cell;
        return play(whole, {part, std::move(after)});
    };
    if (!gesture.target || gesture.target->detail >= 0)
        return Response::refusing(say(StairPhrase::NotASlide));
    const Number from = scene.term().numbers[held.subject.index];
    return -gesture.target->detail == from ? askNumber(Words::tr("Slide it to which cell?"), 1, from, slideTo)
                                           : slideTo(-gesture.target->detail);
}

} // namespace nimbridge
