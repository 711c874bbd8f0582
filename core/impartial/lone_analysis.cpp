#include "core/impartial/lone_analysis.h"

#include "core/model/phrases.h"

namespace nimbridge {

Status LoneAnalysis::solve(const AnalysisRequest& request, Budget& budget)
{
    const StateView state = position().part({}).state;
    if (*valuation().isLoss(state)) {
        m_value = Grundy{0};
        return {};
    }
    outcome = Outcome::Win;
    TRY_VALUE(value, searchValue(request.valueEffort, budget));
    m_value = value;
    return valuation().forEachOptionWith(state, Grundy{0}, budget, [&](StateView option) {
        const Move move({}, State(option.begin(), option.end()));
        m_best = m_best.value_or(move);
        moreMoves = winningMoves.size() == request.mostMoves;
        if (!moreMoves)
            winningMoves.push_back({move});
        return moreMoves ? Flow::Stop : Flow::Continue;
    });
}

Verdict LoneAnalysis::verdict() const
{
    Verdict verdict{headline(), outcome == Outcome::Win ? TheoryPhrase::TheoremWins : TheoryPhrase::TheoremLoses};
    if (const auto theorem = narrator({}).preamble())
        verdict.reason.sentences.push_back(*theorem);
    return verdict;
}

} // namespace nimbridge
