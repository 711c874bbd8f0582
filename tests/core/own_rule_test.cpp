#include "core/explore/conjecture.h"
#include "core/explore/series.h"
#include "core/expression/linear_form.h"
#include "core/games/own/game.h"
#include "core/model/phrases.h"
#include "core/notation/notation.h"
#include "tests/support/helpers.h"
#include "tests/support/plain_mex.h"
#include "tests/support/property.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QString boxes = "game(a, b){ (k, a-k) for k in 1..a-1; (k, b-k) for k in 1..b-1 }";
const QString corners = "game(a, b){ (x, b) + (a, y) + (x, y) for x in 0..a-1 for y in 0..b-1 }";

Error faultOf(const QString& text, std::size_t room = SIZE_MAX)
{
    Budget budget;
    budget.setRoom(room);
    return parsePosition(text.toStdString())
        .and_then([&](const PositionPtr& start) { return start->analyse({}, budget); })
        .error();
}

Series tableOf(const QString& family, Number last)
{
    Budget unlimited;
    return Series::tabulate(Family::parse(family.toStdString()).value(), 0, last, unlimited).value();
}

} // namespace

class OwnRuleTest : public QObject {
    Q_OBJECT

private slots:
    void everyHeapGameTypedOutHasItsOwnValues()
    {
        const std::vector<std::pair<QString, QString>> twins{
            {"nim", "(k) for k in 0..n-1"},
            {"take(1,3,4)", "(n-1); (n-3); (n-4)"},
            {"take(2..5)", "(n-k) for k in 2..5"},
            {"take(squares)", "(n-k*k) for k in 1..n"},
            {"take(powers)", "(n-2**k) for k in 0..6"},
            {"take(if 2*k <= n)", "(n-k) for k in 1..n if 2*k <= n"},
            {"kayles", "(a) + (n-k-a) for k in 1..2 for a in 0..n"},
            {"dawson", "() if 1 <= n <= 2; (n-2); (a) + (n-3-a) for a in 0..n"},
            {"octal(0.07)", "(a) + (n-2-a) for a in 0..n"},
            {"grundy", "(a) + (n-a) for a in 1..n if 2*a < n"},
            {"lasker", "(k) for k in 0..n-1; (a) + (n-a) for a in 1..n-1"},
            {"split(if a+b == n-1 and a > 0 and b > 0)", "(a) + (n-1-a) for a in 1..n-2"}};
        for (const auto& [builtIn, moves] : twins) {
            const Series expected = tableOf(builtIn + " n", 50);
            const Series typed = tableOf("game(n){" + moves + "}", 50);
            for (Number n = 0; n <= 50; ++n)
                QVERIFY2(typed.at(n) == expected.at(n), qPrintable(builtIn + " " + QString::number(n)));
        }
        const Series queens =
            tableOf("game(a, b){ (a-k, b) for k in 1..a; (a, b-k) for k in 1..b; (a-k, b-k) for k in 1..a }", 20);
        const Series wythoff = tableOf("wythoff a b", 20);
        for (Number cell = 0; cell < Number{21} * 21; ++cell)
            QVERIFY(queens.at(cell / 21, cell % 21) == wythoff.at(cell / 21, cell % 21));
    }

    // Nim products from OEIS A051775, and Fibonacci Nim from the tests of CGSuite (Aaron Siegel).
    void publishedValuesHold()
    {
        QCOMPARE(grundyOf(corners + " 2 4"), 8);
        QCOMPARE(grundyOf(corners + " 2 5"), 10);
        QCOMPARE(grundyOf(corners + " (2,3) (3,3)"), 1 ^ 2);
        QCOMPARE(grundyOf("game(n, m){ (n-k, 2*k) for k in 1..min(n, m) } 10 8"), 5);
    }

    void aSplittingRuleMatchesSearchOverWholePositions()
    {
        using Sheets = std::multiset<std::pair<int, int>>;
        PlainMex<Sheets> search([](const Sheets& sheets) {
            std::vector<Sheets> options;
            for (const auto& [w, h] : sheets) {
                Sheets rest = sheets;
                rest.erase(rest.find({w, h}));
                for (int k = 2; k <= w - 2; ++k)
                    options.emplace_back(rest).insert({{k, h}, {w - k, h}});
                for (int k = 2; k <= h - 2; ++k)
                    options.emplace_back(rest).insert({{w, k}, {w, h - k}});
            }
            return options;
        });
        for (int w = 1; w <= 7; ++w) {
            for (int h = 1; h <= 6; ++h)
                QCOMPARE(
                    grundyOf(
                        QString(
                            "game(w, h){ (k, h) + (w-k, h) for k in 2..w-2; (w, k) + (w, h-k) for k in 2..h-2 } %1 %2")
                            .arg(w)
                            .arg(h)),
                    search.valueOf({{w, h}}));
        }
    }

    void longAndLargePartsAreKeptApart()
    {
        QCOMPARE(grundyOf("game(a, b){ (a-k, b) for k in 1..3 if a-k >= 10**18 - 10 } 1e18 1e18"), 10 % 4);
        QCOMPARE(grundyOf("game(a,b,c,d,e,f,g,h,i,j,k,l){ (a-1,b,c,d,e,f,g,h,i,j,k,l); (a,b,c,d,e,f,g,h,i,j,k,l-1) } "
                          "20 1 2 3 4 5 6 7 8 9 10 19"),
                 1);
    }

    void lineEndsSeparateMovesAndPrintingIsOneLine()
    {
        QCOMPARE(textOf(position(
                     "GAME (Left,r2) {\n (left-k, r2) for k in 1..2\n   if k != r2\r\n ()if r2==0;\n}\n[1,2],(3, 4)")),
                 "game(left, r2){ (left-k, r2) for k in 1..2 if k != r2; () if r2==0 } (1, 2) (3, 4)");
        QCOMPARE(winningPositions("game(n){ () if n == 1; (n-1) if 1 if n > 1 else 0 } 1"),
                 QStringList{"game(n){ () if n == 1; (n-1) if 1 if n > 1 else 0 } ()"});
    }

    void aResultThatComesTwiceIsOneMove() { QCOMPARE(movesOf(*position(boxes + " 3 3")).size(), 2); }

    void aFaultHasItsPlaceAndCause()
    {
        using enum OwnPhrase;
        const std::vector<std::tuple<QString, Message, Number>> faults{
            {"game{ (n) } 1", NeedsNames, 5},
            {"game(a, a){} 1 1", NameTaken, 9},
            {"game(min){} 1", NameTaken, 6},
            {"game(n){ n-1 } 1", NeedsResult, 10},
            {"game(a, b){ (a) } 1 1", WrongCount, 13},
            {"game(n){ (k) for k in 1 } 1", NeedsRange, 25},
            {"game(n){ (n) (n) } 1", NeedsSeparator, 14},
            {"game(a, b){} 1 2 3", NeedsNumbers, 14},
            {"game(n){ (k) } 1", ExpressionPhrase::UnknownName, 11},
            {"upto(2) game(n){ (1) + (1) } 3", NotationPhrase::SplitUnderUpto, 9}};
        for (const auto& [text, cause, column] : faults) {
            const Error error = faultOf(text);
            QVERIFY2(error.message.hasPhraseOf(cause) && error.place.value().column == column, qPrintable(text));
        }
    }

    void aCycleIsADrawUnlessTheRuleSplits()
    {
        const QString ring = "game(n){ (n%3+1) if n > 0; (0) if n == 3 }";
        QCOMPARE(analysisOf("game(n){ ((n+1)%4) } 0")->outcome, Outcome::Draw);
        QCOMPARE(analysisOf(ring + " 3")->outcome, Outcome::Win);
        QCOMPARE(analysisOf(ring + " 2")->outcome, Outcome::Loss);
        QVERIFY(!position(ring + " 2")->hasValue());
        const Error error = faultOf("game(n){ (3-n) + (0) if 0 < n < 3 } 1");
        QVERIFY(error.failure == Failure::BadInput && error.message.is(TheoryPhrase::SplitsAndCycles));
        QCOMPARE(error.message.arguments().front(), "(1) → (2) → (1)");
    }

    void growthReachesALimitAndShowsItsLine()
    {
        for (const char* rule : {"game(n){ (n+1) } 1", "game(n){ (2*n) } 1"}) {
            const Error error = faultOf(rule, 5'000'000);
            QVERIFY(error.failure == Failure::Limit && error.message.is(TheoryPhrase::KeepsGrowing));
            QVERIFY(error.message.arguments().front().starts_with("(1) → (2) → "));
        }
        QVERIFY(faultOf("game(n){ (n*n*n*n) } 1e5").message.is(ExpressionPhrase::Overflow));
        QVERIFY(faultOf("game(n){ (10*n - 9*n) } 1e18").message.is(ExpressionPhrase::Overflow));
        QCOMPARE(faultOf("game(n){ (k) for k in 0..n-1 } 1e18", 5'000'000).failure, Failure::Limit);
    }

    void aLinearFormAgreesWithItsExpression()
    {
        QVERIFY(holdsForAll(300, [] {
            const std::array atoms{"a", "b", "3", "0", "(a-b)", "(2-b)", "1048576"};
            std::string text = atoms[pick(0, 6)];
            for (int more = pick(0, 3); more > 0; --more) {
                text += "+-*"[pick(0, 2)];
                text += atoms[pick(0, 6)];
            }
            Scanner scanner(text);
            Notices notices;
            const Expression expression = Expression::parse(scanner, {"a", "b"}, notices).value();
            const State values{pick(-2, 2'000'000'000), pick(0, 9)};
            Number quick = 0;
            if (const auto form = LinearForm::of(expression); form && form->evaluate(values.data(), quick))
                require(expression.evaluate(values) == quick, text);
        }));
    }

    void aFamilyTakesItsNamesAndAGuessIsChecked()
    {
        QCOMPARE(
            join(Family::parse("game(left, right){ (left-k, right) for k in 1..2 } + nim n").value().letters(), " "),
            "left right n");
        QCOMPARE(join(Family::parse("game(a, b){ (a-k, b) for k in 1..2 } 3 x").value().letters(), " "), "x");
        Budget unlimited;
        const Family family = Family::parse(boxes.toStdString()).value();
        QVERIFY(
            !checkGuess(family, Claim::Loss, "(a % 2 or a == 0) and (b % 2 or b == 0)", 30, unlimited)->counterexample);
        QVERIFY(checkGuess(family, Claim::Loss, "a % 2 and b % 2", 30, unlimited)->counterexample);
        QVERIFY(tableOf(boxes, 6).optionsOf(State{3, 2}) == (std::set<State>{{1, 1}, {1, 2}, {2, 1}}));
        QVERIFY(tableOf(corners, 3).optionsOf(State{1, 1}) == (std::set<State>{{0, 0}, {0, 1}, {1, 0}}));
    }
};

QTEST_GUILESS_MAIN(OwnRuleTest)
#include "core/formats/phrases.h"
#include "own_rule_test.moc"
