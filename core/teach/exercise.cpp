#include "core/teach/exercise.h"

#include "core/games/dag/graph_valuation.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/play/review.h"
#include "core/teach/phrases.h"

namespace nimbridge {
namespace {

using enum ExercisePhrase;
using Mark = Judgement::Mark;

constexpr std::size_t mostCounted = 10'000;

std::vector<const GraphValuation*> graphsIn(const Analysis& analysis)
{
    std::vector<const GraphValuation*> graphs;
    if (const auto* sum = dynamic_cast<const SumAnalysis*>(&analysis)) {
        for (const ValuationPtr& valuation : sum->valuations()) {
            if (const auto* graph = dynamic_cast<const GraphValuation*>(valuation.get()))
                graphs.push_back(graph);
        }
    }
    return graphs;
}

std::size_t vertexCountOf(const Analysis& analysis)
{
    std::size_t count = 0;
    for (const GraphValuation* valuation : graphsIn(analysis))
        count += valuation->graph().vertexCount();
    return count;
}

std::optional<ExercisePhrase> obstacleTo(Ask ask, const Analysis& analysis)
{
    const auto* sum = dynamic_cast<const SumAnalysis*>(&analysis);
    const auto unless = [](bool holds, ExercisePhrase phrase) { return holds ? std::nullopt : std::optional(phrase); };
    switch (ask) {
    case Ask::Winner: break;
    case Ask::Value: return unless(sum && sum->grundy(), NeedsValue);
    case Ask::Count: return unless(!analysis.moreMoves, TooManyToCount);
    case Ask::Move:
    case Ask::Beat: return unless(analysis.outcome == Outcome::Win && !analysis.isOver, NeedsWin);
    case Ask::Values:
        if (std::ranges::any_of(graphsIn(analysis), &GraphValuation::hasCycle))
            return NeedsNoCycle;
        [[fallthrough]];
    case Ask::Labels: return unless(vertexCountOf(analysis) > 0 && !sum->position().convention().isMisere, NeedsGraph);
    case Ask::Class: return unless(!sum, NeedsShannon);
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
    MarkedStep checked = checkLabels(static_cast<const SumAnalysis&>(exercise.analysis()), guesses);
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

Result<Exercise> Exercise::pose(Ask ask, const PositionPtr& position, Budget& budget)
{
    const auto* sum = dynamic_cast<const Sum*>(position.get());
    const bool wantsValue = ask == Ask::Value && sum && hasValue(*sum);
    AnalysisRequest request{.valueEffort = wantsValue ? ValueEffort::Always : ValueEffort::None};
    if (ask == Ask::Count)
        request.mostMoves = mostCounted;
    TRY_VALUE(analysis, position->analyse(request, budget));
    if (const auto obstacle = obstacleTo(ask, *analysis))
        return badInput(*obstacle);
    return Exercise(ask, position, analysis);
}

bool Exercise::canBeDrawn() const
{
    return std::ranges::any_of(graphsIn(*m_analysis), &GraphValuation::hasCycle);
}

Message Exercise::question() const
{
    const auto* shannon = dynamic_cast<const ShannonPosition*>(m_position.get());
    const auto bySide = [&](ExercisePhrase impartial, ExercisePhrase forShort, ExercisePhrase forCut) {
        return !shannon ? impartial : shannon->turn() == Side::Short ? forShort : forCut;
    };
    switch (m_ask) {
    case Ask::Winner: return bySide(AskWinner, AskWinnerShort, AskWinnerCut);
    case Ask::Value: return AskValue;
    case Ask::Count: return bySide(AskCount, AskCountShort, AskCountCut);
    case Ask::Move: return bySide(AskMove, AskMoveShort, AskMoveCut);
    case Ask::Labels: return canBeDrawn() ? AskLabelsWithDraws : AskLabels;
    case Ask::Values: return AskValues;
    case Ask::Class: return AskClass;
    case Ask::Beat: break;
    }
    return bySide(AskBeat, AskBeatShort, AskBeatCut);
}

Message Exercise::solution() const
{
    const auto* shannon = dynamic_cast<const ShannonAnalysis*>(m_analysis.get());
    switch (m_ask) {
    case Ask::Value: return {ValueIs, *static_cast<const SumAnalysis&>(*m_analysis).grundy()};
    case Ask::Count: return {CountIs, m_analysis->winningMoves.size()};
    case Ask::Move:
    case Ask::Beat: return MovesAreShown;
    case Ask::Labels:
    case Ask::Values: return LabelsAreShown;
    case Ask::Class:
        if (shannon->solution().kind == ShannonClass::FirstPlayer)
            return ClassIsFirst;
        return shannon->solution().kind == ShannonClass::Short ? ClassIsShort : ClassIsCut;
    case Ask::Winner: break;
    }
    if (shannon)
        return shannon->winner() == Side::Short ? WinnerIsShort : WinnerIsCut;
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
        const Grundy value = *static_cast<const SumAnalysis&>(*m_analysis).grundy();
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
        const ShannonClass kind = static_cast<const ShannonAnalysis&>(*m_analysis).solution().kind;
        return rightIf(std::get<ShannonClass>(attempt) == kind, *this, solution());
    }
    case Ask::Beat: break;
    }
    return judgeGame(std::get<Document>(attempt), budget);
}

Marks marksOf(const Guesses& guesses)
{
    Marks marks;
    for (const auto& guess : guesses)
        std::visit([&](auto label) { marks.set(guess.first, label); }, guess.second);
    return marks;
}

} // namespace nimbridge
