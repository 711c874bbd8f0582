#include "core/impartial/search_analysis.h"

#include "core/base/limits.h"
#include "core/impartial/state_space.h"

namespace nimbridge {

Status SearchAnalysis::solve(const AnalysisRequest& request, Budget& budget)
{
    const Sum& sum = position();
    TRY_VALUE(space,
              StateSpace::explore(sum, Reordering::Merged, {limits::searchPositions, limits::searchEntries}, budget));
    Search::Game game{space.size(), std::move(space.edges())};
    RETURN_IF_FAILED(sum.forEachMove(budget, [&](const Move& move) {
        game.options.emplace_back(move, *space.find(sum.after(move).terms()));
        return Flow::Continue;
    }));
    std::ranges::sort(game.options, [&](const auto& a, const auto& b) { return sum.precedes(a.first, b.first); });
    return m_search.run(std::move(game), request.mostMoves, *this, budget);
}

} // namespace nimbridge
