#include "core/play/opponent.h"

#include "core/base/dice.h"
#include "core/play/phrases.h"

#include <algorithm>
#include <set>

namespace nimbridge {
namespace {

Result<bool> winsAtOnce(const Position& position, const Move& move, Budget& budget)
{
    TRY_VALUE(after, position.play(move));
    TRY_VALUE(goesOn, after->hasMove(budget));
    if (!position.isMisere())
        return !goesOn;
    Result<bool> escapes = false;
    RETURN_IF_FAILED(after->forEachMove(budget, [&](const Move& reply) {
        escapes = after->play(reply).and_then([&](const PositionPtr& next) { return next->hasMove(budget); });
        return escapes && !*escapes ? Flow::Continue : Flow::Stop;
    }));
    RETURN_IF_FAILED(escapes);
    return goesOn && !*escapes;
}

Result<Move> casualMove(const Analysis& analysis, std::uint64_t seed, Budget& budget)
{
    TRY_VALUE(finish, winInOne(analysis, budget));
    if (finish)
        return *finish;
    Dice dice(seed);
    if (!dice.chance(casualErrorPercent) && analysis.outcome != Outcome::Loss)
        return analysis.perfectMove(budget);
    std::set<Move> winning;
    for (const WinningMove& each : analysis.winningMoves)
        winning.insert(each.move);
    TRY_VALUE(moves, analysis.plausibleMoves(budget));
    std::erase_if(moves, [&](const Move& move) { return winning.contains(move); });
    if (moves.empty()) {
        RETURN_IF_FAILED(analysis.position().forEachMove(budget, [&](const Move& move) {
            if (!winning.contains(move))
                moves.push_back(move);
            return moves.empty() ? Flow::Continue : Flow::Stop;
        }));
    }
    return moves.empty() ? analysis.perfectMove(budget) : dice.pick(moves);
}

Result<Move> flawlessMove(const Analysis& analysis, std::uint64_t /*seed*/, Budget& budget)
{
    if (analysis.mirror)
        return *analysis.mirror;
    TRY_VALUE(best, analysis.perfectMove(budget));
    if (analysis.outcome != Outcome::Loss || analysis.ranksMoves)
        return best;
    TRY_VALUE(moves, analysis.plausibleMoves(budget));
    // Ties go to the analysis's own choice, which is the slowest loss or the smallest change.
    moves.insert(moves.begin(), best);
    Budget effort = budget.slice(Budget::Seconds(0.5));
    const Move stubborn = analysis.mostStubborn(moves, effort);
    return budget.isCancelled() ? Result<Move>(budget.exhausted()) : stubborn;
}

} // namespace

Opponent casualOpponent()
{
    return {StudyPhrase::CasualName, casualMove, true};
}

Opponent perfectOpponent()
{
    return {StudyPhrase::PerfectName, flawlessMove};
}

std::vector<Opponent> opponentsFor(const Position& position)
{
    std::vector<Opponent> all = position.ownOpponents();
    all.insert(all.begin(), {casualOpponent(), perfectOpponent()});
    std::ranges::stable_partition(all, &Opponent::canErr);
    return all;
}

Opponent opponentFor(const Position& position, const Opponent& wanted)
{
    const std::vector<Opponent> all = opponentsFor(position);
    const auto found = std::ranges::find(all, wanted);
    return found == all.end() ? perfectOpponent() : *found;
}

Result<std::optional<Move>> winInOne(const Analysis& analysis, Budget& budget)
{
    if (analysis.outcome != Outcome::Win)
        return std::nullopt;
    const Position& position = analysis.position();
    TRY_VALUE(perfect, analysis.perfectMove(budget));
    std::vector<WinningMove> moves{{perfect}};
    if (!analysis.ranksMoves) {
        // Trying a move is linear in the position, so a large one gets fewer.
        const std::size_t most = std::clamp<std::size_t>(8'000'000 / (8 + position.weight()), 1, 100'000);
        const auto longer = analysis.moreMoves && most > analysis.winningMoves.size()
                                ? position.analyse({.mostMoves = most, .valueEffort = ValueEffort::None}, budget)
                                : Result<AnalysisPtr>();
        const auto& listed = (longer && *longer ? **longer : analysis).winningMoves;
        std::copy_n(listed.begin(), std::min(most, listed.size()), std::back_inserter(moves));
    }
    for (const WinningMove& winning : moves) {
        TRY_VALUE(wins, winsAtOnce(position, winning.move, budget));
        if (wins)
            return winning.move;
    }
    return std::nullopt;
}

} // namespace nimbridge
