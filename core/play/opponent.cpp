#include "core/play/opponent.h"

#include "core/base/dice.h"
#include "core/games/shannon/currents.h"
#include "core/games/shannon/opponents.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/impartial/sum.h"

#include <set>

namespace nimbridge {
namespace {

/// How many moves can be afforded, up to `most`, where trying one is linear in the position.
std::size_t affordable(const Sum& sum, std::size_t most)
{
    constexpr std::size_t effort = 1'000'000;
    std::size_t size = 1;
    for (const Term& term : sum.terms())
        size += term.numbers.size();
    return std::clamp<std::size_t>(effort / size, 1, most);
}

/// Every move, or if there are too many, the smallest few in each part.
Result<std::vector<Move>> someMoves(const Sum& sum, Budget& budget)
{
    const std::size_t most = affordable(sum, 500);
    std::vector<Move> moves;
    RETURN_IF_FAILED(sum.forEachMove(budget, [&](const Move& move) {
        moves.push_back(move);
        return moves.size() <= most ? Flow::Continue : Flow::Stop;
    }));
    if (moves.size() <= most)
        return moves;
    moves.clear();
    for (const PartId id : sum.parts()) {
        const std::size_t quota = moves.size() + 1 + most / sum.partCount();
        RETURN_IF_FAILED(sum.part(id).rule.forEachOption(sum.part(id).state, budget, [&](StateView to) {
            moves.emplace_back(id, State(to.begin(), to.end()));
            return moves.size() < quota ? Flow::Continue : Flow::Stop;
        }));
        if (moves.size() >= most)
            break;
    }
    return moves;
}

Result<bool> hasMove(const Position& position, Budget& budget)
{
    bool found = false;
    RETURN_IF_FAILED(position.forEachMove(budget, [&](const Move&) {
        found = true;
        return Flow::Stop;
    }));
    return found;
}

Result<bool> winsAtOnce(const Position& position, const Move& move, Budget& budget)
{
    TRY_VALUE(after, position.play(move));
    TRY_VALUE(goesOn, hasMove(*after, budget));
    const auto* sum = dynamic_cast<const Sum*>(after.get());
    if (!sum || !sum->convention().isMisere)
        return !goesOn;
    Result<bool> escapes = false;
    RETURN_IF_FAILED(sum->forEachMove(budget, [&](const Move& reply) {
        escapes = hasMove(sum->after(reply), budget);
        return escapes && !*escapes ? Flow::Continue : Flow::Stop;
    }));
    RETURN_IF_FAILED(escapes);
    return goesOn && !*escapes;
}

// Ties go to the analysis's own choice, which is the slowest loss or the smallest change.
Result<Move> stubbornMove(const Analysis& analysis, const Sum& sum, Budget& budget)
{
    TRY_VALUE(best, analysis.perfectMove(budget));
    TRY_VALUE(moves, someMoves(sum, budget));
    moves.insert(moves.begin(), best);
    // The analysis outlives the request, which therefore need not own it.
    const AnalysisRequest request{.previous = AnalysisPtr(AnalysisPtr(), &analysis), .valueEffort = ValueEffort::None};
    constexpr Budget::Seconds patience{0.5};
    constexpr std::size_t costOfTry = 2000;
    Budget effort(patience);
    std::size_t fewest = request.mostMoves;
    for (const Move& move : moves) {
        if (fewest == 1 || !effort.spend(costOfTry))
            break;
        TRY_VALUE(after, sum.play(move));
        const auto replies = after->analyse(request, effort);
        if (!replies)
            break;
        if (!(*replies)->isOver && !(*replies)->moreMoves && (*replies)->winningMoves.size() < fewest) {
            fewest = (*replies)->winningMoves.size();
            best = move;
        }
    }
    return best;
}

Result<std::vector<Move>> casualChoices(const Position& position, Budget& budget)
{
    if (const auto* sum = dynamic_cast<const Sum*>(&position))
        return someMoves(*sum, budget);
    const auto& shannon = static_cast<const ShannonPosition&>(position);
    std::vector<Move> moves;
    for (const EdgeId edge : plausibleEdges(shannon))
        moves.push_back(shannon.moveOn(edge));
    return moves;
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
    TRY_VALUE(moves, casualChoices(analysis.position(), budget));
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

} // namespace

std::vector<Opponent> opponentsFor(const Position& position)
{
    const auto* shannon = dynamic_cast<const ShannonPosition*>(&position);
    if (!shannon)
        return {Opponent::Casual, Opponent::Perfect};
    if (!shannon->network()->bridgitOrder)
        return {Opponent::Casual, Opponent::Machine, Opponent::Perfect};
    return {Opponent::Casual, Opponent::Machine, Opponent::Perfect, Opponent::Pairing};
}

std::optional<Player> shortPlayerOf(const Position& position)
{
    const auto* shannon = dynamic_cast<const ShannonPosition*>(&position);
    if (!shannon)
        return std::nullopt;
    return shannon->turn() == Side::Short ? Player::First : Player::Second;
}

PositionPtr withOtherStarter(const Position& position)
{
    const auto* shannon = dynamic_cast<const ShannonPosition*>(&position);
    if (!shannon)
        return nullptr;
    return std::make_shared<const ShannonPosition>(shannon->network(), shannon->states(), opponentOf(shannon->turn()));
}

Result<std::optional<Move>> winInOne(const Analysis& analysis, Budget& budget)
{
    if (analysis.outcome != Outcome::Win)
        return std::nullopt;
    const Position& position = analysis.position();
    // In a Shannon game the perfect move ends the game if any does.
    TRY_VALUE(perfect, analysis.perfectMove(budget));
    std::vector<WinningMove> moves{{perfect}};
    if (const auto* sum = dynamic_cast<const Sum*>(&position)) {
        const std::size_t most = affordable(*sum, 100'000);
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

Result<Move> moveOf(Opponent opponent, const Analysis& analysis, std::uint64_t seed, Budget& budget)
{
    if (opponent == Opponent::Casual)
        return casualMove(analysis, seed, budget);
    if (const auto* sum = dynamic_cast<const Sum*>(&analysis.position()))
        return analysis.outcome == Outcome::Loss ? stubbornMove(analysis, *sum, budget) : analysis.perfectMove(budget);
    const auto& position = static_cast<const ShannonPosition&>(analysis.position());
    if (opponent == Opponent::Machine)
        return position.moveOn(busiestEdge(currents(position), position.freeEdges()));
    const auto edge =
        opponent == Opponent::Pairing && position.network()->bridgitOrder ? pairingEdge(position) : std::nullopt;
    return edge ? position.moveOn(*edge) : analysis.perfectMove(budget);
}

std::optional<std::size_t> explanationOf(Opponent opponent)
{
    if (opponent != Opponent::Machine && opponent != Opponent::Pairing)
        return std::nullopt;
    return static_cast<std::size_t>(opponent == Opponent::Machine ? ShannonTopic::Currents : ShannonTopic::Pairing);
}

} // namespace nimbridge
