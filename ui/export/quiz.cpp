#include "ui/export/quiz.h"

#include "core/teach/phrases.h"
#include "ui/games/boards.h"
#include "ui/text/choices.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

Quiz numberQuiz(const Exercise& exercise)
{
    using enum ExercisePhrase;
    const bool isValue = exercise.ask() == Ask::Value;
    const Number right =
        isValue ? toNumber(*exercise.analysis().grundy()) : std::ssize(exercise.analysis().winningMoves);
    return {Quiz::Kind::Digits,
            {{QString::number(right), true, say(exercise.solution())}},
            isValue ? QStringList{say(Message(ValueTooSmall, "%1")), say(Message(ValueTooLarge, "%1"))}
                    : QStringList{say(CountTooSmall), say(CountTooLarge)}};
}

Result<Quiz> moveQuiz(const Exercise& exercise, const std::vector<Move>& moves, Budget& budget)
{
    Quiz quiz{Quiz::Kind::Move};
    for (const Move& move : moves) {
        TRY_VALUE(judgement, exercise.judge(move, budget));
        QString reason = say(judgement.sentences);
        if (judgement.refutation) {
            TRY_VALUE(after, exercise.position()->play(move));
            reason += u' ' + fill(Words::tr("The reply: %1."), {say(after->describe(*judgement.refutation))});
        }
        quiz.answers.push_back(
            {say(exercise.position()->describe(move)), judgement.mark == Judgement::Mark::Right, reason});
    }
    return quiz;
}

/// A tap does what a click does in the window, where a disc lies over a curve and a curve over a box.
Taps tapsFor(const std::vector<Move>& moves, Scene scene, const Picture& picture)
{
    scene.tool = Tool::Play;
    Taps taps;
    for (const Item& item : picture.items) {
        if (!item.target || item.opacity <= 0 || std::holds_alternative<Label>(item.shape))
            continue;
        const Response response = respond(scene, {.target = item.target});
        const auto* play = response.command ? std::get_if<Play>(&*response.command) : nullptr;
        if (const auto found = play ? std::ranges::find(moves, play->move) : moves.end(); found != moves.end())
            taps.emplace_back(item.shape, found - moves.begin());
    }
    std::ranges::stable_sort(taps, {}, [](const auto& tap) {
        return std::holds_alternative<Disc>(tap.first) ? 2 : std::holds_alternative<Box>(tap.first) ? 0 : 1;
    });
    return taps;
}

/// Where the moves are too many to list, the student edits the position into the one that the move leaves.
Result<std::optional<Quiz>> positionQuiz(const Position& position, Budget& budget)
{
    constexpr std::size_t mostWinning = 2000;
    TRY_VALUE(analysis, position.analyse({.mostMoves = mostWinning, .valueEffort = ValueEffort::None}, budget));
    if (analysis->moreMoves)
        return std::nullopt;
    Quiz quiz{.kind = Quiz::Kind::Notation,
              .otherwise = {Words::tr("No winning move leaves that. Change only the numbers that your move changes.")},
              .start = toQString(position.text())};
    for (const WinningMove& winning : analysis->winningMoves) {
        TRY_VALUE(after, position.play(winning.move));
        // A move that splits or removes a part has more than one way to be written, and a right one might be refused.
        if (toQString(after->text()).count(u' ') != quiz.start.count(u' '))
            return std::nullopt;
        quiz.answers.push_back({toQString(after->text()), true, say(ExercisePhrase::MoveWins)});
    }
    return quiz;
}

} // namespace

Result<std::optional<Quiz>> quizFor(const Exercise& exercise, const Scene& scene, const Picture& picture,
                                    Budget& budget)
{
    constexpr std::size_t mostListed = 500;
    if (exercise.ask() == Ask::Value || exercise.ask() == Ask::Count)
        return numberQuiz(exercise);
    if (exercise.ask() == Ask::Move) {
        TRY_VALUE(moves, exercise.position()->firstMoves(mostListed + 1, budget));
        if (moves.size() > mostListed)
            return positionQuiz(*exercise.position(), budget);
        TRY_VALUE(quiz, moveQuiz(exercise, moves, budget));
        quiz.taps = tapsFor(moves, scene, picture);
        return std::move(quiz);
    }
    Quiz quiz;
    for (const auto& [text, attempt] : choicesFor(exercise)) {
        TRY_VALUE(judgement, exercise.judge(attempt, budget));
        quiz.answers.push_back({text, judgement.mark == Judgement::Mark::Right, say(judgement.sentences)});
    }
    return quiz.answers.empty() ? std::nullopt : std::optional(std::move(quiz));
}

} // namespace nimbridge
