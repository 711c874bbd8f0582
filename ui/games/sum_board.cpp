#include "ui/games/sum_board.h"

#include "ui/boards/number_editor.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

const Board& boardFor(const Term& term)
{
    return boardOf(term.rule->keyword());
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
    const Sum& sum = *scene.document.position()->sum();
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
    const Sum* sum = position.sum();
    if (!sum || !sum->terms().has(item.term))
        return {};
    const Term& term = sum->terms()[item.term];
    if (item.index >= term.numbers.size() || !boardFor(term).itemName)
        return boardFor(term).title();
    const Number number = term.numbers[item.index];
    return fill(boardFor(term).itemName(),
                {QString::number(item.index + 1), toQString(term.rule->nameFor(number).value_or(toText(number))),
                 toQString(brief(term.numbers))});
}

QString titleOfSum(const Sum& sum)
{
    const Terms& terms = sum.terms();
    const Board& first = boardFor(terms.front());
    const bool isMixed = std::ranges::any_of(terms, [&](const Term& term) { return &boardFor(term) != &first; });
    return isMixed ? Words::tr("Sum") : first.title();
}

} // namespace nimbridge
