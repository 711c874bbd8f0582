#include "ui/games/sum_board.h"

#include "core/games/dag/token_rule.h"
#include "core/games/heaps/heap_rule.h"
#include "core/games/staircase/staircase.h"
#include "core/games/wythoff/wythoff.h"
#include "ui/boards/number_editor.h"
#include "ui/games/dag/token_board.h"
#include "ui/games/heaps/heap_board.h"
#include "ui/games/staircase/coin_strip.h"
#include "ui/games/staircase/stair_board.h"
#include "ui/games/wythoff/queen_board.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

template <class Kind>
bool isA(const Rule& rule)
{
    return dynamic_cast<const Kind*>(&rule) != nullptr;
}

const auto termBoards = std::to_array<TermBoard>({
    {isA<HeapRule>, [] { return Words::tr("Heaps"); }, [] { return Words::tr("Heap %1 of size %2"); }, drawHeaps,
     respondOnHeaps},
    {isA<CoinRule>, [] { return Words::tr("Coins"); }, [] { return Words::tr("Coins on the cells %3"); }, drawCoins,
     respondOnCoins},
    {isA<WythoffRule>, [] { return Words::tr("Wythoff’s game"); }, [] { return Words::tr("The queen on %3"); },
     drawQueen, respondOnQueen},
    {isA<StaircaseRule>, [] { return Words::tr("Staircase"); }, [] { return Words::tr("Step %1, stones: %2"); },
     drawStairs, respondOnStairs},
    {isA<TokenRule>, [] { return Words::tr("Graph game"); }, [] { return Words::tr("Token %1 on %2"); }, drawTokenGraph,
     respondOnTokenGraph},
});

const TermBoard& boardFor(const Term& term)
{
    return *std::ranges::find_if(termBoards, [&](const TermBoard& board) { return board.accepts(*term.rule); });
}

/// Stacks the pictures, in more than one column if one would be much taller than wide.
Picture stacked(std::vector<Picture> pictures)
{
    constexpr double gap = 18;
    double width = 0;
    double height = 0;
    for (const Picture& picture : pictures) {
        width = std::max(width, picture.frame.width() + 2 * gap);
        height += picture.frame.height() + gap;
    }
    const double columnHeight = std::max(700.0, std::sqrt(width * height / 1.5));
    Picture stack;
    Point corner;
    for (Picture& picture : pictures) {
        const Rect frame = picture.frame;
        if (corner.y > 0 && corner.y + frame.height() > columnHeight)
            corner = {corner.x + width, 0};
        stack.append(std::move(picture), corner - frame.low);
        corner.y += frame.height() + gap;
    }
    return stack;
}

} // namespace

Picture drawSum(const Scene& scene)
{
    const auto& sum = static_cast<const Sum&>(*scene.document.position());
    Picture picture;
    std::vector<Picture> others;
    for (const TermId id : sum.terms().ids()) {
        Picture term = boardFor(sum.terms()[id]).draw({scene, id});
        if (scene.document.layout.contains(id))
            picture.append(std::move(term));
        else
            others.push_back(std::move(term));
    }
    if (!others.empty()) {
        constexpr double gap = 90;
        Picture stack = stacked(std::move(others));
        const Point offset{-gap - stack.frame.high.x, -stack.frame.centre().y};
        picture.append(std::move(stack), offset);
    }
    return picture;
}

Response respondOnSum(const Scene& scene, const Gesture& gesture)
{
    const auto& target = gesture.kind == Gesture::Kind::Drop ? gesture.origin : gesture.target;
    if (!target)
        return {.selection = Selection()};
    const TermScene term{scene, target->subject.term};
    if (isEditing(scene.tool))
        return gesture.kind == Gesture::Kind::Drop ? Response() : editNumbers(term, *target);
    return boardFor(term.term()).respond(term, gesture);
}

QString nameOfItem(const Position& position, Subject item)
{
    const auto* sum = dynamic_cast<const Sum*>(&position);
    if (!sum || !sum->terms().has(item.term))
        return {};
    const Term& term = sum->terms()[item.term];
    if (item.index >= term.numbers.size())
        return boardFor(term).title();
    const Number number = term.numbers[item.index];
    return fill(boardFor(term).itemName(),
                {QString::number(item.index + 1), toQString(term.rule->nameFor(number).value_or(toText(number))),
                 toQString(brief(term.numbers))});
}

QString titleOfSum(const Position& position)
{
    const Terms& terms = static_cast<const Sum&>(position).terms();
    const TermBoard& first = boardFor(terms.front());
    const bool isMixed = std::ranges::any_of(terms, [&](const Term& term) { return &boardFor(term) != &first; });
    return isMixed ? Words::tr("Sum") : first.title();
}

} // namespace nimbridge
