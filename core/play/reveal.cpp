#include "core/play/reveal.h"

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
    shown.marks.supposed.reset();
    shown.marks.erase(Trait::Winning);
}

} // namespace

Disclosure disclosureOf(const Analysis& analysis, Disclosure stage)
{
    const bool isAllOut = analysis.isOver || (stage == Disclosure::Reason && analysis.outcome != Outcome::Win);
    return isAllOut ? Disclosure::Moves : stage;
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

    if (disclosure == Disclosure::Nothing)
        return {.headline = TheoryPhrase::WhoWins, .summary = StudyPhrase::AnswerHidden, .charts = std::move(charts)};
    const Verdict verdict = analysis.verdictAt(chosen);
    if (disclosure == Disclosure::Verdict)
        return {.headline = verdict.headline, .summary = StudyPhrase::ReasonHidden, .charts = std::move(charts)};
    Shown shown{verdict.headline,   verdict.summary,        verdict.reason,   analysis.winningMoves,
                analysis.moreMoves, analysis.everyMoveWins, std::move(charts)};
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

} // namespace nimbridge
