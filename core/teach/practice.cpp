#include "core/teach/practice.h"

#include "core/games/shannon/shannon_analysis.h"
#include "core/play/opponent.h"
#include "core/teach/practice_positions.h"

namespace nimbridge {
namespace {

/// Whether the mover wins, times which class, times which side wins.
constexpr Number answerKinds = 2 * 3 * 2;

struct Candidate {
    PositionPtr position;
    Number hardness;
};

Result<Number> countMoves(const Position& position, Budget& budget)
{
    Number count = 0;
    RETURN_IF_FAILED(position.forEachMove(budget, [&](const Move&) {
        ++count;
        return Flow::Continue;
    }));
    return count;
}

/// The length of the game between perfect players. Theirs in a Shannon game rests on floating point, so the edges
/// that still matter stand in for it.
Result<Number> depthOf(AnalysisPtr analysis, Budget& budget)
{
    if (const auto* shannon = dynamic_cast<const ShannonAnalysis*>(analysis.get()))
        return static_cast<Number>(shannon->solution().edgeCount);
    Number plies = 0;
    for (; !analysis->isOver && analysis->outcome != Outcome::Draw; ++plies) {
        TRY_VALUE(move, analysis->perfectMove(budget));
        TRY_VALUE(after, analysis->position().play(move));
        TRY_VALUE(next, after->analyse({.previous = analysis, .valueEffort = ValueEffort::None}, budget));
        analysis = next;
    }
    return plies;
}

/// Whether the side that is not to move threatens to end a Shannon game at once, which gives the move away.
Result<bool> isForced(const Position& position, Budget& budget)
{
    const PositionPtr passed = withOtherStarter(position);
    if (!passed)
        return false;
    bool canEnd = false;
    RETURN_IF_FAILED(passed->forEachMove(budget, [&](const Move& move) {
        canEnd = static_cast<const ShannonPosition&>(*passed->play(move).value()).winner().has_value();
        return canEnd ? Flow::Stop : Flow::Continue;
    }));
    return canEnd;
}

/// Whether the position makes a fair question. `wanted` picks the answer, where there are only two or three.
Result<bool> suits(const Analysis& analysis, Ask ask, Number wanted, Budget& budget)
{
    if (analysis.isOver)
        return false;
    TRY_VALUE(finish, winInOne(analysis, budget));
    TRY_VALUE(moves, countMoves(analysis.position(), budget));
    TRY_VALUE(isGivenAway, isForced(analysis.position(), budget));
    if (finish || isGivenAway)
        return false;
    const auto* shannon = dynamic_cast<const ShannonAnalysis*>(&analysis);
    if (ask == Ask::Winner && shannon && (shannon->winner() == Side::Short) != (wanted < answerKinds / 2))
        return false;
    if (ask == Ask::Winner)
        return (analysis.outcome == Outcome::Win) == (wanted % 2 == 1);
    if (ask == Ask::Class)
        return shannon->solution().kind == static_cast<ShannonClass>(wanted % 3);
    if (ask == Ask::Move || ask == Ask::Beat || ask == Ask::Count)
        return analysis.outcome == Outcome::Win && std::ssize(analysis.winningMoves) < moves;
    return true;
}

/// The depth over the square of the share of the moves that win, in hundredths.
Result<Number> hardnessOf(const AnalysisPtr& analysis, Budget& budget)
{
    TRY_VALUE(moves, countMoves(analysis->position(), budget));
    TRY_VALUE(depth, depthOf(analysis, budget));
    const Number winning = std::max<Number>(1, std::ssize(analysis->winningMoves));
    return 100 * depth * moves * moves / (winning * winning);
}

} // namespace

std::vector<Ask> asksOf(Topic topic)
{
    using enum Ask;
    switch (topic) {
    case Topic::Graphs: return {Labels, Winner, Move, Beat};
    case Topic::Mex: return {Values, Value, Move};
    case Topic::Nim:
    case Topic::Sums:
    case Topic::Staircase: return {Winner, Move, Value, Count, Beat};
    case Topic::Subtraction: return {Winner, Move, Value, Beat};
    case Topic::Classes: return {Class, Winner, Class, Move};
    case Topic::ShortWins:
    case Topic::CutWins: return {Move, Beat, Count};
    case Topic::Moore:
    case Topic::Bridgit:
    case Topic::LargeBridgit: break;
    }
    return {Winner, Move, Beat};
}

Result<Exercise> practiceExercise(Topic topic, int level, Ask ask, std::uint64_t seed, Budget& budget)
{
    constexpr std::size_t drawn = 8;
    constexpr std::array<std::size_t, hardestLevel> rankKept{2, 4, 6, 7};
    constexpr std::size_t costOfDraw = 2000;
    level = std::clamp(level, 1, hardestLevel);
    Dice dice(seed);
    const Number wanted = dice.roll(0, answerKinds - 1);
    std::vector<Candidate> candidates;
    while (candidates.size() < drawn) {
        if (!budget.spend(costOfDraw))
            return budget.exhausted();
        TRY_VALUE(position, drawPosition(topic, level, dice, budget));
        TRY_VALUE(analysis, position->analyse({.valueEffort = ValueEffort::None}, budget));
        TRY_VALUE(isFair, suits(*analysis, ask, wanted, budget));
        if (!isFair)
            continue;
        TRY_VALUE(hardness, hardnessOf(analysis, budget));
        candidates.push_back({position, hardness});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::hardness);
    return Exercise::pose(ask, candidates[rankKept[level - 1]].position, budget);
}

} // namespace nimbridge
