#include "core/include/nimbridge/core.h"

#include "core/base/limits.h"
#include "core/explore/series.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/notation/notation.h"

namespace nimbridge {
namespace {

api::Error published(const Error& error)
{
    using enum api::Error::Cause;
    const TextPlace place = error.place.value_or(TextPlace{0, 0});
    const auto cause = error.failure == Failure::Limit         ? TooLarge
                       : error.failure == Failure::OutOfBudget ? Unfinished
                                                               : BadInput;
    return {cause, place.line, place.column};
}

api::Outcome published(Outcome outcome)
{
    using enum api::Outcome;
    return outcome == Outcome::Win ? Win : outcome == Outcome::Loss ? Loss : Draw;
}

std::optional<Number> published(std::optional<Grundy> value)
{
    return value ? std::optional(toNumber(*value)) : std::nullopt;
}

std::vector<Number> published(const std::vector<EdgeId>& edges)
{
    std::vector<Number> numbers(edges.size());
    std::ranges::transform(edges, numbers.begin(), &EdgeId::number);
    return numbers;
}

api::ShannonSide published(const SideSolution& side)
{
    api::ShannonSide result{published(side.winningEdges)};
    if (side.certificate)
        result.certificate = {published(side.certificate->a), published(side.certificate->b)};
    return result;
}

Result<api::Answer> answerTo(std::string_view text, std::size_t mostMoves, Budget& budget)
{
    TRY_VALUE(position, parsePosition(text));
    TRY_VALUE(analysis, position->analyse({.mostMoves = mostMoves}, budget));
    api::Answer answer{
        .position = position->text(), .outcome = published(analysis->outcome), .moreMoves = analysis->moreMoves};
    for (const WinningMove& winning : analysis->winningMoves) {
        if (!budget.spend(answer.position.size()))
            return budget.exhausted();
        TRY_VALUE(after, position->play(winning.move));
        answer.winningMoves.push_back(after->text());
    }
    answer.grundy = published(analysis->grundy());
    if (const auto* shannon = dynamic_cast<const ShannonAnalysis*>(analysis.get()))
        answer.shannon = {published(shannon->solution().forShort), published(shannon->solution().forCut)};
    return answer;
}

Result<api::Table> tableOf(std::string_view text, Number first, Number last, Budget& budget)
{
    TRY_VALUE(family, Family::parse(text));
    TRY_VALUE(series, Series::tabulate(family, first, last, budget));
    api::Table table;
    for (Number row = first; row <= (series.isGrid() ? last : first); ++row) {
        for (Number n = first; n <= last; ++n)
            table.values.push_back(published(series.isGrid() ? series.at(row, n) : series.at(n)));
    }
    if (const auto& known = series.period())
        table.period = {known->period.start, known->period.length, known->period.step, known->proof.has_value()};
    return table;
}

template <class Value>
api::Result<Value> attempt(const api::Options& options, const auto& work)
{
    try {
        Budget budget(options.time, options.stop);
        Result<Value> result = work(budget);
        if (result)
            return std::move(*result);
        return published(result.error());
    } catch (const std::bad_alloc&) {
        return api::Error{api::Error::Cause::TooLarge};
    }
}

} // namespace

api::Result<api::Answer> api::solve(std::string_view position, const Options& options)
{
    return attempt<Answer>(options, [&](Budget& budget) { return answerTo(position, options.mostMoves, budget); });
}

api::Result<api::Table> api::tabulate(std::string_view family, Number first, Number last, const Options& options)
{
    if (first < 0 || last < first || last > limits::stones)
        return Error{Error::Cause::BadInput};
    return attempt<Table>(options, [&](Budget& budget) { return tableOf(family, first, last, budget); });
}

} // namespace nimbridge
