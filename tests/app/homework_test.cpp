
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/text/words.h"
#include "ui/widgets/chart/value_grid.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleIsTypedPlayedTabulatedAndAGuessChecked()
    {
        Driver user;
        user.press("Your own rule…");
        auto& text = user.find<QPlainTextEdit>("ruleText");
        text.setPlainText("game(a, b){\n  (a-1, b)\n  (a, c-1)\n} 2 1");
        QVERIFY(user.label("ruleNote").contains("Line 3") && !user.find<QPushButton>("rulePlay").isEnabled());
        QCOMPARE(text.extraSelections().at(0).cursor.selectedText(), "c");
        text.setPlainText("game(a, b){\n  (a-1, b)\n  (a, b-1)\n} 2 1");
        waitFor([&] { return user.find<QListWidget>("ruleMoves").count() == 2; });
        QCOMPARE(user.find<QListWidget>("ruleMoves").item(1)->text(), "(2, 1) → (2, 0)");
        user.find<QPushButton>("rulePlay").click();
        user.settle();
        user.click(Target{Subject::item({}, 0), 1});
        QVERIFY(user.position().endsWith("} 1 0"));

        user.press("Table");
        waitFor([&] {
            return user.window().findChild<ValueGrid*>() &&
                   user.window().findChild<ValueGrid*>()->model()->rowCount() > 0;
        });

        auto& grid = user.find<ValueGrid>("valueGrid");
        const auto colourAt = [&](int row, int column) {
            return grid.model()->index(row, column).data(Qt::BackgroundRole);
        };
        const QVariant unlit = colourAt(1, 1);
        grid.setCurrentIndex(grid.model()->index(2, 1));
        QVERIFY(colourAt(1, 1) != unlit && colourAt(1, 1) == colourAt(2, 0) && colourAt(0, 0) == unlit);
        QTest::keyClicks(&user.find<QLineEdit>("guess"), "(a + b) % 2");
        QTest::keyClick(&user.find<QLineEdit>("guess"), Qt::Key_Return);
        waitFor([&] { return user.label("guessResult").contains("2601"); });
        emit grid.clicked(grid.model()->index(3, 4));
        user.settle();
        QVERIFY(user.position().endsWith("} 3 4"));
    }

    void coinsArePickedAndThenTurned()
    {
        Driver user("turtles(3) 2 5");
        user.press("Person");
        for (const std::size_t place : {0, 1})
            user.click(Target{{{}, Thing::Cell, place}});
        user.click(Target{Subject::item({}, 1)});
        QCOMPARE(user.position(), "turtles(3) 1");
        user.press("Undo");
        for (const std::size_t place : {4, 0, 1})
            user.click(Target{{{}, Thing::Cell, place}});
        user.click(Target{Subject::item({}, 0), -2});
        QCOMPARE(user.position(), "turtles(3) 1");
        user.press("Edit");
        user.click(Target{{{}, Thing::Cell, 3}});
        QCOMPARE(user.position(), "turtles(3) 1 4");
    }

    void theLastPartizanHintNamesOneWinnerAmongThreeMoves()
    {
        for (const char* game :
             {"domineering 4 4", "domineering 3 3 turn(right)", "domineering 3 3 + hackenbush BB RR"}) {
            const PositionPtr start = position(game);
            const AnalysisPtr analysis = analysisOf(start);
            const QString hint = say(analysis->hints(Ask::Move).back().step.sentences).chopped(1) + ';';
            const auto isNamed = [&](const WinningMove& winning) {
                return hint.contains(say(start->describe(winning.move)) + ';');
            };
            QVERIFY2(hint.count(';') == 3 && std::ranges::count_if(analysis->winningMoves, isNamed) == 1,
                     qPrintable(hint));
        }
    }

    void aPictureIsGrownColouredAndPruned()
    {
        Driver user("hackenbush{ground--a}");
        user.press("Edit");
        const Target top{Subject::item({}, 0), -11};
        user.click(top);
        QCOMPARE(user.position(), "hackenbush{ground--a--b}");
        user.drag(user.pixelOf(Target{Subject::item({}, 0), -12}), user.pixelOf(Target{Subject::item({}, 0), -10}));
        QCOMPARE(user.position(), "hackenbush{ground--a--b--ground}");
        user.click(Target{Subject::item({}, 0), 0});
        QCOMPARE(user.position(), "hackenbush{ground--a[color=blue]; a--b--ground}");
        user.click(Target{Subject::item({}, 1), 2});
        QCOMPARE(user.position(), "hackenbush{ground--a[color=blue]; a--b}");
    }

    void aFieldIsShapedAndTheComputerAnswersAsRight()
    {
        Driver user("domineering 2 2");
        user.press("Edit");
        user.click(Target{Subject::item({}, 0), -1});
        user.click(Target{Subject::cell({}, 2, 0)});
        QCOMPARE(user.position(), "domineering{..#|...}");
        user.press("Play");
        user.press("Perfect");
        user.click(Target{Subject::cell({}, 0, 0)});
        user.click(Target{Subject::cell({}, 0, 1)});
        QCOMPARE(user.position(), "domineering{#.#|###}");
    }

    void aComparisonOpensItsDifference()
    {
        Driver user("hackenbush BR");
        user.choose("compare");
        waitFor([&] { return user.label("compareResult").startsWith("G > H"); });
        user.find<QPushButton>("playDifference").click();
        user.settle();
        QCOMPARE(user.position(), "hackenbush BR + value(0)");
        const Workbench bench;
        QCOMPARE(bench.run(PROGRAM, {"compare", "value(*)", "hackenbush GB", "--json"}).trimmed(),
                 R"({"relation":"<"})");
    }
};

QTEST_MAIN(HomeworkTest)
#include "homework_test.moc"
