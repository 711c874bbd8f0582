#include "core/teach/exercise.h"

#include "core/base/plain_words.h"
#include "core/model/phrases.h"
#include "core/notation/notation.h"
#include "core/play/review.h"
#include "core/teach/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

using enum ExercisePhrase;
using Mark = Judgement::Mark;

constexpr std::size_t mostCounted = 10'000;

/// How many vertices there are for a student to label.
std::size_t vertexCountOf(const Analysis& analysis)
{
    std::size_t count = 0;
    for (const GraphInPosition& found : analysis.position().graphs())
        count += found.directedness == Directedness::Directed ? found.graph.vertexCount() : 0;
    return analysis.position().isMisere() || analysis.position().sides() ? 0 : count;
}

const OutcomeClass& classOf(const Analysis& analysis)
{
    return *std::ranges::find(analysis.position().sides()->classes, analysis.outcomeClass(), &OutcomeClass::key);
}

std::optional<ExercisePhrase> obstacleTo(Ask ask, const Analysis& analysis)
{

    const auto unless = [](bool holds, ExercisePhrase phrase) { return holds ? std::nullopt : std::optional(phrase); };
    switch (ask) {
    case Ask::Winner: break;
    case Ask::Value: return unless(analysis.grundy().has_value(), NeedsValue);
    case Ask::Count: return unless(!analysis.moreMoves, TooManyToCount);
    case Ask::Move:
    case Ask::Beat: return unless(analysis.outcome == Outcome::Win && !analysis.isOver, NeedsWin);
    case Ask::Values:
        if (analysis.hasCycle)
            return NeedsNoCycle;
        [[fallthrough]];
    case Ask::Labels: return unless(vertexCountOf(analysis) > 0, NeedsGraph);
    case Ask::Class: return unless(analysis.position().sides().has_value(), NeedsSides);
    case Ask::Sets: return unless(analysis.position().takesSets() && !analysis.isOver, NeedsSets);
    case Ask::Worth: return unless(analysis.worth().has_value(), NeedsWorth);
    case Ask::Reduce: return unless(nimHeapsOf(analysis).size() > 1, NeedsNimHeaps);
    default: break;
    }
    return std::nullopt;
}

Judgement rightIf(bool isRight, const Exercise& exercise, Message otherwise)
{
    return {isRight ? Mark::Right : Mark::Wrong, {isRight ? exercise.solution() : std::move(otherwise)}};
}

Result<Judgement> judgeMove(const AnalysisPtr& before, const Move& move, Budget& budget)
{
    TRY_VALUE(after, before->position().play(move));
    TRY_VALUE(analysis, after->analyse({.previous = before, .valueEffort = ValueEffort::None}, budget));
    if (analysis->outcome == Outcome::Loss)
        return Judgement{Mark::Right, {MoveWins}};
    if (analysis->isOver)
        return Judgement{Mark::Wrong, {MoveEndsInLoss}};
    TRY_VALUE(reply, analysis->perfectMove(budget));
    return Judgement{Mark::Wrong, {analysis->outcome == Outcome::Draw ? MoveOnlyDraws : MoveLoses}, reply};
}

Judgement judgeLabels(const Exercise& exercise, Guesses guesses)
{
    std::erase_if(guesses, [&](const auto& guess) {
        return std::holds_alternative<Grundy>(guess.second) != (exercise.ask() == Ask::Values);
    });
    const std::size_t count = vertexCountOf(exercise.analysis());
    if (guesses.size() < count)
        return {Mark::Unfinished, {{LabelsMissing, count - guesses.size()}}};
    MarkedStep checked = exercise.analysis().checkLabels(guesses);
    const bool isRight =
        std::ranges::none_of(guesses, [&](const auto& guess) { return checked.marks.has(guess.first, Trait::Wrong); });
    return {.mark = isRight ? Mark::Right : Mark::Wrong,
            .sentences = std::move(checked.step.sentences),
            .marks = std::move(checked.marks)};
}

Result<Judgement> judgeGame(const Document& game, Budget& budget)
{
    TRY_VALUE(end, game.position()->analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
    if (!end->isOver && end->outcome != Outcome::Draw)
        return Judgement{Mark::Unfinished};
    if (end->isOver && (end->outcome == Outcome::Win) == (game.mover() == Player::First))
        return Judgement{Mark::Right, {GameWon}};
    Judgement judgement{Mark::Wrong, {end->isOver ? GameLost : GameDrawn}};
    for (const std::size_t ply : Review::of(Review().untried(game), budget).mistakes(game)) {
        if (ply % 2 == 0) {
            judgement.sentences.emplace_back(WinThrownAway, ply / 2 + 1);
            judgement.mistake = ply;
            break;
        }
    }
    return judgement;
}

} // namespace

Result<Exercise> Exercise::pose(Ask ask, const PositionPtr& position, Budget& budget, const Puzzle& puzzle)
{
    const bool wantsValue = ask == Ask::Value && position->hasValue();
    AnalysisRequest request{.valueEffort = wantsValue ? ValueEffort::Always : ValueEffort::None,
                            .isElementary = puzzle.isElementary};
    if (ask == Ask::Count)
        request.mostMoves = mostCounted;
    TRY_VALUE(analysis, position->analyse(request, budget));
    if (const auto obstacle = obstacleTo(ask, *analysis))
        return badInput(*obstacle);
    Exercise exercise(ask, position, analysis, puzzle);
    RETURN_IF_FAILED(exercise.checkPuzzle(budget));
    return exercise;
}

std::size_t Exercise::falseLine() const
{
    Scanner scanner(m_puzzle.answer);
    return takeSigned(scanner, limits::stones).value_or(0) - 1;
}

Status Exercise::checkPuzzle(Budget& budget) const
{
    constexpr std::size_t mostLines = 6;
    if (m_ask == Ask::Flaw)
        return m_puzzle.lines.size() >= 2 && m_puzzle.lines.size() <= mostLines && falseLine() < m_puzzle.lines.size()
                   ? Status()
                   : badInput(NeedsLines);
    if (!needsPuzzle(m_ask))
        return {};
    // A place in the puzzle's own text is no place in the lesson.
    const auto found = find(m_puzzle.answer, budget);
    if (!found || !found->isRight)
        return Failed({found ? Failure::BadInput : found.error().failure,
                       Message(AnswerFails).about({found ? found->sentence : found.error().message})});
    const bool isGivenAway =
        m_ask == Ask::Build &&
        find(m_position, budget).map([](const Finding& start) { return start.isRight; }).value_or(false);
    return isGivenAway ? badInput(StartWillDo) : Status();
}

Result<Finding> Exercise::find(const Attempt& attempt, Budget& budget) const
{
    if (const auto* line = std::get_if<LineChoice>(&attempt)) {
        const auto chosen = static_cast<std::size_t>(*line);
        return chosen == falseLine() ? Finding{true, solution()}
                                     : Finding{false, {chosen < falseLine() ? LineIsSound : LineIsLate, chosen + 1}};
    }
    if (const auto* sets = std::get_if<OwnSets>(&attempt)) {
        const auto [isRight, sentence] = m_analysis->judgeSets(*sets);
        return Finding{isRight, sentence};
    }
    if (const auto* built = std::get_if<PositionPtr>(&attempt))
        return checkBuilt(m_puzzle, *m_position, **built, budget);
    const auto& typed = std::get<std::string>(attempt);
    if (m_ask == Ask::Worth)
        return m_analysis->canonicalOf(typed, budget).map([&](const std::string& value) {
            if (value != m_analysis->worth())
                return Finding{false, {WorthDiffers, typed}};
            const auto formsIn = [](std::string_view text) {
                return std::ranges::count(text, '{') + std::ranges::count(text, ',');
            };
            return formsIn(typed) > formsIn(value) ? Finding{false, WorthIsNotSimplest} : Finding{true, solution()};
        });
    if (m_ask == Ask::Build)
        return parsePosition(typed).and_then([&](const PositionPtr& built) { return find(built, budget); });
    return m_ask == Ask::Reduce ? checkReduction(*m_analysis, typed) : checkFormula(m_puzzle, m_ask, typed, budget);
}

Message Exercise::question() const
{
    const auto sides = m_position->sides();
    switch (m_ask) {
    case Ask::Winner: return sides ? sides->mover.askWinner : AskWinner;
    case Ask::Value: return AskValue;
    case Ask::Count: return sides ? sides->mover.askCount : AskCount;
    case Ask::Move: return sides ? sides->mover.askMove : AskMove;
    case Ask::Labels: return canBeDrawn() ? AskLabelsWithDraws : AskLabels;
    case Ask::Values: return AskValues;
    case Ask::Class: return AskClass;
    case Ask::Sets: return AskSets;
    case Ask::Formula: return {AskFormula, m_puzzle.family};
    case Ask::Condition: return {AskCondition, m_puzzle.family};
    case Ask::Build: return AskBuild;
    case Ask::Reduce: return AskReduce;
    case Ask::Flaw: return AskFlaw;
    case Ask::Worth: return AskWorth;
    case Ask::Beat: break;
    }
    return sides ? sides->mover.askBeat : AskBeat;
}

Message Exercise::solution() const
{

    switch (m_ask) {
    case Ask::Value: return {ValueIs, *m_analysis->grundy()};
    case Ask::Count: return {CountIs, m_analysis->winningMoves.size()};
    case Ask::Move:
    case Ask::Beat: return MovesAreShown;
    case Ask::Labels:
    case Ask::Values: return LabelsAreShown;
    case Ask::Class: return classOf(*m_analysis).sentence;
    case Ask::Sets: return SetsAreShown;
    case Ask::Formula:
    case Ask::Condition:
    case Ask::Build: return {OneAnswerIs, m_puzzle.answer};
    case Ask::Reduce: return {HeapsAre, join(nimHeapsOf(*m_analysis), " ")};
    case Ask::Flaw: return {LineIsFalse, falseLine() + 1, m_puzzle.why};
    case Ask::Worth: return {WorthIs, *m_analysis->worth()};
    case Ask::Winner: break;
    }
    if (m_position->sides())
        return m_analysis->winningSide().isWinner;
    if (m_analysis->outcome == Outcome::Draw)
        return NobodyWins;
    return m_analysis->outcome == Outcome::Win ? WinnerIsFirst : WinnerIsSecond;
}

Result<Judgement> Exercise::judge(const Attempt& attempt, Budget& budget) const
{
    switch (m_ask) {
    case Ask::Winner: return rightIf(std::get<Outcome>(attempt) == m_analysis->outcome, *this, solution());
    case Ask::Value: {
        const Grundy guess = std::get<Grundy>(attempt);
        const Grundy value = *m_analysis->grundy();
        return rightIf(guess == value, *this, {guess < value ? ValueTooSmall : ValueTooLarge, guess});
    }
    case Ask::Count: {
        const auto guess = static_cast<Number>(std::get<MoveCount>(attempt));
        const Number count = std::ssize(m_analysis->winningMoves);
        return rightIf(guess == count, *this, guess < count ? CountTooSmall : CountTooLarge);
    }
    case Ask::Move: return judgeMove(m_analysis, std::get<Move>(attempt), budget);
    case Ask::Labels:
    case Ask::Values: return judgeLabels(*this, std::get<Guesses>(attempt));
    case Ask::Class: {
        const OutcomeClass& chosen =
            m_position->sides()->classes[static_cast<std::size_t>(std::get<ClassChoice>(attempt))];
        return rightIf(chosen.key == m_analysis->outcomeClass(), *this, solution());
    }
    case Ask::Beat: return judgeGame(std::get<Document>(attempt), budget);
    default: break;
    }
    TRY_VALUE(found, find(attempt, budget));
    return Judgement{found.isRight ? Mark::Right : Mark::Wrong, {found.sentence}};
}

Marks marksOf(const Guesses& guesses)
{
    Marks marks;
    for (const auto& guess : guesses)
        std::visit([&](auto label) { marks.set(guess.first, label); }, guess.second);
    return marks;
}

Hints hintsFor(Ask ask, const Analysis& analysis)
{
    // The solver knows nothing of a puzzle but its answer, and its own hints would give the heaps away.
    if (ask > Ask::Sets && ask != Ask::Worth)
        return {};
    const bool isTooLate = asksForMove(ask) && analysis.outcome != Outcome::Win;
    return isTooLate ? Hints{MarkedStep::saying(HintPhrase::WinIsGone)} : analysis.hints(ask);
}

std::size_t Exercise::explanation() const
{
    const auto& all = m_analysis->explanations;
    const auto found =
        std::ranges::find(all, asksForValues(m_ask) ? Trait::Value : Trait::Outcome, &Explanation::labels);
    return found == all.end() ? 0 : found - all.begin();
}

std::optional<Layer> Exercise::layerOfSolution() const
{
    // The winning moves would take the place of the trees that the reason speaks of.
    if (asksForMove(m_ask) || (m_ask == Ask::Count && !m_analysis->verdictMarks(0).has(Trait::FirstSet)))
        return Layer::WinningMoves;
    return std::nullopt;
}

} // namespace nimbridge
