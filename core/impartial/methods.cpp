#include "core/impartial/methods.h"

#include "core/base/phrases.h"
#include "core/impartial/xor_analysis.h"
#include "core/model/phrases.h"

#include <algorithm>
#include <set>

namespace nimbridge {
namespace {

Result<Valuations> evaluate(const Sum& sum, const Analysis* previous, Budget& budget)
{
    const auto* before = dynamic_cast<const SumAnalysis*>(previous);
    Valuations valuations;
    std::size_t tableValues = 0;
    for (const TermId id : sum.terms().ids()) {
        const Term& term = sum.terms()[id];
        const bool sameRule =
            before && before->valuations().has(id) && before->position().terms()[id].rule == term.rule;
        if (sameRule && before->valuations()[id]->covers(term.numbers)) {
            valuations.add(before->valuations()[id]);
        } else {
            TRY_VALUE(valuation, term.rule->evaluate(term.numbers, budget));
            valuations.add(std::move(valuation));
        }
        tableValues += valuations.back()->tableSize();
        if (tableValues > limits::tableValues)
            return overLimit({BasePhrase::TooManyTableValues, limits::tableValues});
    }
    return valuations;
}

using Obstacle = std::optional<Message>;

/// Looks through all that a part can become for what breaks the column rule, or else the rule of misère Nim.
Result<Obstacle> obstacleIn(PartId id, const Sum::Part& part, const Valuation& valuation, bool needsLowering,
                            Budget& budget)
{
    constexpr std::size_t mostMoves = 200'000;
    std::vector<State> queue{State(part.state.begin(), part.state.end())};
    std::set<State> seen;
    Obstacle obstacle;
    for (std::size_t i = 0, moves = 0; i < queue.size() && !obstacle; ++i) {
        const State from = queue[i];
        const Grundy before = *valuation.value(from);
        std::optional<bool> reachesOne;
        RETURN_IF_FAILED(part.rule.forEachOption(from, budget, [&](StateView to) {
            if (part.rule.grouping() == Grouping::Parts && to.size() > part.rule.arity()) {
                obstacle = {TheoryPhrase::PartCanSplit, id};
                return Flow::Stop;
            }
            reachesOne = reachesOne == true || valuation.value(to) == Grundy{1};
            if (needsLowering && valuation.value(to) > before)
                obstacle = {TheoryPhrase::ValueCanRise, id,     part.rule.spell(from),
                            part.rule.spell(to),        before, *valuation.value(to)};
            else if ((moves += to.size()) > mostMoves || !valuation.value(to))
                obstacle = {needsLowering ? TheoryPhrase::ValueMayRise : TheoryPhrase::ZeroMayNotRise, id};
            else if (part.rule.partCount(to) > 0 && seen.emplace(to.begin(), to.end()).second)
                queue.emplace_back(to.begin(), to.end());
            return obstacle ? Flow::Stop : Flow::Continue;
        }));
        if (!obstacle && before == Grundy{0} && reachesOne == false)
            obstacle = {TheoryPhrase::ZeroCannotRise, id, part.rule.spell(from)};
    }
    return obstacle;
}

/// Takes a theorem where one holds, and otherwise searches.
struct MethodChoice {
    SumPtr sum;
    Valuations valuations;
    const AnalysisRequest& request;
    Budget& budget;

    Result<AnalysisPtr> analyse() const
    {
        const Convention& convention = sum->convention();
        if (request.isElementary && (sum->graphs().empty() || sum->partCount() > 1))
            return search(TheoryPhrase::WorkBackward);
        // With one part, `upto` changes nothing.
        const bool movesInOne = convention.atOnce == 1 || sum->partCount() <= 1;
        bool hasValues = true;
        bool othersCycle = true;
        for (const PartId id : sum->parts()) {
            if (const Sum::Part part = sum->part(id); !valuations[part.term]->value(part.state)) {
                hasValues = false;
                othersCycle = othersCycle && !valuations[part.term]->isLoss(part.state);
            }
        }
        if (hasValues && convention.isOrdinary())
            return run(std::make_shared<XorAnalysis>(sum, valuations));
        if (hasValues && convention.atOnce > 1) {
            TRY_VALUE(obstacle, obstacleToRule(true));
            if (!obstacle)
                return run(columnAnalysis(sum, valuations));
            if (!movesInOne)
                return search(*obstacle);
            if (!convention.isMisere)
                return run(std::make_shared<XorAnalysis>(sum, valuations));
        }
        const Message unknown = othersCycle ? TheoryPhrase::CycleHasNoValue : TheoryPhrase::NoValuesToUse;
        if (convention.isMisere && movesInOne)
            return analyseMisere(hasValues ? std::nullopt : Obstacle(unknown));
        if (movesInOne && !othersCycle && sum->partCount() == 1)
            return run(theoremAnalysis(sum, valuations));
        return convention.isOrdinary() && othersCycle && sum->partCount() > 1 ? analyseLoopy() : search(unknown);
    }

    Result<AnalysisPtr> run(const MethodPtr& method) const
    {
        return method->run(request, budget).map([&] { return AnalysisPtr(method); });
    }

    Result<AnalysisPtr> search(Message obstacle, SearchLimits most = fullSearch) const
    {
        return run(searchAnalysis(sum, valuations, std::move(obstacle), most));
    }

    /// A small search shows lines of play, which teach more than a hard theorem. It is not tried for a bare outcome.
    AnalysisPtr searchIfQuick(const Message& obstacle) const
    {
        constexpr std::size_t mostParts = 40;
        return request.valueEffort == ValueEffort::None || sum->partCount() > mostParts
                   ? nullptr
                   : search(obstacle, quickSearch).value_or(nullptr);
    }

    Result<Obstacle> obstacleToRule(bool needsLowering) const
    {
        for (const PartId id : sum->parts()) {
            const Sum::Part part = sum->part(id);
            if (valuations[part.term]->onlyLowers(part.state) || (!needsLowering && part.rule.subtracts()))
                continue;
            if (auto obstacle = obstacleIn(id, part, *valuations[part.term], needsLowering, budget);
                !obstacle || *obstacle)
                return obstacle;
        }
        return std::nullopt;
    }

    Result<AnalysisPtr> analyseMisere(const Obstacle& known) const
    {
        TRY_VALUE(obstacle, known ? known : obstacleToRule(false));
        if (!obstacle)
            return run(misereAnalysis(sum, valuations));
        const Rule& rule = *sum->terms().front().rule;
        if (sum->terms().size() > 1 || !rule.misereExceptions())
            return search(*obstacle);
        const AnalysisPtr searched = rule.splits() ? searchIfQuick(*obstacle) : nullptr;
        return searched ? searched : run(theoremAnalysis(sum, valuations));
    }

    Result<AnalysisPtr> analyseLoopy() const
    {
        if (AnalysisPtr searched = searchIfQuick(TheoryPhrase::CycleHasNoValue))
            return searched;
        TRY_VALUE(analysis, run(loopyAnalysis(sum, valuations)));
        if (request.valueEffort == ValueEffort::None ||
            analysis->winningMoves.size() + (analysis->moreMoves ? 1 : 0) < 2)
            return analysis;
        // Only a search tells which of several wins is the quickest.
        Budget brief = budget.slice(Budget::Seconds(5));
        return MethodChoice{sum, valuations, request, brief}.search(TheoryPhrase::CycleHasNoValue).value_or(analysis);
    }
};

} // namespace

Result<AnalysisPtr> SumAnalysis::of(const SumPtr& sum, const AnalysisRequest& request, Budget& budget)
{
    TRY_VALUE(valuations, evaluate(*sum, request.previous.get(), budget));
    return MethodChoice{sum, std::move(valuations), request, budget}.analyse();
}

} // namespace nimbridge
