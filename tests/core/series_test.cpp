#include "core/explore/conjecture.h"
#include "core/explore/series.h"
#include "core/explore/series_chart.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/truth.h"
#include "ui/text/check_words.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Series tabulated(const std::string& family, Number last)
{
    Budget unlimited;
    return Series::tabulate(Family::parse(family).value(), 0, last, unlimited).value();
}

/// Start, length, step and whether it is proved.
QString periodOf(const std::string& family, Number last = 10)
{
    const auto known = tabulated(family, last).period();
    return known ? QString("%1 %2 %3 %4")
                       .arg(known->period.start)
                       .arg(known->period.length)
                       .arg(known->period.step)
                       .arg(known->proof ? "proved" : "observed")
                 : "none";
}

QString checked(const std::string& text, Claim claim, std::string_view guess, Number most)
{
    Budget unlimited;
    const auto result = Family::parse(text).and_then(
        [&](const Family& family) { return checkGuess(family, claim, guess, most, unlimited); });
    return result ? say(*result, claim) : say(result.error());
}

} // namespace

class SeriesTest : public QObject {
    Q_OBJECT

private slots:
    void publishedPeriodsAreProved_data()
    {
        QTest::addColumn<QString>("period");
        for (const QStringList& row : tableRows("periods.tsv")) {
            // The benchmarks prove the two that take seconds.
            if (row[1].toInt() < 1'000'000)
                QTest::newRow(qPrintable(row[0])) << row[1] + " " + row[2] + " 0 proved";
        }
    }

    void publishedPeriodsAreProved()
    {
        QTEST(periodOf("octal(" + std::string(QTest::currentDataTag()) + ")", 1'000'000), "period");
    }

    void provedOctalPeriodsHoldPastTheirProof()
    {
        QVERIFY(holdsForAll(40, [] {
            const std::array digits{4 * pick(0, 1), pick(0, 7), pick(0, 7), pick(0, 7)};
            std::vector<int> values;
            for (int heap = 0; heap < 2500; ++heap) {
                std::vector<bool> seen(8192);
                for (int taken = 0; taken < 4 && taken <= heap; ++taken) {
                    for (int a = 0, b = heap - taken; a <= b; ++a, --b) {
                        if (b < heap && (digits[taken] & (a > 0 ? 4 : b > 0 ? 2 : 1)) != 0)
                            seen[values[a] ^ values[b]] = true;
                    }
                }
                values.push_back(static_cast<int>(std::find(seen.begin(), seen.end(), false) - seen.begin()));
            }
            const std::string family =
                "octal(" + toText(digits[0]) + "." + join(std::span(digits).subspan(1), "") + ")";
            const Series series = tabulated(family, 2499);
            for (int heap = 0; heap < 2500; ++heap)
                require(series.at(heap) == Grundy{values[heap]}, family);
        }));
    }

    void onlyTheoremsAndClosedFormsProveAPeriod()
    {
        QCOMPARE(periodOf("nim"), "0 1 1 proved");
        QCOMPARE(periodOf("lasker"), "1 4 4 proved");
        QCOMPARE(periodOf("take(2..4)"), "0 6 0 proved");
        QCOMPARE(periodOf("take(powers)"), "0 3 0 proved");
        QCOMPARE(periodOf("take(if k % 2 == 1 or k == n)"), "1 2 0 observed");
        QCOMPARE(periodOf("stairs n 5"), "0 1 1 observed");
        QCOMPARE(periodOf("take(squares)"), "none");
        QCOMPARE(periodOf("grundy"), "none");
    }

    void lettersOfRulesAndVerticesAreNotTheFamilys()
    {
        QCOMPARE(
            join(Family::parse("digraph{a->b} a + take(if k < min(n, 3)) x + take(l..r) 1e3 x").value().letters(), ""),
            "xlr");
        QCOMPARE(Family::parse("nim a,b").value().at(State{1, 500}).value()->text(), "nim 1 500");
        QCOMPARE(Family::parse("take(l..r) n !").error().place->column, 14);
        QVERIFY(!Family::parse("nim 3"));
    }

    void guessesAreConfirmedOrRefuted()
    {
        QCOMPARE(checked("take(l..r) n", Claim::Value, "n % (l+r) / l", 20),
                 "The guess holds for all 4410 cases tried.");
        QCOMPARE(checked("coins a b", Claim::Loss, "abs(a - b) == 1", 9), "The guess holds for all 72 cases tried.");
        QVERIFY(checked("upto(2) take(1) a b c d", Claim::Loss, "(a%2 + b%2 + c%2 + d%2) % 3 == 0", 3)
                    .contains("is upto(2) take(1) 1 1 1 2. The guess is true there"));
        QVERIFY(checked("moore(2) a b", Claim::Value, "a + b", 5).contains("all 36 cases"));
        QVERIFY(checked("wythoff a b", Claim::Value, "a + b", 5)
                    .contains("is wythoff 1 2. The guess gives 3, but the value is 0"));
        QVERIFY(checked("digraph{a->a} a + nim n", Claim::Loss, "0", 3).contains("holds"));
        QVERIFY(checked("misere nim n", Claim::Value, "n", 3).contains("no Sprague-Grundy value"));
        QVERIFY(checked("take(5..r) 9", Claim::Value, "0", 3).contains("No case up to 3"));
    }

    void aCloudHoldsTheValuesThatOccur()
    {
        Budget unlimited;
        const auto cloud =
            chartOf({std::make_shared<const Series>(tabulated("take(1..2)", 10))}, {}, 0, 9'999'999, 100, unlimited)
                .value()
                .cloud.value();
        QCOMPARE(cloud.rows, 3);
        QCOMPARE(std::ranges::count(cloud.cells, 1), 300);
    }

    void aDigestChangesNoCloud()
    {
        Budget unlimited;
        // Columns of a whole number of runs make the two ways agree cell by cell.
        constexpr Number last = 100 * 20 * Digest::runLength - 1;
        for (const char* family : {"octal(0.106)", "take(2..4)", "take(1..150)", "nim"}) {
            const auto series = std::make_shared<const Series>(tabulated(family, last));
            const auto digest = std::make_shared<const Digest>(Digest::of(*series, 0, last, unlimited).value());
            QVERIFY2(chartOf({series, digest}, {}, 0, last, 100, unlimited).value() ==
                         chartOf({series}, {}, 0, last, 100, unlimited).value(),
                     family);
        }
    }

    void heapsNotYetKnownAreLeftBlank()
    {
        Budget unlimited;
        const auto series = std::make_shared<const Series>(tabulated("octal(0.6)", 2000));
        const auto cloud = chartOf({series}, {}, 0, 99'999, 10, unlimited).value().cloud.value();
        for (std::size_t cell = 0; cell < cloud.cells.size(); ++cell)
            QVERIFY(cell % 10 == 0 || cloud.cells[cell] == 0);
        QCOMPARE(cloud.cells[0], 1);
    }

    void pastedValuesAreAListOrRows()
    {
        using Values = std::vector<std::pair<Number, Number>>;
        QVERIFY(readValues("[0, 1,\n 0]") == (Values{{0, 0}, {1, 1}, {2, 0}}));
        QVERIFY(readValues("n,sg\r\n5,1\r\n6,0\r\n") == (Values{{5, 1}, {6, 0}}));
        QVERIFY(readValues("sg(1) = 1\n2 -> 0") == (Values{{1, 1}, {2, 0}}));
        QCOMPARE(readValues("0\n-1").error().place->line, 2);
    }

    void aPeriodIsNotTakenFromHeapsTooSmallForTheRule()
    {
        Budget unlimited;
        const auto periodOf = [&](const char* family, Tabulated wanted = Tabulated::Values) {
            return Series::tabulate(Family::parse(family).value(), 0, 20, unlimited, wanted)->period();
        };
        QCOMPARE(periodOf("take(1,2,3000)")->period.length, 3001);
        QVERIFY(periodOf("take(1,2,3000)")->proof);
        QVERIFY(!periodOf("take(1,2,10^15)") && !periodOf("take(if k < 3 or k == 10**9)"));
        QVERIFY(!periodOf("nim n 10^9", Tabulated::Outcomes));
        QCOMPARE(periodOf("take(1..3) n 10^9")->period.length, 4);
        QVERIFY(periodOf("take(powers)")->period == Period({0, 3}) && periodOf("take(powers)")->proof);
        QCOMPARE(analysisOf("take(powers) 10^18")->grundy(), Grundy{1});
    }

    void outcomesMatchSearchAndHaveTheLeastPeriod()
    {
        Budget unlimited;
        for (const char* text :
             {"misere take(1..3)", "misere nim", "nim", "take(1,3,4)", "misere take(2,4,7)", "take(2..5)",
              "misere take(squares)", "lasker", "misere kayles", "nim n + digraph{a->a->b} a"}) {
            const Family family = Family::parse(text).value();
            const Series series = Series::tabulate(family, 0, 60, unlimited, Tabulated::Outcomes).value();
            for (Number n = 0; n <= 6; ++n)
                QCOMPARE(series.outcomes()[toNumber(*series.at(n))],
                         keyOf(Truth(family.at(State{n}).value()).start().outcome));
            const auto repeats = [&](Number start, Number length) {
                for (Number n = start; n + length <= 60; ++n) {
                    if (series.at(n) != series.at(n + length))
                        return false;
                }
                return true;
            };
            if (!series.period())
                continue;
            const auto [start, length, step] = series.period()->period;
            QVERIFY2(step == 0 && repeats(start, length) && (start == 0 || !repeats(start - 1, length)), text);
            for (Number shorter = 1; shorter < length; ++shorter)
                QVERIFY2(!repeats(start, shorter), text);
        }
        const Family misere = Family::parse("misere take(1..3)").value();
        QCOMPARE(usualFor(misere), Tabulated::Outcomes);
        std::string json;
        writeJson(Series::tabulate(misere, 0, 2, unlimited, Tabulated::Outcomes).value(), 0, 2,
                  [&](std::string_view text) { json += text; });
        QCOMPARE(
            json,
            R"({"family":"misere take(1..3) n","from":0,"to":2,"outcomes":["first","second","first"],"period":{"start":0,"length":4,"step":0,"proved":true}})"
            "\n");
    }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "series_test.moc"
