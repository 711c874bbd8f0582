#include "core/games/fibonacci/fibonacci.h"
#include "ui/boards/controls.h"
#include "ui/boards/number_editor.h"
#include "ui/games/fibonacci/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// A stone's detail is how many stand before it. Past so many stones, each group is drawn as a block.
constexpr Number onHeap = -1;
constexpr Number mostDrawnStones = 150;
constexpr double stonePitch = 38;

/// The groups that have been formed, and then the loose stones.
struct Groups {
    State sizes;
    std::size_t formed = 0;
};

Groups groupsOf(const TermScene& scene)
{
    Number loose = scene.term().numbers[0];
    Groups groups{zeckendorfTerms(loose)};
    groups.formed = static_cast<std::size_t>(
        std::min(scene.marks().get(scene.item(0), Trait::Stage).value_or(0), std::ssize(groups.sizes)));
    groups.sizes.resize(groups.formed);
    for (const Number size : groups.sizes)
        loose -= size;
    if (loose > 0)
        groups.sizes.push_back(loose);
    return groups;
}

Role roleOfStone(const TermScene& scene, Number stone)
{
    const State& heap = scene.term().numbers;
    if (const State* previewed = scene.previewFor(scene.partAt(0)); previewed && stone >= previewed->front())
        return Role::LeavingStone;
    for (const Move& move : scene.marks().moves) {
        if (const State* left = TermScene::outcomeFor(scene.partAt(0), move); left && stone == left->front())
            return Role::WinningStone;
    }
    return stone >= heap[0] - heap[1] ? Role::Stone : Role::IdleStone;
}

void addStone(Picture& picture, const TermScene& scene, Number stone, Point place)
{
    const Role role = roleOfStone(scene, stone);
    picture.add(Key("stone", scene.id, stone), Disc{place, metrics::stoneRadius}, role, Target{scene.item(0), stone})
        .motion = Motion::Rise;
    if (role == Role::WinningStone)
        picture.addLegend({LegendEntry::Sample::Dot, role, Words::tr("taking from here on wins")});
    if (role == Role::Stone)
        picture.addLegend({LegendEntry::Sample::Dot, role, Words::tr("within reach")});
}

/// Each group is a block of columns, filled from the top, so that a take comes off the right.
void addGroups(Picture& picture, const TermScene& scene)
{
    const Number stones = scene.term().numbers[0];
    const Number sizedBy = scene.numbersAfter(0)[0] > mostDrawnStones ? mostDrawnStones : scene.numbersAfter(0)[0];
    const Number height = sizedBy > 70 ? 8 : sizedBy > 24 ? 5 : 3;
    const Groups groups = groupsOf(scene);
    Point corner;
    Number stone = 0;
    for (std::size_t group = 0; group < groups.sizes.size(); ++group) {
        const Number size = groups.sizes[group];
        const Number columns = (size + height - 1) / height;
        const QString name = QString::number(size);
        const Point extent =
            stones > mostDrawnStones
                ? Point{textWidth(name, Role::StrongText, metrics::largeText) + 10, stonePitch}
                : Point{static_cast<double>(columns), static_cast<double>(std::min(size, height))} * stonePitch;
        if (stones > mostDrawnStones && corner.x > 0 && corner.x + extent.x > 800)
            corner = {0, corner.y + 2 * stonePitch};
        const Rect block = Rect::spanning(corner, corner + extent).grown(5);
        const bool isSmallest = group + 1 == groups.sizes.size() && scene.marks().has(scene.item(0), Trait::Counts);
        if (group < groups.formed || stones > mostDrawnStones) {
            picture.add(Key("group", scene.id, size), Box{block, 12}, isSmallest ? Role::Highlight : Role::ActiveGround,
                        stones > mostDrawnStones ? std::optional(Target{scene.item(0), onHeap}) : std::nullopt);
            picture.add(Key("size", scene.id, size),
                        Label{stones > mostDrawnStones ? block.centre() : Point{block.centre().x, -24}, name,
                              metrics::largeText},
                        Role::StrongText);
        }
        for (Number i = 0; i < size && stones <= mostDrawnStones; ++i) {
            const Number column = i / height;
            addStone(picture, scene, stone++,
                     corner +
                         Point{static_cast<double>(column) + 0.5, static_cast<double>(i % height) + 0.5} * stonePitch);
        }
        picture.frame.include(block);
        corner.x += extent.x + 26;
    }
    const Number columnsAtStart = (sizedBy + height - 1) / height;
    picture.frame.include(Rect::spanning(
        {-10, -40}, Point{static_cast<double>(columnsAtStart) + 3, static_cast<double>(height) + 0.3} * stonePitch));
}

} // namespace

Picture drawFibonacci(const TermScene& scene)
{
    const State& heap = scene.term().numbers;
    Picture picture;
    addGroups(picture, scene);
    const double y = picture.frame.high.y + 22;
    if (isEditing(scene.scene.tool)) {
        for (const auto& [index, name] : {std::pair{0, Words::tr("Stones")}, {1, Words::tr("The most to take")}}) {
            addCountControls(picture, scene, index, {64 + 190.0 * index, -84});
            picture.frame.include(boundsOf(
                picture.add(Key("count", scene.id, index), Label{{64 + 190.0 * index, -114}, name}, Role::Text)));
        }
        return picture;
    }
    const QString words = fill(Words::tr("Stones: %1.  Take at most %2."),
                               {QString::number(heap[0]), QString::number(std::min(heap[0], heap[1]))});
    Rect line = boundsOf(picture.add(Key("reach", scene.id), Label{{0, y}, words, metrics::largeText, Align::Left},
                                     Role::Text, Target{scene.item(0), onHeap}));
    if (const State* before = scene.numbersBefore()) {
        const Label taken{
            {line.high.x + 24, y}, QStringLiteral("−%1").arg((*before)[0] - heap[0]), metrics::largeText, Align::Left};
        const Rect bounds = boundsOf(picture.add(Key("taken", scene.id), taken, Role::Text)).grown(5);
        addLastMove(picture, Key("taken", scene.id), Box{bounds, 7});
        line.include(bounds);
    }
    picture.frame.include(line.grown(8));
    if (scene.sum().partCount() > 1)
        addTermValue(picture, scene, {0, y + 34});
    return picture;
}

Response respondOnFibonacci(const TermScene& scene, const Gesture& gesture)
{
    if (!gesture.target || (gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target))
        return {};
    const State& heap = scene.term().numbers;
    const auto take = [whole = scene.scene, part = scene.partAt(0), heap](Number count) {
        return play(whole, {part, afterTaking(heap, count)});
    };
    if (gesture.target->detail != onHeap)
        return take(heap[0] - gesture.target->detail);
    const Number most = std::min(heap[0], heap[1]);
    return most == 0 ? Response() : askNumber(Words::tr("Take how many?"), 1, most, take);
}

} // namespace nimbridge
