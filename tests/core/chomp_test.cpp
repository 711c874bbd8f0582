#include "core/explore/conjecture.h"
#include "core/games/chomp/game.h"
#include "core/notation/notation.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"

#include <QTest>

#include <map>
#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// Chomp on a set of squares, by the definition. It shares nothing with the rule.
using Squares = std::set<std::pair<int, int>>;

int valueOf(const Squares& bar, std::map<Squares, int>& known)
{
    if (known.contains(bar))
        return known[bar];
    std::set<int> options;
    for (const auto& bitten : bar) {
        Squares left = bar;
        std::erase_if(
            left, [&](const auto& square) { return square.first >= bitten.first && square.second >= bitten.second; });
        if (!left.empty())
            options.insert(valueOf(left, known));
    }
    int mex = 0;
    while (options.contains(mex))
        ++mex;
    return known[bar] = mex;
}

} // namespace

class ChompTest : public QObject {
    Q_OBJECT

private slots:
    void valuesMatchSearchOverSquares()
    {
        std::map<Squares, int> known;
        QVERIFY(holdsForAll(150, [&] {
            Squares bar;
            QString text = "chomp";
            for (int row = 0, rows = pick(1, 4), length = 5; row < rows; ++row) {
                length = pick(row == 0 ? 1 : 0, length);
                text += " " + QString::number(length);
                for (int column = 0; column < length; ++column)
                    bar.emplace(row, column);
            }
            require(grundyOf(text) == valueOf(bar, known), text.toStdString());
        }));
    }

    // Values from OEIS A069001 (Zahniser), and lost bars from A029900 (Lunnon, Irvine).
    void publishedValuesHold()
    {
        QCOMPARE(grundyOf("chomp 4 4 4"), 9);
        QCOMPARE(grundyOf("chomp 5 5 5"), 11);
        QCOMPARE(grundyOf("chomp 11 6 6"), 0);
        QCOMPARE(grundyOf("chomp 35 20 20"), 0);
    }

    void aSquareIsWonByLeavingEqualArms()
    {
        QCOMPARE(winningPositions("chomp 5 5 5 5 5"), QStringList{"chomp 5 1 1 1 1"});
    }

    void twoRowsAreLostWhenTheFirstIsOneLonger()
    {
        Budget unlimited;
        const CheckResult result =
            checkGuess(Family::parse("chomp a b").value(), Claim::Loss, "a == b + 1", 20, unlimited).value();
        QVERIFY(!result.counterexample);
        QCOMPARE(result.checked, 21 * 22 / 2 - 1);
    }

    void emptyRowsStayInTheNotation() { QCOMPARE(winningPositions("chomp 1 1 1"), QStringList{"chomp 1 0 0"}); }

    void whatIsNoBarIsRefusedWithItsPlace()
    {
        for (const char* text : {"chomp 2 3", "chomp 0", "chomp 3 0 1", "chomp "}) {
            const Error error = parsePosition(text).error();
            QVERIFY2(error.message.is(ChompPhrase::BadRows) && error.place->column == 7, text);
        }
        QVERIFY(parsePosition("chomp 1e18 1e18").error().message.is(ChompPhrase::BarTooLarge));
    }

    void aHugeBarCanBePlayedButGetsNoGuess()
    {
        const PositionPtr bar = position("chomp 1000000000 1000000000");
        QCOMPARE(textOf(bar->play({PartId(), {7, 7}}).value()), "chomp 7 7");
        Budget brief(Budget::Seconds(0));
        QVERIFY(!bar->analyse({}, brief));
    }
};

QTEST_GUILESS_MAIN(ChompTest)
#include "chomp_test.moc"
