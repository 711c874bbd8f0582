#include "core/teach/practice.h"

#include "core/base/limits.h"
#include "core/notation/notation.h"
#include "core/play/opponent.h"

namespace nimbridge {
namespace {

/// Whether the mover wins, times which class, times which side wins.
constexpr Number answerKinds = 2 * 3 * 2;

struct Candidate {
    PositionPtr position;
    Number hardness;
};

Result<Number> countMoves(const Position& position, std::size_t most, Budget& budget)
{
    return position.firstMoves(most, budget).map([](const std::vector<Move>& moves) { return std::ssize(moves); });
}

/// The length of the game between perfect players.
Result<Number> depthOf(AnalysisPtr analysis, std::size_t most, Budget& budget)
{
    if (const auto known = analysis->depth())
        return *known;
    Number plies = 0;
    for (; !analysis->isOver && analysis->outcome != Outcome::Draw && std::cmp_less(plies, most); ++plies) {
        TRY_VALUE(move, analysis->perfectMove(budget));
        TRY_VALUE(after, analysis->position().play(move));
        TRY_VALUE(next, after->analyse({.previous = analysis, .valueEffort = ValueEffort::None}, budget));
        analysis = next;
    }
    return plies;
}

/// Whether the side that is not to move threatens to end the game at once, which gives the move away.
Result<bool> isForced(const Position& position, Budget& budget)
{
    const PositionPtr passed = position.withOtherStarter();
    if (!passed)
        return false;
    TRY_VALUE(threats, passed->firstMoves(limits::parts, budget));
    return std::ranges::any_of(
        threats, [&](const Move& move) { return !passed->play(move).value()->hasMove(budget).value_or(true); });
}

/// Whether the position makes a fair question. `wanted` picks the answer, where there are only two or three.
Result<bool> suits(const Analysis& analysis, Ask ask, Number wanted, Budget& budget)
{
    if (analysis.isOver)
        return false;
    TRY_VALUE(finish, winInOne(analysis, budget));
    TRY_VALUE(moves, countMoves(analysis.position(), limits::parts, budget));
    TRY_VALUE(isGivenAway, isForced(analysis.position(), budget));
    if (finish || isGivenAway)
        return false;
    const auto sides = analysis.position().sides();
    if (ask == Ask::Winner && sides &&
        (analysis.winningSide().key == sides->classes.front().key) != (wanted < answerKinds / 2))
        return false;
    if (ask == Ask::Winner)
        return (analysis.outcome == Outcome::Win) == (wanted % 2 == 1);
    if (ask == Ask::Class)
        return analysis.outcomeClass() == sides->classes[wanted % std::ssize(sides->classes)].key;
    if (ask == Ask::Move || ask == Ask::Beat || ask == Ask::Count)
        return analysis.outcome == Outcome::Win && std::ssize(analysis.winningMoves) < moves;
    return true;
}

} // namespace

const IdVector<Topic, PracticeTopic>& practiceTopics()
{
    static const auto topics = [] {
        IdVector<Topic, PracticeTopic> all;
        for (const GameKind& game : gameKinds())
            all.insert(all.end(), game.topics.begin(), game.topics.end());
        std::ranges::sort(all, {}, &PracticeTopic::lesson);
        return all;
    }();
    return topics;
}

std::optional<Topic> topicOfKey(std::string_view key)
{
    const auto found = std::ranges::find(practiceTopics(), key, &PracticeTopic::key);
    return found == practiceTopics().end() ? std::nullopt : std::optional(Topic(found - practiceTopics().begin()));
}

Result<Exercise> practiceExercise(Topic topic, int level, Ask ask, std::uint64_t seed, Budget& budget)
{

    constexpr std::size_t costOfDraw = 2000;
    level = std::clamp(level, 1, hardestLevel);
    Dice dice(seed);
    const Number wanted = dice.roll(0, answerKinds - 1);
    std::vector<Candidate> candidates;
    while (candidates.size() < drawnForLevel) {
        if (!budget.spend(costOfDraw))
            return budget.exhausted();
        TRY_VALUE(text, practiceTopics()[topic].draw(level, dice, budget));
        TRY_VALUE(position, parsePosition(text));
        TRY_VALUE(analysis, position->analyse({.valueEffort = ValueEffort::None}, budget));
        TRY_VALUE(isFair, suits(*analysis, ask, wanted, budget));
        if (!isFair)
            continue;
        TRY_VALUE(hardness, hardnessOf(analysis, limits::parts, budget));
        candidates.push_back({position, hardness});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::hardness);
    return Exercise::pose(ask, candidates[rankOfLevel[level - 1]].position, budget);
}

Result<Number> hardnessOf(const AnalysisPtr& analysis, std::size_t most, Budget& budget)
{
    TRY_VALUE(moves, countMoves(analysis->position(), most, budget));
    TRY_VALUE(depth, depthOf(analysis, most, budget));
    const Number winning = std::max<Number>(1, std::ssize(analysis->winningMoves));
    return 100 * depth * moves * moves / (winning * winning);
}

} // namespace nimbridge
