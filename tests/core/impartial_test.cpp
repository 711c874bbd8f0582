#include "core/games/dag/token_rule.h"
#include "core/impartial/column_rule.h"
#include "core/impartial/sum_analysis.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/random_case.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

void addSplittingHeaps(Case& game, int count, int largest)
{
    const std::array<long, 4> digits{4L * pick(0, 1), pick(0, 7), pick(0, 7), pick(0, 7)};
    const int kind = pick(0, 5);
    const auto allows = [=](long n, long a, long b) {
        const long taken = n - a - b;
        const long needed = (a > 0 ? 4 : b > 0 ? 2 : 1);
        if (kind <= 2)
            return kind == 0 ? a == 0 || taken == 0 : taken == 0 && a > 0 && a != b;
        return taken >= 0 && taken < 4 && (digits[taken] & needed) != 0;
    };
    const auto outcomes = [=](long n) {
        std::vector<oracle::Numbers> found;
        for (long b = 0; b < n; ++b) {
            for (long a = 0; a <= b; ++a) {
                if (kind == 2 ? a + b == n - 1 || 3 * a == b + 2 : allows(n, a, b))
                    found.push_back(a == 0 && kind != 2 ? oracle::Numbers{b} : oracle::Numbers{a, b});
            }
        }
        return found;
    };
    const QString octal = QString("octal(%1.%2%3%4)").arg(digits[0]).arg(digits[1]).arg(digits[2]).arg(digits[3]);
    game.terms += QStringList{"lasker", "grundy", "split(if a+b == n-1 or 3*a == b+2)"}.value(kind, octal);
    for (int i = 0; i < count; ++i) {
        game.parts.push_back(oracle::splittingHeap(pick(0, kind == 2 ? 2 * largest / 3 : largest), outcomes));
        game.terms.back() += " " + QString::number(game.parts.back().state[0]);
    }
}

Number valueOf(const QString& text)
{
    return toNumber(*analysisOf(text)->grundy());
}

} // namespace

class ImpartialTest : public QObject {
    Q_OBJECT

private slots:
    void loneHeapsMatchSearch()
    {
        QVERIFY(holdsForAll(300, [] {
            Case game;
            game.addRandomHeaps(1, 60);
            game.check();
        }));
    }

    void severalHeapsMatchSearch()
    {
        QVERIFY(holdsForAll(200, [] {
            Case game;
            game.addRandomHeaps(pick(2, 3), 9);
            game.check();
        }));
    }

    void staircasesMatchSearch()
    {
        QVERIFY(holdsForAll(200, [] {
            Case game;
            game.addStairs(5, 3);
            game.check();
        }));
    }

    void tokensMatchSearchWithAndWithoutCycles()
    {
        QVERIFY(holdsForAll(1000, [] {
            Case game;
            game.addGraph(pick(1, 7), pick(1, 3), pick(0, 1) == 1);
            game.check();
        }));
    }

    void mixedSumsMatchSearch()
    {
        QVERIFY(holdsForAll(200, [] {
            Case game;
            game.addRandomHeaps(1, 6);
            game.addGraph(pick(1, 4), pick(1, 2), pick(0, 1) == 1);
            game.addStairs(2, 2);
            game.check();
        }));
    }

    void splittingRulesMatchSearch()
    {
        QVERIFY(holdsForAll(400, [] {
            Case game;
            const int count = pick(1, 2);
            addSplittingHeaps(game, count, count == 1 ? 13 : 6);
            game.rules.isMisere = pick(0, 3) == 0;
            game.check();
        }));
    }

    void coinsAndQueensMatchSearch()
    {
        QVERIFY(holdsForAll(200, [] {
            Case game;
            if (pick(0, 1) == 0) {
                const std::set<long> cells{pick(1, 11), pick(1, 11), pick(1, 11), pick(1, 11)};
                game.terms += QString::fromStdString("coins " + join(cells, " "));
                game.parts.push_back(oracle::coins({cells.begin(), cells.end()}));
            } else {
                game.parts.push_back(oracle::queen(pick(0, 12), pick(0, 12)));
                game.terms += QString::fromStdString("wythoff " + join(game.parts[0].state, " "));
            }
            if (pick(0, 1) == 0)
                game.addRandomHeaps(1, 3);
            game.check();
        }));
    }

    void movesInSeveralPartsMatchSearch()
    {
        // The false form of Moore's theorem fails only from k + 2 parts on.
        QVERIFY(holdsForAll(200, [] {
            Case game{.rules = {static_cast<std::size_t>(pick(1, 3)), pick(0, 2) == 0}};
            const int count = static_cast<int>(game.rules.atOnce) + 2;
            if (pick(0, 2) == 0)
                game.addHeaps("nim", count, count == 5 ? 3 : 5, [](long, long) { return true; });
            else if (pick(0, 3) == 0)
                game.addGraph(4, count, pick(0, 1) == 0);
            else
                game.addRandomHeaps(count, count == 5 ? 3 : 5);
            game.check();
        }));
    }

    void theMoveBuiltColumnByColumnWins()
    {
        QVERIFY(holdsForAll(3000, [] {
            const Convention convention{pick(0, 1) == 0, pick(1, 4)};
            State heaps(pick(1, 8));
            for (Number& heap : heaps)
                heap = pick(0, 2) == 0 ? pick(0, 1) : pick(0, 1000);
            if (isLost(heaps, convention) || std::ranges::max(heaps) == 0)
                return;
            const State after = buildWinningMove(heaps, convention).heaps;
            Number changed = 0;
            for (std::size_t i = 0; i < heaps.size(); ++i) {
                require(after[i] <= heaps[i], join(heaps, " "));
                changed += after[i] != heaps[i] ? 1 : 0;
            }
            require(changed >= 1 && changed <= convention.atOnce && isLost(after, convention), join(heaps, " "));
        }));
    }

    void theColumnRuleIsRefusedWhereAValueCanRise()
    {
        const AnalysisPtr analysis = analysisOf("upto(2) take(1) 1 1 1 2");
        QCOMPARE(analysis->outcome, Outcome::Win);
        QVERIFY(say(analysis->verdict().reason.sentences)
                    .contains("In part 4 the move 2 → 1 raises the value from 0 to 1"));
        QVERIFY(winningPositions("upto(2) take(1) 1 1 1 2").contains("upto(2) take(1) 0 1 1 1"));
    }

    void theoremsAnswerForHugeHeaps()
    {
        // Every move that is offered must itself lead to a lost position.
        for (const char* text :
             {"moore(2) 10^18 10^17 5 3", "misere nim 10^18 1 1", "misere moore(3) 10^18 7 7 7 1", "kayles 10^18",
              "dawson 10^18 12", "lasker 10^18 999999999999999990", "wythoff 10^18 10^17", "coins 5 10^17 10^18"}) {
            const QStringList results = winningPositions(text);
            QVERIFY2(!results.empty(), text);
            for (const QString& result : results.first(std::min<qsizetype>(results.size(), 20)))
                QCOMPARE(analysisOf(result)->outcome, Outcome::Loss);
        }
        // φ = 1.618033988749894848…, so k = 10^17 gives this pair.
        QCOMPARE(analysisOf("wythoff 161803398874989484 261803398874989484")->outcome, Outcome::Loss);
        QCOMPARE(analysisOf("wythoff 161803398874989485 261803398874989485")->outcome, Outcome::Win);
    }

    void quickListsOfSplitsMatchPlainOnes()
    {
        QVERIFY(holdsForAll(150, [] {
            const std::array rules{"lasker", "kayles", "dawson", "octal(4.7)", "octal(0.4)"};
            const QString text = QString("%1 %2").arg(rules[pick(0, 4)]).arg(pick(0, 1500));
            const auto analysis = std::static_pointer_cast<const SumAnalysis>(analysisOf(text));
            const Term& term = analysis->position().terms().front();
            const Grundy wanted{pick(0, 1) == 0 ? pick(0, 9) : pick(0, 1500)};
            std::array<std::vector<State>, 2> lists;
            const auto into = [&](std::size_t i) {
                return [&lists, i](StateView option) {
                    lists[i].emplace_back(option.begin(), option.end());
                    return Flow::Continue;
                };
            };
            Budget unlimited;
            const Valuation& valuation = *analysis->valuations().front();
            const bool listed = valuation.forEachOptionWith(term.numbers, wanted, unlimited, into(0)) &&
                                valuation.Valuation::forEachOptionWith(term.numbers, wanted, unlimited, into(1));
            require(listed && lists[0] == lists[1], text.toStdString());
        }));
    }

    void provedPeriodsHoldFarPastTheirTables()
    {
        QVERIFY(holdsForAll(60, [] {
            const std::set<int> set{pick(1, 8), pick(1, 15), pick(1, 25)};
            std::vector<int> values;
            for (int heap = 0; heap <= 6000; ++heap) {
                int mex = 0;
                while (std::ranges::any_of(set, [&](int k) { return k <= heap && values[heap - k] == mex; }))
                    ++mex;
                values.push_back(mex);
            }
            const int heap = pick(3000, 6000);
            const QString text = QString::fromStdString("take(" + join(set, ",") + ") " + toText(heap));
            const AnalysisPtr analysis = analysisOf(text);
            const auto [start, length, step] = analysis->charts.front().period.value().period;
            const auto repeats = [&](Number from, Number by) {
                return std::equal(values.begin() + from + by, values.end(), values.begin() + from);
            };
            require(valueOf(text) == values[heap] && repeats(start, length), text.toStdString());
            require(start == 0 || !repeats(start - 1, length), "least start of " + text.toStdString());
            for (Number shorter = 1; shorter < length; ++shorter)
                require(!repeats(start, shorter), "least length of " + text.toStdString());
        }));
    }

    void publishedAnswers_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : tableRows("answers.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void publishedAnswers()
    {
        QFETCH(QStringList, row);
        const AnalysisPtr analysis = analysisOf(row[0]);
        QCOMPARE((QStringList{"second", "first", "draw"}[static_cast<int>(analysis->outcome)]), row[1]);
        if (row[2] != "-")
            QCOMPARE(valueOf(row[0]), row[2].toLongLong());
        if (row[3] != "-")
            QCOMPARE(analysis->winningMoves.size(), row[3].toULongLong());
    }

    void winningMovesIncludeThoseOffEvenSteps()
    {
        QCOMPARE(winningPositions("stairs 2 1 3"), (QStringList{"stairs 2 2 2", "stairs 3 0 3"}));
    }

    void winningMovesIncludeThoseThatRaiseAValue()
    {
        QCOMPARE(winningPositions("take(1..3) 9 + take(1..5) 10 + take(1..7) 14"),
                 (QStringList{"take(1..3) 6 + take(1..5) 10 + take(1..7) 14",
                              "take(1..3) 9 + take(1..5) 10 + take(1..7) 13"}));
    }

    void theQuickestWinComesFirstWherePlayCanCycle()
    {
        QCOMPARE(winningPositions("digraph{a->b; b->a; a->c} a"),
                 (QStringList{"digraph{a->b; b->a; a->c} c", "digraph{a->b; b->a; a->c} b"}));
    }

    void hugeHeapsAnswerByTheorem()
    {
        QCOMPARE(winningPositions("nim 10^18 1"), QStringList{"nim 1 1"});
        // 10^18 is 1 modulo 7 and 4 modulo 6.
        QCOMPARE(valueOf("take(1,3,4) 10^18"), 1);
        QCOMPARE(valueOf("take(2..4) 10^18"), 2);
        QCOMPARE(valueOf("take(1..10^18) 10^18"), 1'000'000'000'000'000'000);
        const AnalysisPtr many = analysisOf("take(10^9..2e9) 2e9");
        QCOMPARE(many->winningMoves.size(), 1000U);
        QVERIFY(many->moreMoves);
    }

    void largePrimesAreToldFromPseudoprimes()
    {
        const PositionPtr heap = position("take(primes) 10^18");
        QVERIFY(heap->play({PartId(), {11}})); // 10^18 - 11 is the largest prime of 18 digits.
        QVERIFY(!heap->play({PartId(), {1'000'000'000'000'000'000 - 3'215'031'751}}));
    }

    void searchOutOfBudgetGivesNoAnswer()
    {
        Budget none(Budget::Seconds(0));
        QCOMPARE(position("take(squares) 10^7")->analyse({}, none).error().failure, Failure::OutOfBudget);
        Budget unlimited;
        QCOMPARE(position("take(squares) 10^9")->analyse({}, unlimited).error().failure, Failure::Limit);
    }

    void aChainOfAMillionVerticesNeedsNoRecursion()
    {
        constexpr std::size_t length = 1'000'000;
        Graph chain;
        for (std::size_t i = 0; i < length; ++i) {
            QVERIFY(chain.addVertex(toText(i)));
            QVERIFY(i == 0 || chain.addEdge({VertexId(i - 1), VertexId(i)}));
        }
        const AnalysisPtr analysis =
            analysisOf(Sum::make({{std::make_shared<const TokenRule>(std::move(chain)), {0}}}).value());
        QCOMPARE(analysis->outcome, Outcome::Win);
        QCOMPARE(analysis->explanations.front().length(), length + 1);
    }

    void aLostPositionIsDefendedStubbornly()
    {
        Budget unlimited;
        const AnalysisPtr lost = analysisOf("digraph{a->b->z; a->c->d->e->z} a");
        QCOMPARE(lost->outcome, Outcome::Loss);
        QCOMPARE(lost->position().describe(lost->perfectMove(unlimited).value()).arguments().back(), "c");
        const PositionPtr start = position("nim 3 5 6");
        const PositionPtr after = start->play(analysisOf(start)->perfectMove(unlimited).value()).value();
        QCOMPARE(analysisOf(after)->winningMoves.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(ImpartialTest)
#include "impartial_test.moc"
