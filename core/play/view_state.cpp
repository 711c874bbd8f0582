#include "core/play/view_state.h"

#include "core/impartial/sum.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nimbridge {

bool canBeLabelled(const Document& document)
{
    const Sum* sum = document.position()->sum();
    return sum && !sum->sides() && !sum->convention().isMisere && !document.layout.empty();
}

void ViewState::leaveSteps()
{
    reveal.step.reset();
    reveal.inspected.reset();
}

void ViewState::follow(const Document& document, bool isDrawable)
{
    if (std::exchange(position, document.position()) == document.position())
        return;
    guesses.clear();
    begun.reset();
    beforeMarking = Tool::Play;
    reveal.hints = 0;
    reveal.inspected.reset();
    if (!isEditing(tool)) {
        reveal.step.reset();
        reveal.disclosure = firstStage();
    }
    if (tool == Tool::Inspect || ((isEditing(tool) || isMarking(tool)) && !isDrawable) ||
        (isColouring(tool) && !position->takesSets()) || (isGuessing(tool) && !canBeLabelled(document)))
        tool = Tool::Play;
}

void ViewState::orderButtons(const Analysis& analysis)
{
    buttonOrder.resize(analysis.explanations.size());
    std::iota(buttonOrder.begin(), buttonOrder.end(), 0);
    std::ranges::sort(buttonOrder, {},
                      [&](std::size_t index) { return std::pair(analysis.explanations[index].order, index); });
    if (chosenButton && *chosenButton < buttonOrder.size())
        reveal.explanation = buttonOrder[*chosenButton];
    else if (reveal.explanation >= buttonOrder.size())
        reveal.explanation = 0;
    if (std::exchange(entersAtEnd, false))
        goToPlace(placeCount(analysis) - 1, &analysis);
}

void ViewState::setTool(Tool chosen)
{
    if (isMarking(chosen) && !isMarking(tool))
        beforeMarking = tool == Tool::Inspect || reveal.step ? Tool::Inspect : Tool::Play;
    tool = chosen;
    begun.reset();
    if (isEditing(tool))
        reveal.inspected.reset();
    else if (tool != Tool::Inspect && !isMarking(tool))
        leaveSteps();
}

BoardSetting ViewState::setting() const
{
    return {
        panes,   reveal.explanation, reveal.step, reveal.layers, reveal.step || reveal.disclosure >= Disclosure::Reason,
        isFigure};
}

void ViewState::adopt(const BoardSetting& setting)
{
    panes = setting.panes;
    isFigure = setting.isFigure;
    hidesAnswers = !setting.showsAnswer;
    chosenButton.reset();
    reveal = {
        .explanation = setting.explanation, .step = setting.step, .disclosure = firstStage(), .layers = setting.layers};
}

Panes ViewState::panesShown(const Analysis* analysis, Panes usual) const
{
    const bool explainsContraction =
        analysis && isExplaining(analysis) && analysis->explanations[reveal.explanation].contracts;
    return panes.value_or(explainsContraction ? Panes::Contracted : usual);
}

bool ViewState::setHidesAnswers(bool hides)
{
    if (std::exchange(hidesAnswers, hides) == hides && reveal.disclosure == firstStage() && reveal.layers.empty())
        return false;
    reveal = {.explanation = reveal.explanation, .disclosure = firstStage()};
    return true;
}

void ViewState::revealMore()
{
    reveal.disclosure = stageAfter(reveal.disclosure);
    reveal.step.reset();
}

void ViewState::revealReason()
{
    reveal.disclosure = std::max(reveal.disclosure, Disclosure::Reason);
    reveal.step.reset();
}

bool ViewState::inspect(const std::optional<Subject>& subject, const Analysis* analysis)
{
    if (subject == reveal.inspected || disclosure(analysis) < Disclosure::Reason)
        return false;
    reveal.inspected = subject;
    reveal.step.reset();
    return true;
}

void ViewState::pressButton(std::size_t button)
{
    startAt(button < buttonOrder.size() ? buttonOrder[button] : 0, Entry::FirstStep);
    chosenButton = button;
}

void ViewState::suggest(std::size_t explanation)
{
    chosenButton.reset();
    reveal.explanation = explanation;
    leaveSteps();
}

void ViewState::startAt(std::size_t explanation, Entry entry)
{
    setTool(entry == Entry::Verdict ? Tool::Play : Tool::Inspect);
    suggest(explanation);
    if (entry == Entry::FirstStep && !hidesAnswers)
        reveal.step = 0;
    reveal.disclosure = firstStage();
    entersAtEnd = entry == Entry::LastStep;
}

void ViewState::goToPlace(int place, const Analysis* analysis)
{
    const int step = hidesAnswers ? place - 1 : place;
    leaveSteps();
    if (step >= 0)
        reveal.step = step;
    reveal.disclosure = analysis && step >= stepCount(*analysis) ? Disclosure::Moves : firstStage();
}

Result<std::optional<Move>> ViewState::extendMove(const Move& change)
{
    const Sum* sum = position->sum();
    if (!sum || sum->convention().atOnce <= 1)
        return change;
    Move move = begun.value_or(Move());
    const Change& added = change.changes.front();
    std::erase_if(move.changes, [&](const Change& earlier) { return earlier.part == added.part; });
    move.changes.insert(std::ranges::upper_bound(move.changes, added), added);
    RETURN_IF_FAILED(sum->play(move));
    if (std::ssize(move.changes) == std::min(sum->convention().atOnce, static_cast<Number>(sum->partCount())))
        return move;
    begun = move;
    return std::nullopt;
}

int ViewState::stepCount(const Analysis& analysis) const
{
    const auto& all = analysis.explanations;
    return reveal.explanation < all.size() ? static_cast<int>(all[reveal.explanation].length()) : 0;
}

bool ViewState::endsEarly(const Analysis& analysis) const
{
    return hidesAnswers && reveal.explanation < analysis.explanations.size() &&
           analysis.explanations[reveal.explanation].isNeutral;
}

int ViewState::placeCount(const Analysis& analysis) const
{
    return stepCount(analysis) + (hidesAnswers && !endsEarly(analysis) ? 2 : 1);
}

int ViewState::place(const Analysis& analysis) const
{
    if (isAtStep(&analysis))
        return static_cast<int>(reveal.step.value_or(0)) + (hidesAnswers ? 1 : 0);
    return disclosure(&analysis) == Disclosure::Moves ? placeCount(analysis) - 1 : 0;
}

bool ViewState::isAtStep(const Analysis* analysis) const
{
    return analysis && reveal.step && std::cmp_less(*reveal.step, stepCount(*analysis));
}

bool ViewState::keepsRoomForChart(const Analysis& analysis) const
{
    if (analysis.charts.empty() || reveal.layers.contains(Layer::Chart))
        return !analysis.charts.empty() && reveal.layers.at(Layer::Chart);
    // The parts of a sum need the room themselves, and so does a game. Bars as high as their heaps tell nothing.
    const ChartData& chart = analysis.charts.front();
    return !hidesAnswers && position->sum()->terms().size() == 1 && !chart.isAside &&
           std::ranges::any_of(chart.bars, [](const ChartData::Bar& bar) { return toNumber(bar.value) != bar.heap; });
}

bool ViewState::showsChart(const Analysis& analysis, const Marks& marks) const
{
    const bool isSpokenOf = !isAtStep(&analysis) || (marks.speaksOfChart && !position->isMisere());
    return keepsRoomForChart(analysis) && (isSpokenOf || reveal.layers.contains(Layer::Chart));
}

Disclosure ViewState::disclosure(const Analysis* analysis) const
{
    return analysis ? disclosureOf(*analysis, reveal.disclosure) : reveal.disclosure;
}

Shown ViewState::shown(const Analysis& analysis, Marking marking) const
{
    Reveal asked = reveal;
    if (isGuessing(tool))
        asked.guesses = guesses;
    Shown cut = nimbridge::reveal(analysis, asked, marking);
    // A list of edges by number means nothing unless the board has those numbers.
    const bool goesByNumbers = std::ranges::count(analysis.layers(), Layer::EdgeNumbers) > 0;
    if (marking == Marking::With && (goesByNumbers || reveal.layers.contains(Layer::WinningMoves)) &&
        !cut.everyMoveWins && !layersIn(cut.marks).contains(Layer::WinningMoves))
        cut.hasUnlistedMoves = !std::exchange(cut.winningMoves, {}).empty();
    if (cut.marks.numbering == Numbering::AllIfFew && !(keepsEdgeNumbers && goesByNumbers))
        cut.marks.numbering = Numbering::Named;
    // The end of a game hides nothing of itself, but its labels and its chart would give away how to win the next.
    if (analysis.isOver && reveal.disclosure < Disclosure::Reason && !isAtStep(&analysis) && !isGuessing(tool)) {
        for (const Trait label : {Trait::Value, Trait::Outcome, Trait::MovesLeft})
            cut.marks.erase(label);
        applyLayers(analysis, reveal.layers, cut.marks);
    }
    if (analysis.isOver && reveal.disclosure < Disclosure::Reason && !reveal.layers.contains(Layer::Chart))
        std::ranges::transform(cut.charts, cut.charts.begin(), withoutValues);
    return cut;
}

} // namespace nimbridge
