#include "core/play/reveal.h"

#include "core/impartial/sum.h"
#include "core/model/phrases.h"
#include "core/play/phrases.h"

#include <algorithm>

namespace nimbridge {

namespace {

void withholdMoves(Shown& shown)
{
    shown.winningMoves.clear();
    shown.moreMoves = shown.everyMoveWins = false;
    shown.step.demonstration.clear();
    if (auto* table = std::get_if<XorTable>(&shown.step.figure)) {
        for (XorTable::Row& row : table->rows)
            row.chosen = false;
    }
    shown.marks.moves.clear();
    shown.marks.callout.reset();
    shown.marks.erase(Trait::Supposed);
    shown.marks.erase(Trait::Winning);
}

Shown withUsualLayers(const Analysis& analysis, const Reveal& reveal, Marking marking)
{
    const std::size_t chosen = reveal.explanation < analysis.explanations.size() ? reveal.explanation : 0;
    const Explanation& explanation = analysis.explanations[chosen];
    const bool marked = marking == Marking::With;
    if (reveal.guesses) {
        MarkedStep checked = analysis.checkLabels(*reveal.guesses);
        return {.headline = TheoryPhrase::WhoWins,
                .summary = TheoryPhrase::FindOut,
                .step = std::move(checked.step),
                .marks = std::move(checked.marks)};
    }
    const Disclosure disclosure = disclosureOf(analysis, reveal.disclosure);
    std::vector<ChartData> charts = analysis.charts;
    if (disclosure < Disclosure::Reason)
        std::ranges::transform(charts, charts.begin(), withoutValues);
    if (reveal.step && *reveal.step < explanation.length()) {
        return {.headline = TheoryPhrase::WhoWins,
                .summary = TheoryPhrase::StepOnOrGuess,
                .step = explanation.step(*reveal.step),
                .charts = std::move(charts),
                .marks = marked ? explanation.marks(*reveal.step) : Marks()};
    }

    if (disclosure == Disclosure::Nothing) {
        Hints hints = reveal.hints > 0 ? hintsInPlay(analysis) : Hints(1);
        MarkedStep& hint = hints[std::clamp<std::size_t>(reveal.hints, 1, hints.size()) - 1];
        return {.headline = TheoryPhrase::WhoWins,
                .summary = StudyPhrase::AnswerHidden,
                .step = std::move(hint.step),
                .charts = std::move(charts),
                .marks = std::move(hint.marks)};
    }
    const Verdict verdict = analysis.verdictAt(chosen);
    if (disclosure == Disclosure::Verdict)
        return {.headline = verdict.headline, .summary = StudyPhrase::ReasonHidden, .charts = std::move(charts)};
    Shown shown{verdict.headline,   verdict.summary,        verdict.reason,   analysis.winningMoves,
                analysis.moreMoves, analysis.everyMoveWins, std::move(charts)};
    if (analysis.unlisted && disclosure == Disclosure::Moves)
        shown.step.sentences.push_back(*analysis.unlisted);
    auto derived = reveal.inspected && marked ? analysis.derive(*reveal.inspected, chosen) : std::nullopt;
    if (!derived && disclosure == Disclosure::Reason)
        derived = analysis.reasonWithoutMoves();
    if (derived) {
        shown.step = std::move(derived->step);
        shown.marks = std::move(derived->marks);
    } else if (marked) {
        shown.marks = analysis.verdictMarks(chosen);
    }
    if (disclosure == Disclosure::Reason)
        withholdMoves(shown);
    return shown;
}

} // namespace

Disclosure disclosureOf(const Analysis& analysis, Disclosure stage)
{
    const bool isAllOut = analysis.isOver || (stage == Disclosure::Reason && analysis.outcome != Outcome::Win);
    return isAllOut ? Disclosure::Moves : stage;
}

std::vector<Message> rulesOfPlay(const Position& position)
{
    std::vector<Message> rules;
    if (const auto statement = position.statement())
        rules.push_back(*statement);
    const Sum* sum = position.sum();
    if (!sum)
        return rules;
    constexpr std::size_t mostRules = 4;
    for (const Term& term : std::span(sum->terms()).first(std::min(mostRules, sum->terms().size()))) {
        if (const Message rule = term.rule->ruleOfPlay(); std::ranges::count(rules, rule) == 0)
            rules.push_back(rule);
    }
    if (sum->convention().atOnce > 1)
        rules.emplace_back(StudyPhrase::PlayInSeveral, sum->convention().atOnce);
    else if (sum->terms().size() > 1)
        rules.emplace_back(StudyPhrase::PlayInOnePart);
    rules.emplace_back(sum->isMisere() ? TheoryPhrase::MisereIntroduction : TheoryPhrase::NoMoveLeftReason);
    return rules;
}

Hints hintsInPlay(const Analysis& analysis)
{
    Hints hints = analysis.hints(Ask::Move);
    if (analysis.outcome == Outcome::Win)
        return hints;
    return {std::move(hints.front()), MarkedStep::saying(StudyPhrase::NoWinToHint)};
}

ChartData withoutValues(ChartData chart)
{
    ChartData blank{.family = std::move(chart.family),
                    .bars = std::move(chart.bars),
                    .isBlank = true,
                    .outcomes = std::move(chart.outcomes),
                    .isOfOtherPlay = chart.isOfOtherPlay,
                    .isAside = chart.isAside};
    for (ChartData::Bar& bar : blank.bars)
        bar.value = {};
    if (const auto& cloud = chart.cloud)
        blank.cloud = {cloud->first, cloud->last, 0, cloud->columns, 1, std::vector<std::uint8_t>(cloud->columns)};
    return blank;
}

Shown reveal(const Analysis& analysis, const Reveal& reveal, Marking marking)
{
    Shown shown = withUsualLayers(analysis, reveal, marking);
    if (marking == Marking::With && !reveal.guesses)
        applyLayers(analysis, reveal.layers, shown.marks);
    if (reveal.layers.contains(Layer::Chart) && reveal.layers.at(Layer::Chart))
        shown.charts = analysis.charts;
    return shown;
}

} // namespace nimbridge
