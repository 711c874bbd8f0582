#include "core/games/shannon/lehman.h"
#include "core/games/shannon/shannon_position.h"
#include "core/play/opponent.h"
#include "core/play/review.h"
#include "core/play/study.h"
#include "core/teach/exercise.h"
#include "core/teach/phrases.h"
#include "tests/support/helpers.h"
#include "tests/support/impartial_oracle.h"
#include "tests/support/property.h"
#include "tests/support/shannon_oracle.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;
using Mark = Judgement::Mark;

namespace {

Budget unlimited;

Exercise posed(Ask ask, const QString& text)
{
    return Exercise::pose(ask, position(text), unlimited).value();
}

Judgement judged(Ask ask, const QString& text, const Attempt& attempt)
{
    return posed(ask, text).judge(attempt, unlimited).value();
}

oracle::Move plain(const Move& move)
{
    oracle::Move changes;
    for (const Change& change : move.changes)
        changes[change.part.index()] = {change.to.begin(), change.to.end()};
    return changes;
}

std::vector<oracle::Part> nim(const oracle::Numbers& heaps)
{
    std::vector<oracle::Part> parts;
    for (const long heap : heaps)
        parts.push_back(oracle::heap(heap, [](long, long) { return true; }));
    return parts;
}

std::vector<oracle::Part> after(std::vector<oracle::Part> parts, const Move& move)
{
    for (const auto& [part, state] : plain(move))
        parts[part].state = state;
    return parts;
}

struct Case {
    QString text;
    std::vector<oracle::Part> parts;
    oracle::Rules rules;
};

Case randomCase()
{
    const oracle::Numbers n{pick(1, 5), pick(1, 5), pick(0, 4)};
    const QString heaps = QString(" %1 %2 %3").arg(n[0]).arg(n[1]).arg(n[2]);
    const auto take134 = [](long heap) {
        return oracle::heap(heap, [](long, long amount) { return amount == 1 || amount == 3 || amount == 4; });
    };
    switch (pick(0, 5)) {
    case 0: return {"nim" + heaps, nim(n)};
    case 1: return {"misere nim" + heaps, nim(n), {.isMisere = true}};
    case 2: return {"moore(2)" + heaps, nim(n), {.atOnce = 2}};
    case 3: return {"stairs" + heaps, {oracle::staircase(n)}};
    case 4: return {QString("wythoff %1 %2").arg(n[0]).arg(n[1]), {oracle::queen(n[0], n[1])}};
    default: return {"upto(2) take(1,3,4)" + heaps, {take134(n[0]), take134(n[1]), take134(n[2])}, {.atOnce = 2}};
    }
}

Document played(const QString& start, const std::vector<Number>& heaps)
{
    Study study(position(start), {});
    for (const Number heap : heaps)
        if (!applyNow(study, Play{{PartId(), {heap}}}))
            throw std::runtime_error("illegal move");
    return study.document();
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void everyWinningMoveIsAcceptedAndNoOther()
    {
        const auto accepted = [](const QString& text) {
            QStringList results;
            for (const Move& move : movesOf(*position(text))) {
                if (judged(Ask::Move, text, move).mark == Mark::Right)
                    results += textOf(position(text)->play(move).value());
            }
            results.sort();
            return results;
        };
        QCOMPARE(accepted("nim 3 5 7"), (QStringList{"nim 2 5 7", "nim 3 4 7", "nim 3 5 6"}));
        QCOMPARE(accepted("stairs 2 1 3"), (QStringList{"stairs 2 2 2", "stairs 3 0 3"}));
        QCOMPARE(judged(Ask::Move, "take(if k % 2 == 1) 1001", Move(PartId(), {998})).mark, Mark::Right);
        QCOMPARE(judged(Ask::Move, "take(if k % 2 == 1) 1001", Move(PartId(), {2})).mark, Mark::Right);
    }

    void markingAgreesWithExhaustiveSearch()
    {
        QVERIFY(holdsForAll(120, [] {
            const auto [text, parts, rules] = randomCase();
            const oracle::Answer truth = oracle::search(parts, rules);
            const bool wins = truth.outcome == oracle::Answer::Outcome::Win;
            const std::string about = text.toStdString();
            for (const Outcome guess : {Outcome::Win, Outcome::Loss})
                require((judged(Ask::Winner, text, guess).mark == Mark::Right) == (wins == (guess == Outcome::Win)),
                        about);
            for (const Number guess : {0, 1, 2, 3}) {
                const bool isCount = guess == std::ssize(truth.winningMoves);
                require((judged(Ask::Count, text, MoveCount{guess}).mark == Mark::Right) == isCount, about);
                require(rules.isMisere ||
                            (judged(Ask::Value, text, Grundy{guess}).mark == Mark::Right) == (truth.grundy == guess),
                        about);
            }
            require(Exercise::pose(Ask::Move, position(text), unlimited).has_value() == wins, about);
            for (const Move& move : wins ? movesOf(*position(text)) : std::vector<Move>()) {
                const Judgement judgement = judged(Ask::Move, text, move);
                require((judgement.mark == Mark::Right) == truth.winningMoves.contains(plain(move)), about);
                const auto replies = oracle::search(after(parts, move), rules).winningMoves;
                require(judgement.refutation ? replies.contains(plain(*judgement.refutation)) : replies.empty(), about);
            }
        }));
    }

    void shannonMarkingAgreesWithMinimax()
    {
        QVERIFY(holdsForAll(100, [] {
            std::vector<std::pair<int, int>> edges{{0, 2}, {2, 3}, {3, 4}, {4, 1}};
            for (int more = pick(1, 5); more > 0; --more)
                edges.emplace_back(pick(0, 4), pick(0, 4));
            oracle::Shannon game(5, edges);
            const bool isShort = pick(0, 1) == 1;
            const QString text = QString::fromStdString(game.text()) + (isShort ? "" : " turn(cut)");
            const ShannonClass kind = game.shortWins(false)  ? ShannonClass::Short
                                      : game.shortWins(true) ? ShannonClass::FirstPlayer
                                                             : ShannonClass::Cut;
            for (const ShannonClass guess : {ShannonClass::Short, ShannonClass::Cut, ShannonClass::FirstPlayer})
                require((judged(Ask::Class, text, static_cast<ClassChoice>(guess)).mark == Mark::Right) ==
                            (guess == kind),
                        game.text());
            const auto winning = game.winningEdges(isShort);
            bool canEnd = false;
            for (const Move& move : winning != 0 ? movesOf(*position(text)) : std::vector<Move>()) {
                const bool wins = (winning >> ShannonPosition::edgeOf(move).index() & 1) == 1;
                require((judged(Ask::Move, text, move).mark == Mark::Right) == wins, game.text());
                canEnd = canEnd || movesOf(*position(text)->play(move).value()).empty();
            }
            require(winInOne(*analysisOf(text), unlimited).value().has_value() == canEnd, game.text());
        }));
    }

    void aMoveThatOnlyDrawsIsWrong()
    {
        const Judgement judgement = judged(Ask::Move, "digraph{a->b->c->b; a->d} a", Move(PartId(), {1}));
        QVERIFY(judgement.sentences.front().is(ExercisePhrase::MoveOnlyDraws));
        QCOMPARE(judgement.refutation, Move(PartId(), {2}));
        QVERIFY(!posed(Ask::Move, "nim 1 2").judge(Move(PartId(), {5}), unlimited));
    }

    void labelsAreJudgedOnlyWhenAllAreThere()
    {
        const QString text = "digraph{a->b->c; a->c} a";
        const auto at = [](std::size_t vertex) { return Subject::of(VertexId(vertex)); };
        Guesses labels{{at(0), Outcome::Loss}, {at(2), Outcome::Loss}};
        const Judgement unfinished = judged(Ask::Labels, text, labels);
        QCOMPARE(unfinished.mark, Mark::Unfinished);
        QVERIFY(!unfinished.marks);
        labels[at(1)] = Outcome::Win;
        const Judgement wrong = judged(Ask::Labels, text, labels);
        QCOMPARE(wrong.mark, Mark::Wrong);
        QVERIFY(wrong.marks->has(at(0), Trait::Wrong) && !wrong.marks->has(at(1), Trait::Wrong));
        labels[at(0)] = Outcome::Win;
        QCOMPARE(judged(Ask::Labels, text, labels).mark, Mark::Right);
        QCOMPARE(judged(Ask::Values, text, labels).mark, Mark::Unfinished);
        QCOMPARE(judged(Ask::Values, text, Guesses{{at(0), Grundy{2}}, {at(1), Grundy{1}}, {at(2), Grundy{0}}}).mark,
                 Mark::Right);
    }

    void aGameIsJudgedByItsEnd()
    {
        const QString text = "take(1..3) 9";
        QCOMPARE(judged(Ask::Beat, text, played(text, {8, 7})).mark, Mark::Unfinished);
        QCOMPARE(judged(Ask::Beat, text, played(text, {8, 7, 4, 3, 0})).mark, Mark::Right);
        const Judgement lost = judged(Ask::Beat, text, played(text, {8, 7, 6, 4, 3, 0}));
        QCOMPARE(lost.mark, Mark::Wrong);
        QCOMPARE(lost.mistake, 2);
        const QString misere = "misere take(1..3) 3";
        QCOMPARE(judged(Ask::Beat, misere, played(misere, {1, 0})).mark, Mark::Right);
        QCOMPARE(judged(Ask::Beat, misere, played(misere, {0})).mark, Mark::Wrong);
    }

    void aQuestionWithNoAnswerIsRefused()
    {
        using enum ExercisePhrase;
        const auto refusal = [](Ask ask, const QString& text) {
            return Exercise::pose(ask, position(text), unlimited).error().message;
        };
        QVERIFY(refusal(Ask::Value, "misere nim 1 2").is(NeedsValue));
        QVERIFY(refusal(Ask::Value, "bridgit 2").is(NeedsValue));
        QVERIFY(refusal(Ask::Beat, "nim 1 1").is(NeedsWin));
        QVERIFY(refusal(Ask::Move, "misere nim 0").is(NeedsWin));
        QVERIFY(refusal(Ask::Labels, "nim 1 2").is(NeedsGraph));
        QVERIFY(refusal(Ask::Labels, "bridgit 2").is(NeedsGraph));
        QVERIFY(refusal(Ask::Values, "digraph{a->b->a} a").is(NeedsNoCycle));
        QVERIFY(refusal(Ask::Class, "nim 3").is(NeedsSides));
    }

    void hintsGrowFromTheMethodToTheMove()
    {
        QStringList hints;
        for (const MarkedStep& hint : hintsFor(Ask::Move, *analysisOf("take(1..3) 9 + nim 4")))
            hints += say(hint.step.sentences);
        QCOMPARE(hints.size(), 5);
        QCOMPARE(hints[2], "The values that count are 1, 4.");
        QVERIFY(hints[3].contains("value 5"));
        QVERIFY(hints[4].contains("part 2"));
        QCOMPARE(hintsFor(Ask::Winner, *analysisOf("nim 1 2 3")).front().step.sentences,
                 hintsFor(Ask::Winner, *analysisOf("nim 1 2 4")).front().step.sentences);
        const auto onGraph = hintsFor(Ask::Winner, *analysisOf("digraph{a->b->c->d->e} a"));
        QCOMPARE(onGraph.back().marks.outcome(Subject::of(VertexId(4))), Outcome::Loss);
        QVERIFY(!onGraph.back().marks.outcome(Subject::of(VertexId(0))));
        for (const char* text :
             {"nim 10^18", "wythoff 10^9 5", "digraph{a->b} ()", "misere kayles 5", "nim 0", "coins 2 5"})
            QVERIFY(!hintsFor(Ask::Winner, *analysisOf(text)).empty());
    }

    void theCasualOpponentErrsAtItsRate()
    {
        for (const char* text : {"nim 3 5 7", "stairs 2 1 3", "moore(2) 1 2 4", "nim 10^18 10^17",
                                 "digraph{a->b->c->d; a->c} a", "bridgit 3 claimed(1) deleted(7)"}) {
            const AnalysisPtr analysis = analysisOf(text);
            int errors = 0;
            for (std::uint64_t seed = 0; seed < 400; ++seed) {
                const Move move = casualOpponent().choose(*analysis, seed, unlimited).value();
                errors += analysisOf(position(text)->play(move).value())->outcome == Outcome::Loss ? 0 : 1;
            }
            QVERIFY2(std::abs(errors - 4 * casualErrorPercent) < 28,
                     qPrintable(QString("%1: %2").arg(text).arg(errors)));
        }
    }

    void theCasualOpponentTakesAWinInOne()
    {
        const QList<QStringList> cases{
            {"nim 0 10^18", "nim 0 0"},       {"take(1..3) 3", "take(1..3) 0"},
            {"moore(2) 4 9", "moore(2) 0 0"}, {"misere nim 7", "misere nim 1"},
            {"wythoff 6 6", "wythoff 0 0"},   {"take(if k % 2 == 1) 1001", "take(if k % 2 == 1) 0"}};
        for (const QStringList& each : cases) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const Move move = casualOpponent().choose(*analysisOf(each[0]), seed, unlimited).value();
                QCOMPARE(textOf(position(each[0])->play(move).value()), each[1]);
            }
        }
    }

    void thePerfectLoserLeavesTheFewestWinningReplies()
    {
        int lost = 0;
        QVERIFY(holdsForAll(400, [&] {
            const Case game = randomCase();
            const AnalysisPtr analysis = analysisOf(game.text);
            if (analysis->outcome != Outcome::Loss)
                return;
            ++lost;
            const auto replies = [&](const Move& move) {
                const std::size_t count = oracle::search(after(game.parts, move), game.rules).winningMoves.size();
                return count == 0 ? SIZE_MAX : count;
            };
            const std::size_t left = replies(perfectOpponent().choose(*analysis, 0, unlimited).value());
            for (const Move& move : movesOf(analysis->position()))
                require(left <= replies(move), game.text.toStdString());
        }));
        QVERIFY(lost > 30);
    }

    void aReviewFindsEveryMistakeOfAGameThatWasNeverSolved()
    {
        // The player to move loses at the multiples of 4.
        const Document game = played("take(1..3) 21", {20, 19, 17, 15, 12, 9, 7, 4, 3, 0});
        QVERIFY(Review().mistakes(game).empty());
        Review review;
        while (!review.untried(game).empty())
            review.merge(Review::of(review.untried(game), unlimited, Budget::Seconds(0)));
        QCOMPARE(review.mistakes(game), (std::vector<std::size_t>{2, 3, 6}));
    }
};

QTEST_GUILESS_MAIN(ExerciseTest)
#include "exercise_test.moc"
