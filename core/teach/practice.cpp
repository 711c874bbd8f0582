#include "core/teach/practice.h"

#include "core/base/limits.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "core/play/opponent.h"
#include "core/teach/phrases.h"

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

/// Other numbers, or where they name things a few random moves on. Null if the numbers make no position.
Result<PositionPtr> variationOf(const Position& position, Dice& dice, Budget& budget)
{
    constexpr std::size_t mostMoves = 200;
    PositionPtr drawn = position.shared_from_this();
    if (const Sum* sum = position.sum();
        sum && std::ranges::all_of(sum->terms(), [](const Term& term) { return term.rule->takesAnyNumbers(); })) {
        Terms terms = sum->terms();
        for (Term& term : terms) {
            for (Number& number : term.numbers)
                number = dice.roll(std::max<Number>(1, number - 3), number + 2);
        }
        drawn = parsePosition(Sum(std::move(terms), sum->convention()).text()).value_or(nullptr);
    }
    // A winning move is the quickest way to a lost position, which numbers seldom hit.
    if (drawn && drawn != position.shared_from_this()) {
        TRY_VALUE(analysis, drawn->analyse({.valueEffort = ValueEffort::None}, budget));
        return analysis->winningMoves.empty() || dice.chance(50) ? drawn
                                                                 : drawn->play(dice.pick(analysis->winningMoves).move);
    }
    for (Number plies = dice.roll(1, 2); drawn && plies > 0; --plies) {
        TRY_VALUE(moves, drawn->firstMoves(mostMoves, budget));
        drawn = moves.empty() ? nullptr : drawn->play(dice.pick(moves)).value();
    }
    return drawn;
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
        std::ranges::stable_sort(all, {},
                                 [](const PracticeTopic& topic) { return std::pair(topic.lesson == 0, topic.lesson); });
        all.add({0, "mixed", ExercisePhrase::MixedReview, {Ask::Move, Ask::Winner}, nullptr});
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
    if (!practiceTopics()[topic].draw) {
        std::vector<Topic> others;
        for (const Topic other : practiceTopics().ids()) {
            if (other != topic && practiceTopics()[other].isInReview &&
                std::ranges::count(practiceTopics()[other].asks, ask) > 0)
                others.push_back(other);
        }
        topic = dice.pick(others);
    }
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

Result<PositionPtr> freshLike(const Position& position, const std::set<std::string>& seen, std::uint64_t seed,
                              Budget& budget)
{
    constexpr int mostTries = 60;
    Dice dice(seed);
    const bool wantsWin = dice.chance(50);
    PositionPtr fallback = position.shared_from_this();
    for (int tries = 0; tries < mostTries; ++tries) {
        TRY_VALUE(drawn, variationOf(position, dice, budget));
        if (!drawn || seen.contains(drawn->text()))
            continue;
        TRY_VALUE(analysis, drawn->analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
        if (!analysis->isOver && (analysis->outcome == Outcome::Win) == wantsWin)
            return drawn;
        fallback = analysis->isOver ? fallback : drawn;
    }
    return fallback;
}

} // namespace nimbridge
