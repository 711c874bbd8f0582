#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/expression/expression.h"
#include "core/formats/phrases.h"
#include "core/games/heaps/game.h"
#include "core/impartial/state_space.h"
#include "core/notation/notation.h"
#include "core/notation/reading.h"
#include "tests/support/helpers.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

std::string repeated(const std::string& text, std::size_t count)
{
    std::string result;
    for (std::size_t i = 0; i < count; ++i)
        result += text;
    return result;
}

/// A subgraph of this many vertices.
std::string group(int size)
{
    std::string text = "{";
    for (int i = 0; i < size; ++i)
        text += toText(i) + " ";
    return text + "}";
}

template <class T>
bool isRefused(const Result<T>& result, auto phrase)
{
    return !result && result.error().failure == Failure::Limit && result.error().message.is(phrase);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aHugePartIsRefusedBeforeTheSearch_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {"nim 10^18 + digraph{a->a} a", "upto(2) take(1..3) 5 6 7 10^18", "misere kayles 10^18",
                                 "misere wythoff 5 10^18", "misere stairs 0 10^9", "misere coins 10^18",
                                 "misere dawson 90", "misere stairs 20 20 20", "misere wythoff 40 40 + nim 1"})
            QTest::newRow(text) << text;
    }

    void aHugePartIsRefusedBeforeTheSearch()
    {
        // A search that began would fail on its first moves, and for another reason.
        QFETCH(const QString, text);
        const PositionPtr start = position(text);
        Budget unlimited;
        QVERIFY(isRefused(
            StateSpace::explore(static_cast<const Sum&>(*start), Reordering::Merged, {1000, SIZE_MAX}, unlimited),
            BasePhrase::TooManyPositions));
    }

    void aSizeThatIsKnownCostsNoTime()
    {
        for (const char* game : {"misere dawson 300", "misere grundy 200 7", "misere lasker 90",
                                 "misere stairs 900 900 900", "wythoff 5000 6000 + nim 3",
                                 "misere digraph{a->a} a + nim 100000", "upto(2) take(1..3) 5 + nim 10^5 10^5"}) {
            // A search that began would run out of room first.
            Budget brief;
            brief.setRoom(1'000'000);
            const Error error = position(game)->analyse({}, brief).map([](const AnalysisPtr&) {}).error();
            QVERIFY2(error.message.is(BasePhrase::TooManyPositions) || error.message.is(BasePhrase::SearchTooLarge),
                     game);
        }
    }

    void aSizeIsNeverOverestimated()
    {
        for (const char* game : {"dawson 14", "kayles 9 2", "grundy 12", "lasker 6", "octal(4.7) 8", "octal(0.4) 13",
                                 "wythoff 3 5", "stairs 2 0 3", "coins 3 5 9", "nim 4 4 4", "take(2,5) 14 9 + nim 2",
                                 "chomp 3 2", "digraph{a->b->a; b->c} a b"}) {
            Budget unlimited;
            const PositionPtr start = position(game);
            const auto space = StateSpace::explore(*start->sum(), Reordering::Reduced, fullSearch, unlimited).value();
            QVERIFY2(StateSpace::explore(*start->sum(), Reordering::Reduced, {space.size(), space.edges().size()},
                                         unlimited),
                     game);
        }
    }

    void aBudgetBoundsMemory()
    {
        for (const char* game : {"misere dawson 50", "grundy 10^5", "chomp 9 9 9 9 9 9 9 9 9"}) {
            Budget small;
            small.setRoom(1'000'000);
            QVERIFY2(isRefused(position(game)->analyse({}, small), BasePhrase::OutOfRoom), game);
        }
    }

    void aHugeHeapWithFewPositionsIsStillSearched()
    {
        // The three moves are forced, and the player who makes the last one loses.
        QCOMPARE(analysisOf("misere take(10^17) 3e17 + digraph{a->a; b} b")->outcome, Outcome::Loss);
        QCOMPARE(analysisOf("upto(2) take(10^17) 3e17 0")->outcome, Outcome::Win);
    }

    void limitsCoverAllTermsTogether()
    {
        QVERIFY(isRefused(readText(repeated("nim" + repeated(" 1", 600'000) + " + ", 2) + "no game", {}),
                          BasePhrase::TooManyParts));
        const std::string graph = "digraph{" + group(3200) + "->" + group(3200) + "} 0 + ";
        QVERIFY(isRefused(readText("nim 1 + " + graph + graph + "no game", {}), BasePhrase::TooManyEdges));
    }

    void aChainIsRefusedBeforeItsEnd()
    {
        QVERIFY(
            isRefused(readText("digraph{" + group(5000) + "->" + group(5000) + "-> !", {}), BasePhrase::TooManyEdges));
    }

    void oneLongTextIsNotCopiedWithoutEnd()
    {
        const std::string word(1'000'000, 'x');
        QVERIFY(isRefused(readText("digraph{" + word + "->" + group(2000) + "}", {}), DotPhrase::TooMuchText));
        QVERIFY(isRefused(readText("strict digraph{a->" + group(2000) + "[key=" + word + "]}", {}),
                          DotPhrase::TooMuchText));
        const std::string label = "[label=\"" + repeated("\\N", 2000) + "\"]";
        QVERIFY(isRefused(readText("digraph{" + word + label + "}", {}), DotPhrase::TooMuchText));
        QVERIFY(isRefused(readText("digraph{node" + label + word + "}", {}), DotPhrase::TooMuchText));
        QVERIFY(readText("digraph{" + word + "->" + group(3) + "}", {}));
    }

    void longRowsEndWhereShortOnesDo()
    {
        for (const std::size_t length : {1021, 1022, 1023, 2045, 2046, 2047, 5000}) {
            const std::string name(length, 'x');
            for (const char* lineEnd : {"\n", "\r", "\r\n"}) {
                const auto read = readText(name + " b" + lineEnd + name + " \"c d\"" + lineEnd + "b e", {});
                QVERIFY(read);
                QCOMPARE(read->position->text(), "digraph{" + name + "->b; " + name + "->\"c d\"; b->e} " + name);
            }
        }
    }

    void aFileThatIsOneWordIsNoGraph()
    {
        QVERIFY(isRefused(readText(std::string((std::size_t{16} << 20) + 1, 'a'), {}), BasePhrase::NameTooLong));
    }

    void tooManyHeapsAreNotTakenForAnEdgeList()
    {
        const std::string heaps = repeated("7 ", limits::parts + 2);
        QVERIFY(isRefused(readText(heaps, {}), BasePhrase::TooManyParts));
        QVERIFY(isRefused(readText("1000002\n" + heaps, {}), BasePhrase::TooManyParts));
    }

    void rowsAndExpressionsAreBounded()
    {
        QVERIFY(
            isRefused(readText("a,b\nb,c\n" + repeated("c,", limits::parts + 1) + "d", {}), ReadingPhrase::RowTooLong));
        QVERIFY(isRefused(readText("take(if k" + repeated("+1", 600'000) + ") 3", {}), ExpressionPhrase::TooLong));
    }

    void rulesAreBounded()
    {
        QVERIFY(isRefused(parsePosition("take(" + repeated("1,", limits::parts) + "2) 3"), HeapPhrase::RuleTooLong));
        QVERIFY(
            isRefused(parsePosition("octal(0." + repeated("7", limits::parts + 1) + ") 3"), HeapPhrase::RuleTooLong));
        QVERIFY(parsePosition("octal(0." + repeated("7", limits::parts) + ") 3"));
    }

    void shannonGamesStopWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        Budget budget(Budget::Seconds(600), stop.get_token());
        QCOMPARE(position("bridgit 60")->analyse({}, budget).error().failure, Failure::OutOfBudget);
    }
};

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits_test.moc"
