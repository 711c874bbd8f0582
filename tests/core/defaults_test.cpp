#include "core/base/phrases.h"
#include "core/explore/series.h"
#include "core/impartial/sum.h"
#include "core/play/opponent.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_games.h"

#include <QTest>

#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// By the definition, over whole positions and with no table.
Number mexOf(const Position& position)
{
    std::set<Number> values;
    for (const Move& move : movesOf(position))
        values.insert(mexOf(*position.play(move).value()));
    Number mex = 0;
    while (values.contains(mex))
        ++mex;
    return mex;
}

} // namespace

/// What a game gets without asking, and what all work does when it is cancelled.
class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void anOptionMayBeShorterThanItsPart()
    {
        const auto after = [](const char* text, const Move& move) {
            return textOf(positionOfAnyGame(text)->play(move).value());
        };
        QCOMPARE(after("queue 3 4 5 + nim 2", {PartId(0), {3}}), "queue (3) + nim 2");
        QCOMPARE(after("melt 1 2 3", {PartId(1), {}}), "melt (1 3)");
        Move both(PartId(0), {});
        both.changes.push_back({PartId(2), {2}});
        QCOMPARE(after("upto(2) melt 1 2 3", both), "upto(2) melt (2 2)");
    }

    void theMemoisedMexIsTheMex()
    {
        for (const char* text : {"queue 2 1 1 2", "queue 1 2 3", "queue ()", "melt 1", "melt 2", "melt 3", "melt 4",
                                 "melt 4 1 + queue 1 1"}) {
            const PositionPtr start = positionOfAnyGame(text);
            QCOMPARE(toNumber(analysisOf(start)->grundy().value()), mexOf(*start));
        }
    }

    void aPartThatCanCycleHasNoValue() { QVERIFY(!analysisOf(positionOfAnyGame("melt 5"))->grundy()); }

    void aLongLineOfPlayNeedsNoDeepStack()
    {
        QCOMPARE(toNumber(analysisOf(positionOfAnyGame("queue 300001"))->grundy().value()), 1);
        // Player 1 takes an odd number and player 0 chooses the parity, so a large game is the latter's.
        QVERIFY(analysisOf(positionOfAnyGame("race 50000 0"))->outcome == Outcome::Win);
    }

    void aSearchThatIsCutShortGivesNoAnswer()
    {
        for (const char* text : {"queue 1000000", "race 1000000 0"}) {
            Budget none(Budget::Seconds(0));
            QCOMPARE(positionOfAnyGame(text)->analyse({}, none).error().failure, Failure::OutOfBudget);
        }
    }

    void aSliceEndsWithItsWhole()
    {
        constexpr std::size_t much = 1'000'000;
        const Budget::Seconds hour(3600);
        std::stop_source stop;
        Budget slice = Budget(hour, stop.get_token()).slice(hour);
        QVERIFY(slice.spend(much));
        stop.request_stop();
        QVERIFY(!slice.spend(much));
        QVERIFY(!Budget(Budget::Seconds(0)).slice(hour).spend(much));
        QVERIFY(!Budget().slice(Budget::Seconds(0)).spend(much));
    }

    // Each task is too small to notice the cancel before it comes to the work that has a time of its own.
    void aCancelReachesWorkInsideOtherWork()
    {
        std::stop_source stop;
        stop.request_stop();
        Budget forSeries(Budget::Seconds(3600), stop.get_token());
        QVERIFY(Series::tabulate(Family::parse("nim 1 n").value(), 0, 2, forSeries)
                    .error()
                    .message.is(BasePhrase::Cancelled));
        Budget forDefence(Budget::Seconds(3600), stop.get_token());
        QVERIFY(perfectOpponent()
                    .choose(*analysisOf("moore(2) 1 1 1"), 0, forDefence)
                    .error()
                    .message.is(BasePhrase::Cancelled));
    }
};

QTEST_GUILESS_MAIN(DefaultsTest)
#include "defaults_test.moc"
