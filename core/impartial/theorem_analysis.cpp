#include "core/base/limits.h"
#include "core/impartial/methods.h"
#include "core/model/phrases.h"

#include <algorithm>
#include <map>

namespace nimbridge {
namespace {

class TheoremAnalysis : public SumAnalysis {
public:
    TheoremAnalysis(SumPtr sum, Valuations valuations)
        : SumAnalysis(std::move(sum), std::move(valuations)),
          m_exceptions(position().isMisere() ? term().rule->misereExceptions() : std::nullopt)
    {}

    std::optional<Grundy> grundy() const override { return m_value; }

    Verdict verdict() const override
    {
        if (isOver)
            return verdictAtEnd();
        Verdict verdict{headline(), outcome == Outcome::Win ? TheoryPhrase::TheoremWins : TheoryPhrase::TheoremLoses};
        if (m_exceptions)
            verdict.reason.sentences = {m_exceptions->statement, normalWinner(), exceptionOrNot()};
        else if (const auto theorem = narrator({}).preamble({}))
            verdict.reason.sentences = {*theorem};
        return verdict;
    }

    Result<Move> perfectMove(Budget& budget) const override { return m_best ? *m_best : smallestMove(budget); }

private:
    const Term& term() const { return position().terms().front(); }
    bool isException(StateView numbers) const { return m_exceptions && m_exceptions->include(numbers); }
    Message normalWinner() const { return m_isLostNormally ? TheoryPhrase::LostNormally : TheoryPhrase::WonNormally; }
    Message exceptionOrNot() const
    {
        return isException(term().numbers) ? TheoryPhrase::IsException : TheoryPhrase::IsNoException;
    }

    bool usesValues() const override { return !m_exceptions || term().rule->grouping() == Grouping::Parts; }
    std::optional<Message> introduction() const override
    {
        return m_exceptions && usesValues() ? std::optional<Message>(TheoryPhrase::NormalValuesFollow) : std::nullopt;
    }
    std::optional<Message> methodHint() const override
    {
        return m_exceptions ? m_exceptions->statement : Message(HintPhrase::FindTheValue);
    }

    /// Whether it is lost under normal play once this part has become `option`.
    bool leavesLoss(PartId id, StateView option) const
    {
        const auto known = position().partCount() == 1 ? valuationOf(id).isLoss(option) : std::nullopt;
        return known ? *known : valuationOf(id).value(option) == targetOf(id);
    }

    Grundy targetOf(PartId id) const { return position().partCount() == 1 ? Grundy{0} : m_total ^ *valueOf(id); }

    Result<std::vector<State>> winningOptionsOf(PartId id, std::size_t most, Budget& budget)
    {
        const Sum::Part part = position().part(id);
        std::vector<State> options = m_exceptions ? m_exceptions->near(part.state) : std::vector<State>();
        most += options.size();
        RETURN_IF_FAILED(
            keepUnlisted(valuationOf(id).forEachOptionWith(part.state, targetOf(id), budget, [&](StateView option) {
                options.emplace_back(option.begin(), option.end());
                return options.size() > 2 * most ? Flow::Stop : Flow::Continue;
            })));
        if (!budget.spend(options.size() * term().numbers.size()))
            return budget.exhausted();
        std::erase_if(options, [&](const State& option) {
            return leavesLoss(id, option) == isException(position().after({id, option}).terms().front().numbers);
        });
        std::ranges::sort(options);
        options.erase(std::ranges::unique(options).begin(), options.end());
        return options;
    }

    Status solve(const AnalysisRequest& request, Budget& budget) override
    {
        for (const PartId id : position().parts())
            m_total = m_total ^ valueOf(id).value_or(Grundy{});
        m_isLostNormally = leavesLoss({}, position().part({}).state);
        if (m_isLostNormally != isException(term().numbers)) {
            m_value = m_exceptions ? std::nullopt : std::optional(Grundy{0});
            return {};
        }
        outcome = Outcome::Win;
        TRY_VALUE(value, searchValue(request.valueEffort, budget));
        m_value = value;
        const std::size_t most = std::min(request.mostMoves, limits::parts);
        std::map<State, std::vector<State>> known;
        for (const PartId id : position().parts()) {
            const StateView state = position().part(id).state;
            const auto [found, isNew] = known.try_emplace({state.begin(), state.end()});
            TRY_VALUE(options, isNew ? winningOptionsOf(id, most, budget) : found->second);
            for (const State& option : found->second = options) {
                m_best = m_best.value_or(Move(id, option));
                moreMoves = winningMoves.size() == most;
                if (moreMoves)
                    return {};
                winningMoves.push_back({{id, option}});
            }
        }
        return {};
    }

    void conclude(Explanation& explanation) const override
    {
        if (!m_exceptions)
            return;
        if (position().partCount() > 1)
            explanation.add(Passage::single({{{TheoryPhrase::NormalXor, m_total}}}));
        explanation.add(Passage::single({{m_exceptions->statement}}));
        explanation.add(Passage::single({{normalWinner(), exceptionOrNot()}}));
    }

    /// Set under misère play.
    std::optional<MisereExceptions> m_exceptions;
    Grundy m_total{};
    bool m_isLostNormally = false;
    std::optional<Grundy> m_value;
    std::optional<Move> m_best;
};

} // namespace

MethodPtr theoremAnalysis(SumPtr sum, Valuations valuations)
{
    return std::make_shared<TheoremAnalysis>(std::move(sum), std::move(valuations));
}

} // namespace nimbridge
