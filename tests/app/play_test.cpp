#include "core/games/dag/game.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "ui/games/boards.h"
#include "ui/text/words.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QBarSet>
#include <QButtonGroup>
#include <QChartView>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedBarSeries>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// Clicks what makes a winning move, or else any move.
void clickAMove(Driver& user)
{
    const Scene scene = user.board().scene().value();
    const auto& winning = user.page().session().analysis()->winningMoves;
    const Picture picture = user.board().picture();
    for (const Item& item : picture.items) {
        const auto command =
            item.target && item.opacity > 0 ? respond(scene, {.target = item.target}).command : std::nullopt;
        if (command &&
            (winning.empty() || std::ranges::count(winning, std::get<Play>(*command).move, &WinningMove::move) > 0)) {
            user.click(user.pixelOf(centreOf(item)));
            return;
        }
    }
    throw std::runtime_error("nothing to click");
}

Target stone(std::size_t heap, Number leaving)
{
    return {Subject::item(TermId(), heap), leaving};
}

void clickRow(Driver& user, const char* name, int row)
{
    auto& list = user.find<QListWidget>(name);
    list.scrollToItem(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    user.settle();
}

/// Wraps every string that is asked for, so that one which is never asked for stands out.
class Marker : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override
    {
        return "⟦" + QString::fromUtf8(source) + "⟧";
    }
};

QStringList visibleTexts(Driver& user)
{
    QStringList texts;
    for (const QLabel* label : user.window().findChildren<QLabel*>())
        texts += label->text();
    for (const QAbstractButton* button : user.window().findChildren<QAbstractButton*>())
        texts << button->text() << button->toolTip();
    // A language is named in itself, and a lesson by its own file.
    for (const QAction* action : user.window().findChildren<QAction*>()) {
        if (action->text() != "English" && action->parent()->objectName() != "lessons")
            texts += action->text();
    }
    for (const Item& item : user.board().picture().items) {
        if (const auto* label = std::get_if<Label>(&item.shape))
            texts += label->text;
    }
    for (const LegendEntry& entry : user.board().picture().legend)
        texts += entry.text;
    return texts;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void eachBoardIsPlayedToTheEnd_data()
    {
        QTest::addColumn<QString>("result");
        for (const char* won : {"digraph{a->{b c d}; b->{e h}; c->{e f h}; d->{f g}; e->{h i}; f->h; g->i; h->i} a",
                                "nim 3 4 5", "take(1..3) 21", "stairs 2 1 3", "coins 1 5 6 9", "wythoff 9 7",
                                "grundy 8", "lasker 2 5 7", "misere nim 2 3", "bridgit 3", "bridgit 5 turn(cut)",
                                "shannon{s--{a b}--t; a--b} s t", "nim 2 + stairs 1 2 + digraph{a->b->c; a->c} a"})
            QTest::newRow(won) << "You have won";
        for (const char* lost : {"digraph{a->b->c->d->e} a", "nim 1 2 3", "stairs 0 3",
                                 "shannon{s--{t a b}; t--{a b}; a--b} s t turn(cut)", "bridgit 4 deleted(1)"})
            QTest::newRow(lost) << "The computer has won";
    }

    void eachBoardIsPlayedToTheEnd()
    {
        Driver user(QTest::currentDataTag());
        while (!user.page().session().analysis()->isOver) {
            const std::size_t before = user.page().session().document().cursor;
            QVERIFY(!user.label("why").isEmpty());
            clickAMove(user);
            QVERIFY(user.page().session().document().cursor > before);
        }
        QTEST(user.label("status"), "result");
    }

    void theStartPageOpensEachBoardInATab()
    {
        Driver user;
        auto* tabs = user.window().findChild<QTabWidget*>();
        for (const char* board : {"Graph game", "Heaps", "Staircase", "Bridg-it"}) {
            tabs->setCurrentIndex(0);
            user.press(board);
            QCOMPARE(tabs->tabText(tabs->currentIndex()), board);
            user.press("Who wins, and why?");
            QVERIFY(user.label("headline").endsWith("wins"));
        }
        user.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(tabs->count(), 4);
    }

    void tokensMoveByDragAndByClick()
    {
        Driver user("digraph{a->c; b->c; c->d; b->d} a b");
        user.press("Person");
        user.click(user.vertex("c"));
        QVERIFY(user.label("promptText").startsWith("Several tokens"));
        user.drag(user.pixelOf(user.vertex("a")), user.pixelOf(user.vertex("d")));
        QCOMPARE(user.label("promptText"), "No edge leads from a to d.");
        user.drag(user.pixelOf(user.vertex("b")), user.pixelOf(user.vertex("c")));
        QVERIFY(user.position().endsWith("} a c"));
        user.click(user.vertex("a"));
        user.click(user.vertex("c"));
        QVERIFY(user.position().endsWith("} c c"));
    }

    void anIllegalMoveSaysWhyInPlace()
    {
        Driver user("take(1,3,4) 9");
        user.click(stone(0, 7));
        QCOMPARE(user.label("promptText"), "The rule take(1,3,4) does not allow taking 2 from a heap of 9.");
        QCOMPARE(user.position(), "take(1,3,4) 9");
    }

    void aLargeHeapAsksForANumber()
    {
        Driver user("nim 10^18 5");
        user.press("Person");
        user.click(stone(0, -1));
        user.answer("10^17");
        QCOMPARE(user.position(), "nim 900000000000000000 5");
    }

    void badNotationLeavesThePositionAlone()
    {
        Driver user("nim 3 4");
        user.enter("nim 3 x");
        QCOMPARE(user.label("positionNote"), "Column 7: Expected a number but found “x”.");
        QCOMPARE(user.position(), "nim 3 4");
        user.key(Qt::Key_Escape);
        QCOMPARE(user.find<QLineEdit>("positionBar").text(), "nim 3 4");
    }

    void undoRedoAndTheListsOfMoves()
    {
        Driver user("nim 3 4 5");
        clickRow(user, "winningMoves", 0);
        const QString afterReply = user.position();
        QCOMPARE(user.find<QListWidget>("moves").item(1)->text(), "1   heap 1: 3 → 1");
        QCOMPARE(user.find<QLineEdit>("positionBar").text(), afterReply);
        user.press("Undo");
        QCOMPARE(user.position(), "nim 3 4 5");
        QVERIFY(user.label("status").startsWith("Your move"));
        user.press("Redo");
        QCOMPARE(user.position(), afterReply);
        clickRow(user, "moves", 1);
        QCOMPARE(user.position(), "nim 1 4 5");
        QCOMPARE(user.label("headline"), "The player to move loses");
    }

    void theComputerDefendsALostPositionStubbornly()
    {
        // From a, the first move loses in one more, and the second in three.
        Driver user("digraph{r->a->b->z; a->c->d->e->z} r");
        user.click(user.vertex("a"));
        QVERIFY2(user.position().endsWith("} c"), qPrintable(user.position()));
    }

    void swappingSidesLetsTheComputerStart()
    {
        Driver user("nim 3 4 5");
        user.press("Swap sides");
        QCOMPARE(user.position(), "nim 1 4 5");
        QCOMPARE(user.label("status"), "Your move (Player 2)");
    }

    void sidesCannotBeSwappedBeforeTheFirstAnswer()
    {
        StudyPage page(Opened{{position("nim 3 4 5")}}, {});
        page.findChild<QPushButton*>("swapSides")->click();
        QCOMPARE(page.session().computer(), Player::Second);
    }

    void aButtonOfTheGameJustReplacedDoesNothing()
    {
        Driver user("bridgit 3");
        QMenu& menu = *user.find<QPushButton>("opponent").menu();
        emit menu.aboutToShow();
        Session& session = user.page().session();
        QVERIFY(session.apply({session.document().position(), Replace{position("nim 3 4 5")}}) == Fate::Applied);
        menu.actions().constLast()->trigger();
        user.settle();
        QCOMPARE(user.position(), "nim 3 4 5");
    }

    void aSlowMergeDoesNotReplaceAPositionTypedInTheMeantime()
    {
        Driver user("nim 2 2");
        user.press("State graph");
        user.find<QPushButton>("merge").click();
        // The merged graph cannot arrive before the event loop runs.
        emit user.page().positionRow().entered({{position("nim 3 4 5")}});
        user.settle();
        QCOMPARE(user.position(), "nim 3 4 5");
        user.page().undo();
        user.settle();
        QVERIFY(!user.page().canUndo() && !user.find<QPushButton>("merge").isChecked());
    }

    void aSlowTidyDoesNotArrangeAnotherPosition()
    {
        Driver user("digraph{a->b->c} a");
        user.page().tidy();
        emit user.page().positionRow().entered({{position("nim 3 4 5")}});
        user.settle();
        QVERIFY(user.page().session().document().layout.empty());
    }

    void aClickOnThePositionJustReplacedIsNotPlayedInTheNewOne()
    {
        Driver user("nim 3 4 5");
        emit user.page().positionRow().entered({{position("nim 7 7 7")}});
        const Move move{PartId(), {1}};
        emit user.page().findChild<ReasonPanel*>()->moveChosen(move);
        emit user.board().commanded(Play{move});
        user.settle();
        QCOMPARE(user.position(), "nim 7 7 7");
    }

    void aTypedPositionReplacesWhateverIsThereWhenItHasBeenRead()
    {
        Driver user("nim 3 4 5");
        user.page().positionRow().enter("nim 7 7 7");
        emit user.board().commanded(Play{{PartId(), {1}}});
        user.settle();
        QCOMPARE(user.position(), "nim 7 7 7");
    }

    void stepsGoBothWaysAndAVertexShowsItsDerivation()
    {
        Driver user("digraph{a->b->c; a->c} a");
        user.press("Win / lose");
        QCOMPARE(user.label("headline"), "Who wins?");
        user.press("Next");
        user.key(Qt::Key_PageDown);
        user.press("Back");
        QCOMPARE(user.label("stepCount"), "Step 2 of 5");
        QVERIFY(user.label("why").startsWith("There is no move from c"));
        user.press("Play steps");
        QTRY_COMPARE_WITH_TIMEOUT(user.label("stepCount"), "Step 3 of 5", 20'000);
        user.press("mex");
        user.click(user.vertex("b"));
        QVERIFY(user.label("why").startsWith("From b you can move only to c, with the value 0."));
        QVERIFY(user.position().endsWith("} a"));
    }

    void anArgumentWithoutValuesEndsWithoutThem()
    {
        for (const auto& [token, summary] :
             {std::pair{"a", "The token is on a, which is P"}, {"b", "The token is on b, which is N"}}) {
            Driver user(QString("digraph{a->b->c} ") + token);
            user.press("Win / lose");
            for (int step = 0; step < 4; ++step)
                user.press("Next");
            QCOMPARE(user.label("summary"), summary);
            QVERIFY(!user.label("why").isEmpty() && !user.label("why").contains("value"));
        }
    }

    void aCycleMovesNeitherTheButtonsNorTheChoice()
    {
        Driver user("digraph{a->b->c} a");
        const auto buttons = [&] {
            QStringList texts;
            QMenu& menu = *user.find<QPushButton>("explainMode").menu();
            emit menu.aboutToShow();
            for (const QAction* item : menu.actions())
                texts += item->text() + (user.page().view().chosenButton == texts.size() ? "*" : "");
            return texts.mid(0, 2);
        };
        user.press("Win / lose");
        QCOMPARE(buttons(), (QStringList{"mex", "Win / lose*"}));
        user.enter("digraph{a->b->c; b->a} a");
        QCOMPARE(buttons(), (QStringList{"mex", "Win / lose*"}));
        user.press("mex");
        QCOMPARE(user.label("why"), say(DagPhrase::MexIntroduction));
    }

    void mathsInANameReadsInThePanelsAsOnTheBoard()
    {
        Driver user("digraph{\"$v_1$\"->b; \"$v_2$\"->b} \"$v_1$\"");
        const auto rowsMention = [&](const QString& text) {
            return std::ranges::any_of(user.window().findChildren<QAbstractItemView*>(), [&](const auto* view) {
                const QAbstractItemModel* rows = view->model();
                return view->isVisible() &&
                       !rows->match(rows->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains).empty();
            });
        };
        QVERIFY(rowsMention("v₁ → b"));
        user.press("mex");
        user.click(user.vertex("$v_2$"));
        QVERIFY(user.label("why").startsWith("From v₂ you can move"));
        user.press("Play");
        user.click(user.vertex("b"));
        QVERIFY(rowsMention("v₁ → b") && !rowsMention("$"));
    }

    void theChartMarksTheCurrentHeaps()
    {
        Driver user("take(1,3,4) 5 11");
        const auto bars =
            static_cast<QStackedBarSeries*>(user.window().findChild<QChartView*>()->chart()->series().front())
                ->barSets();
        const std::array<double, 7> period{0, 1, 0, 1, 2, 3, 2};
        for (int heap = 0; heap <= 20; ++heap) {
            const bool isCurrent = heap == 5 || heap == 11;
            QCOMPARE(bars[isCurrent ? 1 : 0]->at(heap), period[heap % 7]);
            QCOMPARE(bars[isCurrent ? 0 : 1]->at(heap), 0);
        }
    }

    void aLongSolveCanBeStoppedOrOvertaken()
    {
        Driver user("nim 1");
        const auto startLongSolve = [&] {
            user.find<QLineEdit>("positionBar").setText("take(if (n + k) % 3) 10^6");
            QTest::keyClick(&user.find<QLineEdit>("positionBar"), Qt::Key_Return);
            waitFor([&] { return user.label("headline") == "Solving…"; });
        };
        startLongSolve();
        user.press("Stop");
        QCOMPARE(user.label("headline"), "The winner is unknown");
        startLongSolve();
        user.enter("nim 2 2");
        QCOMPARE(user.label("headline"), "The player to move loses");
    }

    void aPositionTooLargeToDrawIsStillSolved()
    {
        Driver user("bridgit 150");
        QCOMPARE(user.label("headline"), "Short wins");
        QVERIFY(!user.board().scene());
    }

    void theBoardIsExportedFromTheWindow()
    {
        const QTemporaryDir folder;
        Driver user("stairs 2 1 3");
        user.press("Export…");
        user.press("Save…");
        user.find<QLineEdit>("fileNameEdit").setText(folder.filePath("stairs"));
        static_cast<QDialog*>(user.window().findChild<QFileDialog*>())->accept();
        user.settle();
        QFile svg(folder.filePath("stairs.svg"));
        QVERIFY(svg.open(QIODevice::ReadOnly) && svg.readAll().contains(">step 3<"));
    }

    void everyWordOnScreenIsTranslatable()
    {
        Marker marker;
        QCoreApplication::installTranslator(&marker);
        Driver user;
        for (const char* game :
             {"take(1,3,4) 5 99", "stairs 2 1 3", "digraph{a->b->a; a->c} a", "bridgit 2", "shannon{s--t} s t"}) {
            user.enter(game);
            for (const QString& text : visibleTexts(user))
                QVERIFY2(text.contains("⟦") || text == "Nimbridge" || !text.contains(QRegularExpression("[A-Za-z]{3}")),
                         qPrintable(text));
        }
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
