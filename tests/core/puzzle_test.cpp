#include "core/play/opponent.h"
#include "core/teach/exercise.h"
#include "core/teach/practice.h"
#include "tests/support/helpers.h"
#include "tests/support/truth.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

QString markOf(Ask ask, const QString& start, const Puzzle& puzzle, const Attempt& attempt)
{
    Budget unlimited;
    const auto judgement =
        Exercise::pose(ask, position(start), unlimited, puzzle).and_then([&](const Exercise& exercise) {
            return exercise.judge(attempt, unlimited);
        });
    return !judgement ? "? " + say(judgement.error().message)
                      : (judgement->mark == Judgement::Mark::Right ? "+ " : "- ") + say(judgement->sentences);
}

/// Whether Short wins, by search. Short is to move unless the text says otherwise.
bool shortWins(const PositionPtr& game)
{
    return (Truth(game).start().outcome == Outcome::Win) == (game->sides()->mover.key == "short");
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongFormulaGetsItsSmallestCounterexample()
    {
        const Puzzle puzzle{.family = "take(1..3) n", .answer = "n % 4"};
        QVERIFY(markOf(Ask::Formula, "1", puzzle, std::string("n & 3")).startsWith('+'));
        QCOMPARE(markOf(Ask::Formula, "1", puzzle, std::string("n % 5")),
                 "- The smallest counterexample is take(1..3) 4. Your formula gives 4, and the value is 0.");
        QVERIFY(markOf(Ask::Formula, "1", puzzle, std::string("k")).startsWith('?'));
        QVERIFY(markOf(Ask::Condition, "1", {.family = "nim a b", .answer = "a == b"}, std::string("a + b == 0"))
                    .contains("is nim 1 1. The player to move loses"));
        QVERIFY(
            markOf(Ask::Formula, "1", {.family = "nim n", .answer = "0"}, std::string("n")).contains("will not do"));
    }

    void anyPositionWithThePropertyIsAccepted()
    {
        const Puzzle puzzle{.property = "loses and count == 3 and least > 0", .answer = "nim 1 2 3"};
        for (int heaps = 0; heaps < 8 * 8 * 8; ++heaps) {
            const auto [a, b, c] = std::array{heaps % 8, heaps / 8 % 8, heaps / 64};
            QCOMPARE(markOf(Ask::Build, "nim 1", puzzle, QString("nim %1 %2 %3").arg(a).arg(b).arg(c).toStdString())
                         .startsWith('+'),
                     (a ^ b ^ c) == 0 && a * b * c > 0);
        }
        QVERIFY(markOf(Ask::Build, "nim 1", puzzle, position("nim 2 2")).contains("The number of heaps is 2, which"));
        QVERIFY(markOf(Ask::Build, "nim 1", puzzle, position("nim 2 0 2")).contains("The smallest number is 0, which"));
        QVERIFY(markOf(Ask::Build, "nim 1", puzzle, position("take(1) 2 2 2")).contains("another game"));
        QVERIFY(markOf(Ask::Build, "nim 1 4 5", puzzle, position("nim 1")).contains("already has"));
    }

    void aReductionIsTakenInAnyOrder()
    {
        QVERIFY(markOf(Ask::Reduce, "stairs 2 9 0 9 3", {}, std::string("nim 3, 2")).startsWith('+'));
        QVERIFY(markOf(Ask::Reduce, "stairs 2 9 0 9 3", {}, std::string("1")).contains("right xor"));
        QVERIFY(markOf(Ask::Reduce, "stairs 2 9 0 9 3", {}, std::string("9 9")).startsWith('-'));
        QVERIFY(markOf(Ask::Reduce, "misere nim 1 2", {}, std::string("1 2")).startsWith('?'));
    }

    void onlyTheFirstFalseStepIsRight()
    {
        const Puzzle puzzle{.lines = {"a", "b", "c"}, .why = "Because.", .answer = "2"};
        QCOMPARE(markOf(Ask::Flaw, "1", puzzle, LineChoice{1}), "+ Step 2 is false. Because.");
        QVERIFY(markOf(Ask::Flaw, "1", puzzle, LineChoice{0}).startsWith('-') &&
                markOf(Ask::Flaw, "1", puzzle, LineChoice{2}).startsWith('-'));
        QVERIFY(markOf(Ask::Flaw, "1", {.lines = {"a", "b"}, .answer = "3"}, LineChoice{0}).startsWith('?'));
    }

    void everyColouringIsMarkedAsItsProofHolds()
    {
        // Cut moves first on the one and Short on the other, and each loses. So a proof must be whole.
        for (const QString game :
             {"shannon{s--a; a--t; s--t; s--b; b--t; a--b} s t turn(cut)", "shannon{s--a; a--t; s--b; b--t} s t"}) {
            const std::size_t edges = movesOf(*position(game)).size();
            int accepted = 0;
            for (int colouring = 0; colouring < static_cast<int>(std::pow(3, edges)); ++colouring) {
                OwnSets sets;
                int rest = colouring;
                for (std::size_t edge = 0; edge < edges; ++edge, rest /= 3) {
                    if (rest % 3 > 0)
                        (rest % 3 == 1 ? sets.first : sets.second).emplace_back(edge);
                }
                accepted += markOf(Ask::Sets, game, {}, sets).startsWith('+') ? 1 : 0;
            }
            // K4 splits into two spanning paths in 12 ordered ways. Cut pairs the edges of each of two paths, in 2 × 2
            // ways.
            QCOMPARE(accepted, shortWins(position(game)) ? 12 : 4);
        }
    }

    void theComputerMirrorsOnTheStairs()
    {
        Budget unlimited;
        const PositionPtr start = position("stairs 3 5 3 4");
        for (const auto& [after, mirrored] :
             {std::pair{State{5, 3, 3, 4}, "stairs 3 3 3 4"}, {State{3, 5, 4, 3}, "stairs 3 6 3 3"}}) {
            const PositionPtr now = start->play({PartId(), after}).value();
            QCOMPARE(
                textOf(now->play(perfectOpponent().choose(*analysisOf(now, analysisOf(start)), 0, unlimited).value())
                           .value()),
                mirrored);
        }
    }

    void aQuestionIsAskedAgainOnAFreshPosition()
    {
        Budget unlimited;
        for (const char* game : {"nim 3 5 7", "coins 2 3 7", "bridgit 3", "digraph{a->b->c->d->e; a->c; b->d} a"}) {
            std::set<std::string> seen{position(game)->text()};
            for (std::uint64_t seed = 0; seed < 2; ++seed) {
                const PositionPtr fresh = freshLike(*position(game), seen, seed, unlimited).value();
                QVERIFY2(seen.insert(fresh->text()).second && !movesOf(*fresh).empty(), game);
            }
        }
    }
};

QTEST_GUILESS_MAIN(PuzzleTest)
#include "puzzle_test.moc"

#include <cmath>
