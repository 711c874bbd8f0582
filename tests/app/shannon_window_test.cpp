#include "app/shell/start/experiment_dialog.h"
#include "app/shell/start/game_menus.h"
#include "core/games/shannon/shannon_analysis.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QThreadPool>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Target edge(std::size_t number)
{
    return {Subject::of(EdgeId(number - 1))};
}

std::ptrdiff_t countOf(Driver& user, Role role)
{
    return std::ranges::count_if(user.board().picture().items,
                                 [role](const Item& item) { return item.role == role && item.opacity > 0; });
}

/// The menu on a window of its own, and the games that it has opened.
struct Menu {
    QWidget window;
    QMenuBar* bar = new QMenuBar(&window);
    QStringList opened;

    Menu()
    {
        addGameMenus(*bar, window, [this](const QString& position) { opened += position; });
        window.show();
    }

    QDialog& choose(const QString& text)
    {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text() == text)
                action->trigger();
        }
        return *window.findChildren<QDialog*>().constLast();
    }

    QString accept(QDialog& dialog)
    {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        waitFor([this] { return !opened.empty(); });
        return opened.takeLast();
    }
};

} // namespace

class ShannonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theNumbersOfCloseParallelEdgesDoNotReadAsOne()
    {
        Driver user("bridgit 4 claimed(1) turn(cut)");
        user.press("Both");
        user.press("Edge numbers");
        std::vector<Rect> grounds;
        for (const Item& item : user.board().picture().items) {
            if (item.role != Role::Badge)
                continue;
            const Rect ground = boundsOf(item);
            QVERIFY(ground.height() < 2 * 11);
            QVERIFY(std::ranges::none_of(grounds, [&](const Rect& other) { return other.meets(ground); }));
            grounds.push_back(ground);
        }
        QCOMPARE(grounds.size(), 2U * 24);
    }

    void movesUndoAndEditsLandDuringAnAnimation()
    {
        Driver user("shannon{s--a; s--b; a--b; a--t; b--t} s t");
        user.press("Person");
        const QString start = user.position();
        user.page().setAnimation(std::chrono::seconds(20));
        user.click(edge(3));
        QVERIFY(user.board().isAnimating());
        user.click(edge(1));
        QVERIFY(user.position().endsWith("claimed(3) deleted(1)"));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.position(), start);

        user.press("Edit");
        QVERIFY(user.board().isAnimating());
        QCOMPARE(user.label("summary"), "Whoever moves wins, and it is Short’s turn");
        user.drag(user.pixelOf(user.vertex("s")), user.pixelOf(user.vertex("t")));
        QVERIFY(user.board().isAnimating());
        QCOMPARE(user.label("summary"), "Whichever side moves next");
        user.page().setAnimation(std::chrono::milliseconds(30));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        waitFor([&] { return !user.board().isAnimating(); });
        QCOMPARE(user.position(), start);
        QCOMPARE(user.board().frame().items.size(), user.board().picture().items.size());
    }

    void theComputerPlaysItselfAndTheGameIsScrubbed()
    {
        Driver user("bridgit 4");
        user.press("Let Cut start");
        QCOMPARE(user.position(), "bridgit 4 turn(cut)");
        user.press("The computer plays against itself");
        QVERIFY(!user.page().session().isSelfPlay());
        QCOMPARE(user.label("status"), "Cut has won");
        const QString end = user.position();
        auto& scrubber = user.find<QSlider>("scrubber");
        QTest::keyClick(&scrubber, Qt::Key_Home);
        user.settle();
        QCOMPARE(user.position(), "bridgit 4 turn(cut)");
        QTest::keyClick(&scrubber, Qt::Key_Right);
        user.settle();
        QCOMPARE(user.page().session().document().cursor, 1U);
        QTest::keyClick(&scrubber, Qt::Key_End);
        user.settle();
        QCOMPARE(user.position(), end);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.page().session().analysis()->isOver);
    }

    void theMoveThatLosesTheWinIsMarked()
    {
        Driver user("shannon{s--a; s--a; a--t} s t");
        user.press("Person");
        user.click(edge(1));
        QVERIFY(user.label("why").startsWith("Claiming edge 1 threw away"));
        QVERIFY(user.board().scene()->marks->has(edge(1).subject, Trait::Wrong) && countOf(user, Role::Stone) == 1);
        user.click(edge(3));
        const auto& moves = user.find<QListWidget>("moves");
        QVERIFY(moves.item(1)->text().endsWith("loses the win"));
        QVERIFY(!moves.item(2)->text().endsWith("loses the win"));
    }

    void thePairingOpensInTheCornerAndAnswersWithTheMate()
    {
        Driver user("bridgit 3");
        user.press("Pairing");
        QCOMPARE(user.position(), "bridgit 3 claimed(1) turn(cut)");
        user.click(edge(4));
        QCOMPARE(user.position(), "bridgit 3 claimed(1,2) deleted(4) turn(cut)");
        user.press("Pairs");
        user.key(Qt::Key_PageDown);
        QCOMPARE(countOf(user, Role::PartnerArrow), 12);
        user.press("Let Cut start");
        user.click(edge(5));
        QCOMPARE(user.page().session().computer(), Player::Second);
    }

    void theMachineTakesTheThickestEdge()
    {
        Driver user("shannon{s--a; s--a; a--t} s t");
        user.press("Machine");
        user.press("Currents");
        QCOMPARE(countOf(user, Role::StrongestLine), 1);
        user.press("Swap sides");
        QVERIFY(user.position().endsWith("claimed(3) turn(cut)"));
    }

    void theMenuOffersEachFamily()
    {
        Menu menu;
        QDialog& bridgit = menu.choose("Bridg-it…");
        bridgit.findChild<QSpinBox*>("order")->setValue(7);
        bridgit.findChild<QComboBox*>("first")->setCurrentIndex(1);
        QCOMPARE(menu.accept(bridgit), "bridgit 7 turn(cut)");
        QCOMPARE(movesOf(*position(menu.accept(menu.choose("Grid…")))).size(), 17U);
        QCOMPARE(movesOf(*position(menu.accept(menu.choose("Complete graph…")))).size(), 10U);
        QDialog& random = menu.choose("Random graph…");
        random.findChild<QComboBox*>("winner")->setCurrentText("Cut");
        QCOMPARE(static_cast<const ShannonAnalysis&>(*analysisOf(menu.accept(random))).solution().kind,
                 ShannonClass::Cut);

        for (QAction* action : menu.bar->findChild<QMenu*>()->findChild<QMenu*>()->actions())
            action->trigger();
        QStringList expected;
        for (const QStringList& row : tableRows("shannon.tsv"))
            expected += row[0];
        QCOMPARE(menu.opened, expected);
    }

    void theChartGrowsUntilItIsStopped()
    {
        Menu menu;
        auto& chart = dynamic_cast<ExperimentDialog&>(menu.choose("Without brute force…"));
        // The fifth board that is searched is Bridg-it of order 3.
        const QRegularExpression searched("Search took.*Edges: (\\d+)");
        waitFor([&] {
            return searched.match(chart.findChild<QLabel*>("effortSummary")->text()).captured(1).toInt() >= 13;
        });
        QVERIFY(chart.isMeasuring());
        QTest::mouseClick(chart.findChild<QPushButton*>("measure"), Qt::LeftButton);
        QVERIFY(!chart.isMeasuring());
        QVERIFY(QThreadPool::globalInstance()->waitForDone(5000));
    }
};

QTEST_MAIN(ShannonWindowTest)
#include "shannon_window_test.moc"
