#include "core/impartial/search_analysis.h"

#include "core/base/limits.h"
#include "core/impartial/state_space.h"
#include "core/model/phrases.h"

namespace nimbridge {
namespace {

struct WeighedMove {
    Move move;
    Outcome forOpponent;
    Number movesLeft;

    /// Smaller is better: quick wins, then draws, then slow losses.
    std::pair<int, Number> rank() const
    {
        if (forOpponent == Outcome::Loss)
            return {0, movesLeft};
        return {forOpponent == Outcome::Draw ? 1 : 2, -movesLeft};
    }
};

} // namespace

Status SearchAnalysis::solve(const AnalysisRequest& request, Budget& budget)
{
    const Sum& sum = position();
    TRY_VALUE(space,
              StateSpace::explore(sum, Reordering::Merged, {limits::searchPositions, limits::searchEntries}, budget));
    if (sum.convention().isMisere)
        space.addExit();
    const Adjacency successors(space.size() + 1, space.edges(), Follow::Forward);
    if (!budget.spend(space.edges().size()))
        return budget.exhausted();
    const Adjacency predecessors(space.size() + 1, space.edges(), Follow::Backward);
    TRY_VALUE(labels, labelOutcomes(successors, predecessors, budget));
    TRY_VALUE(values, labelValues(successors, predecessors, budget));
    const Number exitMove = sum.convention().isMisere ? 1 : 0;
    m_positionCount = space.size();
    outcome = labels.outcome.front();
    m_movesLeft = labels.movesLeft.front() - exitMove;
    m_canCycle = !values.value.front();
    m_value = sum.convention().isMisere ? std::nullopt : values.value.front();

    std::vector<WeighedMove> moves;
    RETURN_IF_FAILED(sum.forEachMove(budget, [&](const Move& move) {
        const VertexId after = *space.find(sum.after(move).terms());
        moves.push_back({move, labels.outcome[after], labels.movesLeft[after] - exitMove});
        return Flow::Continue;
    }));
    // Keeping a win is not enough where play can cycle: the winner must also make progress.
    std::ranges::sort(moves, [&](const WeighedMove& a, const WeighedMove& b) { return sum.precedes(a.move, b.move); });
    if (m_canCycle)
        std::ranges::stable_sort(moves, {}, &WeighedMove::rank);
    if (!moves.empty())
        m_best = std::ranges::min_element(moves, {}, &WeighedMove::rank)->move;
    for (const auto& [move, forOpponent, movesLeft] : moves) {
        if (forOpponent == Outcome::Loss && winningMoves.size() == request.mostMoves)
            moreMoves = true;
        else if (forOpponent == Outcome::Loss)
            winningMoves.push_back(
                {move, m_canCycle ? std::optional(Message(TheoryPhrase::MovesLeft, movesLeft + 1)) : std::nullopt});
    }
    return {};
}

void SearchAnalysis::conclude(Explanation& explanation) const
{
    explanation.add(Passage::single({{m_obstacle}}));
    explanation.add(Passage::single({{{TheoryPhrase::SearchedPositions, m_positionCount}, TheoryPhrase::SearchStep}}));
}

Verdict SearchAnalysis::verdict() const
{
    if (isOver)
        return verdictAtEnd();
    if (outcome == Outcome::Draw)
        return {headline(), TheoryPhrase::EndlessPlay, {{TheoryPhrase::SearchDrawReason}}};
    const Message summary(TheoryPhrase::MovesLeft, m_movesLeft);
    if (!m_canCycle)
        return {headline(), summary, {{m_obstacle, {TheoryPhrase::SearchedPositions, m_positionCount}}}};
    return {headline(),
            summary,
            {{outcome == Outcome::Win ? TheoryPhrase::SearchWinReason : TheoryPhrase::SearchLossReason}}};
}

} // namespace nimbridge
