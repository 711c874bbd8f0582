#include "core/impartial/sum_analysis.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/json_writer.h"
#include "core/impartial/state_space.h"
#include "core/impartial/xor_analysis.h"
#include "core/model/phrases.h"
#include "core/model/search.h"

namespace nimbridge {
namespace {

/// A position of one part, whose outcome a theorem gives although its value is not known.
class LoneAnalysis : public SumAnalysis {
public:
    LoneAnalysis(SumPtr sum, Valuations valuations) : SumAnalysis(std::move(sum), std::move(valuations)) {}

    std::optional<Grundy> grundy() const override { return m_value; }

    Verdict verdict() const override
    {
        Verdict verdict{headline(), outcome == Outcome::Win ? TheoryPhrase::TheoremWins : TheoryPhrase::TheoremLoses};
        if (const auto theorem = narrator({}).preamble())
            verdict.reason.sentences.push_back(*theorem);
        return verdict;
    }

    Result<Move> perfectMove(Budget& budget) const override { return m_best ? *m_best : smallestMove(budget); }

private:
    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        const StateView state = position().part({}).state;
        if (*valuationOf({}).isLoss(state)) {
            m_value = Grundy{0};
            return {};
        }
        outcome = Outcome::Win;
        TRY_VALUE(value, searchValue(request.valueEffort, budget));
        m_value = value;
        return valuationOf({}).forEachOptionWith(state, Grundy{0}, budget, [&](StateView option) {
            const Move move({}, State(option.begin(), option.end()));
            m_best = m_best.value_or(move);
            moreMoves = winningMoves.size() == request.mostMoves;
            if (!moreMoves)
                winningMoves.push_back({move});
            return moreMoves ? Flow::Stop : Flow::Continue;
        });
    }

    void conclude(Explanation& /*explanation*/) const override {}

    std::optional<Grundy> m_value;
    std::optional<Move> m_best;
};

/// Backward analysis of every position that play can reach, for sums that no theorem covers.
class SearchAnalysis : public SumAnalysis {
public:
    /// `obstacle` says why no theorem does.
    SearchAnalysis(SumPtr sum, Valuations valuations, Message obstacle)
        : SumAnalysis(std::move(sum), std::move(valuations)), m_search(std::move(obstacle))
    {}

    std::optional<Grundy> grundy() const override { return m_search.value(); }
    Verdict verdict() const override { return isOver ? verdictAtEnd() : m_search.verdict(headline()); }
    Result<Move> perfectMove(Budget& /*budget*/) const override { return m_search.best(); }

private:
    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        const Sum& sum = position();
        TRY_VALUE(space, StateSpace::explore(sum, Reordering::Merged, {limits::searchPositions, limits::searchEntries},
                                             budget));
        Search::Game game{space.size(), std::move(space.edges())};
        RETURN_IF_FAILED(sum.forEachMove(budget, [&](const Move& move) {
            game.options.emplace_back(move, *space.find(sum.after(move).terms()));
            return Flow::Continue;
        }));
        std::ranges::sort(game.options, [&](const auto& a, const auto& b) { return sum.precedes(a.first, b.first); });
        return m_search.run(std::move(game), request.mostMoves, *this, budget);
    }

    void conclude(Explanation& explanation) const override { m_search.conclude(explanation); }

    Search m_search;
};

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

bool everyPartHasValue(const Sum& sum, const Valuations& valuations)
{
    for (const PartId id : sum.parts()) {
        if (const Sum::Part part = sum.part(id); !valuations[part.term]->value(part.state))
            return false;
    }
    return true;
}

Result<std::shared_ptr<SumAnalysis>> chooseMethod(const SumPtr& sum, Valuations valuations, Budget& budget)
{
    const bool isOrdinary = sum->convention().isOrdinary();
    if (!everyPartHasValue(*sum, valuations)) {
        if (isOrdinary && sum->partCount() == 1 && valuations[sum->part({}).term]->isLoss(sum->part({}).state))
            return std::make_shared<LoneAnalysis>(sum, std::move(valuations));
        return std::make_shared<SearchAnalysis>(sum, std::move(valuations),
                                                sum->hasValue() || !isOrdinary ? TheoryPhrase::NoValuesToUse
                                                                               : TheoryPhrase::CycleHasNoValue);
    }
    if (isOrdinary)
        return std::make_shared<XorAnalysis>(sum, std::move(valuations));
    TRY_VALUE(obstacle, obstacleToColumnRule(*sum, valuations, budget));
    if (obstacle)
        return std::make_shared<SearchAnalysis>(sum, std::move(valuations), *obstacle);
    return columnAnalysis(sum, std::move(valuations));
}

} // namespace

SumAnalysis::SumAnalysis(SumPtr sum, Valuations valuations) : m_sum(std::move(sum)), m_valuations(std::move(valuations))
{
    for (const ValuationPtr& valuation : m_valuations)
        m_narrators.add(valuation->rule().narrate(*valuation));
}

Result<std::optional<Grundy>> SumAnalysis::searchValue(ValueEffort effort, Budget& budget) const
{
    constexpr SearchLimits quick{20'000, 400'000};
    constexpr std::size_t mostQuickParts = 40;
    if (effort == ValueEffort::None || m_sum->convention().isMisere ||
        (effort == ValueEffort::IfQuick && m_sum->partCount() > mostQuickParts))
        return std::nullopt;
    const auto space = StateSpace::explore(
        *m_sum, Reordering::Merged,
        effort == ValueEffort::Always ? SearchLimits{limits::searchPositions, limits::searchEntries} : quick, budget);
    if (!space)
        return effort == ValueEffort::Always ? Result<std::optional<Grundy>>(Failed(space.error())) : std::nullopt;
    TRY_VALUE(labels, labelValues(Adjacency(space->size(), space->edges(), Follow::Forward),
                                  Adjacency(space->size(), space->edges(), Follow::Backward), budget));
    return labels.value.front();
}

Result<Move> SumAnalysis::smallestMove(Budget& budget) const
{
    // The part with the most left to play is the one to nibble at.
    PartId longest;
    const auto lengthOf = [this](PartId id) { return valuationOf(id).length(m_sum->part(id).state); };
    for (const PartId id : m_sum->parts())
        longest = lengthOf(id) > lengthOf(longest) ? id : longest;
    Move move;
    RETURN_IF_FAILED(m_sum->part(longest).rule.forEachOption(m_sum->part(longest).state, budget, [&](StateView option) {
        move = {longest, State(option.begin(), option.end())};
        return Flow::Stop;
    }));
    if (!move.changes.empty())
        return move;
    return m_sum->firstMoves(1, budget).map([](const std::vector<Move>& any) { return any.front(); });
}

Result<AnalysisPtr> SumAnalysis::of(const SumPtr& sum, const AnalysisRequest& request, Budget& budget)
{
    TRY_VALUE(valuations, evaluate(*sum, request.previous.get(), budget));
    TRY_VALUE(analysis, chooseMethod(sum, std::move(valuations), budget));
    RETURN_IF_FAILED(analysis->solve(request, budget));
    if (analysis->outcome == (sum->convention().isMisere ? Outcome::Win : Outcome::Loss)) {
        TRY_VALUE(goesOn, sum->hasMove(budget));
        analysis->isOver = !goesOn;
    }
    analysis->hasCycle = std::ranges::any_of(analysis->m_valuations, &Valuation::hasCycle);
    analysis->explain();
    return analysis;
}

void SumAnalysis::explain()
{
    constexpr std::size_t mostCharts = 8;
    for (const TermId id : m_valuations.ids()) {
        if (charts.size() == mostCharts)
            break;
        if (auto chart = narrator(id).chart(m_sum->terms()[id].numbers))
            charts.push_back(std::move(*chart));
    }

    if (m_sum->terms().size() == 1 && m_sum->partCount() <= 1 && !m_sum->convention().isMisere)
        explanations = m_narrators.front()->loneExplanations(m_sum->placed(TermId()));
    if (!explanations.empty())
        return;

    Explanation main(TheoryPhrase::WhyTitle);
    const Convention& convention = m_sum->convention();
    Step opening;
    if (convention.atOnce > 1)
        opening.sentences.emplace_back(TheoryPhrase::UptoIntroduction, convention.atOnce);
    if (convention.isMisere)
        opening.sentences.emplace_back(TheoryPhrase::MisereIntroduction);
    if (convention.isOrdinary() && m_sum->partCount() > 1)
        opening.sentences.emplace_back(TheoryPhrase::SumIntroduction);
    if (!opening.sentences.empty())
        main.add(Passage::single(opening));
    for (const TermId id : m_valuations.ids()) {
        for (Passage& passage : narrator(id).derivation(m_sum->placed(id)))
            main.add(std::move(passage));
    }
    conclude(main);
    explanations.push_back(std::move(main));
}

Verdict SumAnalysis::verdictAt(std::size_t explanation) const
{
    const auto& ending = explanations[explanation].ending;
    return ending && !isOver ? Verdict{headline(), ending->summary, {{ending->reason}}} : verdict();
}

Marks SumAnalysis::verdictMarks(std::size_t explanation) const
{
    Marks marks = Analysis::verdictMarks(explanation);
    // Moves in several parts could not be told apart if they were drawn together.
    if (m_sum->convention().atOnce > 1 && marks.moves.size() > 1)
        marks.moves.resize(1);
    return marks;
}

std::optional<MarkedStep> SumAnalysis::derive(Subject subject, std::size_t explanation) const
{
    if (!m_valuations.has(subject.term) || m_sum->convention().isMisere)
        return std::nullopt;
    Marks marks;
    explanations[explanation].settle(marks);
    auto step = narrator(subject.term).derive(subject, marks);
    if (!step)
        return std::nullopt;
    return MarkedStep{std::move(*step), std::move(marks)};
}

Verdict SumAnalysis::verdictAtEnd() const
{
    if (m_sum->partCount() == 0)
        return {TheoryPhrase::WhoWins, TheoryPhrase::NoToken, {{TheoryPhrase::NoTokenReason}}};
    return Analysis::verdictAtEnd();
}

Result<std::vector<Move>> SumAnalysis::plausibleMoves(Budget& budget) const
{
    // Trying a move is linear in the position, so a large one gets fewer.
    const std::size_t most = std::clamp<std::size_t>(1'000'000 / (1 + m_sum->numberCount()), 1, 500);
    TRY_VALUE(moves, m_sum->firstMoves(most + 1, budget));
    return moves.size() <= most ? moves : m_sum->smallestMoves(most, budget);
}

MarkedStep SumAnalysis::checkLabels(const Guesses& guesses) const
{
    for (const NarratorPtr& each : m_narrators) {
        if (auto checked = each->checkLabels(*this, guesses))
            return std::move(*checked);
    }
    return {};
}

Facts SumAnalysis::facts() const
{
    Facts facts = Analysis::facts();
    facts["grundy"] = [this](JsonWriter& json) { json.value(grundy()); };
    facts["grundy_exists"] = [this](JsonWriter& json) { json.boolean(grundy() || m_sum->hasValue()); };
    for (const NarratorPtr& each : m_narrators)
        facts.merge(each->facts(*this));
    return facts;
}

} // namespace nimbridge
