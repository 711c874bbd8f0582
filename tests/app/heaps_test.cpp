#include "app/shell/values/values_page.h"
#include "tests/support/driver.h"
#include "tests/support/window_words.h"
#include "ui/text/words.h"
#include "ui/widgets/chart/chart_view.h"

#include <QApplication>
#include <QChartView>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Target stone(std::size_t heap, Number place)
{
    return {Subject::item(TermId(), heap), place};
}

void type(Driver& user, const char* name, const QString& text)
{
    auto& line = user.find<QLineEdit>(name);
    line.setFocus();
    line.selectAll();
    QTest::keyClicks(&line, text);
    user.key(Qt::Key_Return);
}

ValuesPage& valuesOf(Driver& user)
{
    return *user.window().findChildren<ValuesPage*>().constLast();
}
const ChartData& chartOf(Driver& user)
{
    return *valuesOf(user).findChild<ChartView*>()->current();
}

void clickBar(Driver& user, QWidget& page, double slot)
{
    auto* view = page.findChild<QChartView*>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->chart()->mapToPosition({slot, 0.2}, view->chart()->series().constLast()).toPoint());
    user.settle();
}

/// Clicks the first thing on the board that says this.
void clickText(Driver& user, const QString& text)
{
    const auto& items = user.board().frame().items;
    const auto item = std::ranges::find_if(items, [&](const Item& each) {
        return std::holds_alternative<Label>(each.shape) && std::get<Label>(each.shape).text == text;
    });
    user.click(user.pixelOf(centreOf(items.at(item - items.begin()))));
}

} // namespace

class HeapsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesAPosition()
    {
        Driver user;
        for (int game = 0, count = 1; game < count; ++game) {
            user.press("Set up…");
            count = user.find<QComboBox>("setupGame").count();
            user.find<QComboBox>("setupGame").setCurrentIndex(game);
            const QString notation = user.label("setupNotation");
            user.press("Set up");
            QCOMPARE(user.position(), notation);
            QVERIFY(user.label("headline").contains(QRegularExpression("^(The player to move|Left wins|Right wins)")));
        }
    }

    void aFormMakesSumsAndConventions()
    {
        Driver user;
        user.press("Set up…");
        user.find<QSpinBox>("setupAtOnce").setValue(2);
        user.window().findChild<QCheckBox*>()->click();
        QCOMPARE(user.label("setupNotation"), "misere moore(2) 3 4 5");
        user.press("Add another game to the sum");
        user.find<QComboBox>("setupGame").setCurrentText("Staircase");
        user.press("Set up");
        QCOMPARE(user.position(), "misere upto(2) nim 3 4 5 + stairs 2 1 3");
    }

    void aMoveInSeveralHeapsIsBuiltClickByClick()
    {
        Driver user("moore(2) 3 4 5");
        user.press("Person");
        user.click(stone(2, 1));
        QCOMPARE(user.position(), "moore(2) 3 4 5");
        user.click(stone(0, 2));
        QCOMPARE(user.position(), "moore(2) 2 4 1");
        user.click(stone(1, 0));
        user.press("Undo");
        user.click(stone(1, 3));
        user.press("Finish the move");
        QCOMPARE(user.position(), "moore(2) 2 3 1");
    }

    void aDragTakesStonesFromTheMiddleOfARow()
    {
        Driver user("kayles 8");
        user.press("Person");
        user.drag(user.pixelOf(stone(0, 2)), user.pixelOf(stone(0, 3)));
        QCOMPARE(user.position(), "kayles 2 4");
    }

    void stepsAndStonesAreEditedInPlace()
    {
        Driver user("stairs 2 7");
        user.press("Edit");
        clickText(user, "+");
        clickText(user, "Add a step");
        clickText(user, "7");
        user.answer("10^9");
        QCOMPARE(user.position(), "stairs 3 1000000000 1");
        user.press("Undo");
        QCOMPARE(user.position(), "stairs 3 7 1");
    }

    void theMirrorStrategyIsPlayedForShow()
    {
        Driver user("stairs 2 4 3");
        user.press("Explain");
        for (const char* shown : {"stairs 2 4 3", "stairs 4 2 3", "stairs 2 2 3", "stairs 2 4 3"}) {
            user.press("Next");
            QCOMPARE(user.board().scene()->document.position()->text(), shown);
            QCOMPARE(user.position(), "stairs 2 4 3");
        }
        // The odd steps have been lifted out into rows.
        QCOMPARE(user.pixelOf(stone(0, 2)).x(), user.pixelOf(stone(2, 3)).x());
    }

    void aBarIsExplainedAndCanSetAHeap()
    {
        Driver user("take(1,3,4) 5 9");
        clickBar(user, user.page(), 12);
        QCOMPARE(user.label("headline"), "sg(12) = 3");
        QVERIFY(chartOf(user).focus->options == (State{8, 9, 11}));
        user.press("Back");
        QVERIFY(user.label("why").startsWith("A heap of 11 can become 10, 8, 7"));
        QVERIFY(chartOf(user).focus->hidesLaterBars);
        user.press("Play this heap");
        QCOMPARE(user.position(), "take(1,3,4) 11 9");
    }

    void theChartFollowsTypingAndZoomsToTenMillion()
    {
        Driver user;
        user.press("Tabulate a rule");
        QCOMPARE(user.label("summary"), "period 6 from heap 0, proved");
        type(user, "family", "take(if k < 3)");
        QCOMPARE(user.label("summary"), "period 3 from heap 0, only observed");
        type(user, "family", "kayles");
        type(user, "compared", "dawson");
        QCOMPARE(chartOf(user).compared.size(), chartOf(user).bars.size());
        for (int i = 0; i < 6; ++i)
            user.press("−");
        QCOMPARE(chartOf(user).cloud->last, 9'999'999);
        type(user, "range", "10^9");
        QCOMPARE(user.label("headline"), "sg(1000000000) = 1");
    }

    void aLongTableCanBeStopped()
    {
        Driver user;
        user.press("Tabulate a rule");
        type(user, "family", "grundy");
        user.find<QLineEdit>("range").setText("0..9999999");
        QTest::keyClick(&user.find<QLineEdit>("range"), Qt::Key_Return);
        waitFor([&] { return user.label("headline") == "Solving…"; });
        user.press("Stop");
        QCOMPARE(user.label("headline"), "There is no table");
    }

    void tablesWrapAreCopiedAndCheckOnesOwn()
    {
        Driver user;
        user.press("Tabulate a rule");
        user.press("Table");
        const QAbstractItemModel& cells = *user.find<QTableView>("valueGrid").model();
        QCOMPARE(cells.columnCount(), 6);
        QCOMPARE(cells.index(3, 4).data(), "2");
        user.press("Copy as CSV");
        QVERIFY(QApplication::clipboard()->text().startsWith("n,sg\n0,0\n1,0\n2,1\n"));
        QApplication::clipboard()->setText("0 0 1 1 2 0 0");
        user.press("Check copied values");
        QCOMPARE(user.label("valuesNote"),
                 "The first difference is at heap 5: the pasted value is 0, and the true one is 2.");
        type(user, "family", "wythoff a b");
        QCOMPARE(cells.index(3, 5).data(), "0");
    }

    void aCounterexampleIsOneClickFromPlay()
    {
        Driver user;
        user.press("Tabulate a rule");
        type(user, "guess", "n % 6 / 2");
        QCOMPARE(user.label("guessResult"), "The guess holds for all 1001 cases tried.");
        type(user, "guess", "n / 2");
        user.press("Play it");
        QCOMPARE(user.position(), "take(2..4) 6");
    }

    void pointingAtABarLightsItsOptionsAndTheProofWaitsToBeAskedFor()
    {
        Driver user;
        user.press("Take 2 to 4");
        const ChartView& chart = *user.window().currentTab().findChild<ChartView*>();
        const ChartData::Focus story = chart.storyOf(6).value();
        QCOMPARE(story.options, (State{2, 3, 4}));
        QCOMPARE(say(story.mex.value()), "mex {1, 2} = 0");
        QVERIFY(wordsOf(user.window()).filter(" mod ").empty());
        user.press("Show the proof");
        QVERIFY(!wordsOf(user.window()).filter(" mod ").empty());
        user.press("Build it bar by bar");
        QVERIFY(chart.current()->focus->heap == 0 && chart.current()->focus->hidesLaterBars);
    }
};

QTEST_MAIN(HeapsTest)
#include "heaps_test.moc"
