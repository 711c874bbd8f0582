#include "ui/boards/number_editor.h"
#include "ui/games/heaps/heap_targets.h"
#include "ui/games/heaps/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// Takes stones out of the middle of the row, which leaves one heap or two.
Response takeOut(const TermScene& scene, std::size_t index, Number left, Number taken)
{
    const Number right = scene.term().numbers[index] - left - taken;
    Response two = play(scene.scene, {scene.partAt(index), {std::min(left, right), std::max(left, right)}});
    if (two.command || (left > 0 && right > 0))
        return two;
    return play(scene.scene, {scene.partAt(index), {left + right}});
}

/// The fewest stones from this one rightward that the rule lets go, or else a split just before it.
Response takeFewest(const TermScene& scene, std::size_t index, Number stone)
{
    const Number onward = scene.term().numbers[index] - stone;
    for (Number taken = 1; taken <= onward; ++taken) {
        if (Response response = takeOut(scene, index, stone, taken); response.command)
            return response;
    }
    Response split = takeOut(scene, index, stone, 0);
    return split.command ? split : takeOut(scene, index, stone, 1);
}

Response askAbout(const TermScene& scene, std::size_t index)
{
    const Number heap = scene.term().numbers[index];
    const auto become = [whole = scene.scene, part = scene.partAt(index)](State heaps) {
        std::ranges::sort(heaps);
        return play(whole, {part, std::move(heaps)});
    };
    if (scene.term().rule->splits())
        return askNumbers(Words::tr("Which heap, or which two, should it become?"), {}, become);
    if (heap == 0)
        return become({0});
    return askNumber(Words::tr("How many to take?"), 1, heap, [=](Number amount) { return become({heap - amount}); });
}

} // namespace

Response respondOnHeaps(const TermScene& scene, const Gesture& gesture)
{
    const Target target = gesture.kind == Gesture::Kind::Drop ? *gesture.origin : *gesture.target;
    const std::size_t index = target.subject.index;
    if (target.detail == heap_target::whole)
        return askAbout(scene, index);
    if (target.detail < 0)
        return takeOut(scene, index, heap_target::gap(target.detail), 0);
    if (!scene.term().rule->splits())
        return play(scene.scene, {scene.partAt(index), {target.detail}});

    // A drag along the row takes the stones that it passes over.
    if (gesture.kind != Gesture::Kind::Drop || !gesture.target || gesture.target->subject != target.subject ||
        gesture.target->detail < 0)
        return takeFewest(scene, index, target.detail);
    const auto [first, last] = std::minmax(target.detail, gesture.target->detail);
    return takeOut(scene, index, first, last - first + 1);
}

} // namespace nimbridge
