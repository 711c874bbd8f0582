#include "app/shell/present/class_window.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/window_words.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/panels/caption_band.h"

#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTest>
#include <QWindow>

using namespace nimbridge;
using namespace nimbridge::test;

/// CTest runs it twice: with one screen, and with two.
class PresenterTest : public QObject {
    Q_OBJECT
private slots:
    void theClassSeesTheBoardAndOneLargeSentence()
    {
        Driver user("digraph{a->b->c; a->c} a");
        user.key(Qt::Key_H);
        user.key(Qt::Key_F5);
        QWidget& screen = classScreenOf(user);
        QVERIFY(screen.isFullScreen());
        const auto& caption = *screen.findChild<CaptionBand*>();
        QVERIFY(caption.isVisible());
        QCOMPARE(caption.headline(), "Who wins?");
        QVERIFY(wordsOf(screen).filter("Undo").empty());
        const BoardView& board = *screen.findChild<BoardView*>();
        const QSize boardSize = board.size();

        QStringList sentences;
        for (int press = 0; press < 20 && user.page().disclosure() != Disclosure::Moves; ++press) {
            user.key(Qt::Key_PageDown);
            sentences += caption.text();
            QVERIFY2(caption.typeSize() >= screen.height() / 30, qPrintable(caption.text()));
            QCOMPARE(board.size(), boardSize);
        }
        QCOMPARE(caption.headline(), "The player to move wins");
        QVERIFY(sentences.back().simplified().endsWith("Winning moves: a → c"));
        QCOMPARE(sentences.removeDuplicates(), 0);
        user.key(Qt::Key_PageUp);
        QCOMPARE(caption.text(), sentences[sentences.size() - 2]);

        user.key(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen() && user.window().menuBar()->isVisible());
        QCOMPARE(user.label("headline"), "Who wins?");
    }

    void theBoardStaysPlayableAndEditable()
    {
        Driver user("digraph{a->b->c->d} a");
        user.key(Qt::Key_F5);
        user.click(user.vertex("b"));
        QVERIFY(user.position().endsWith("} c"));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_E);
        user.drag(user.pixelOf(user.vertex("a")), user.pixelOf(user.vertex("c")));
        QCOMPARE(textOf(classScreenOf(user).findChild<BoardView*>()->scene()->document.position()),
                 "digraph{a->b; b->c; c->d; a->c} a");
    }

    void blankingHoldsTheStepAndThePointerHasARing()
    {
        Driver user("nim 3 4 5");
        user.key(Qt::Key_H);
        user.key(Qt::Key_F5);
        QWidget& screen = classScreenOf(user);
        user.key(Qt::Key_B);
        const QImage image = screen.grab().toImage();
        QImage black = image;
        black.fill(Qt::black);
        QCOMPARE(image, black);
        user.key(Qt::Key_PageDown);
        QVERIFY(!screen.findChild<QWidget*>("blind")->isVisible());
        QCOMPARE(screen.findChild<CaptionBand*>()->text(), QString());

        user.key(Qt::Key_P);
        const Point spot = user.board().picture().frame.centre();
        QTest::mouseMove(user.window().windowHandle(), user.board().mapTo(&user.window(), user.pixelOf(spot)));
        const BoardView& shown = *screen.findChild<BoardView*>();
        const auto* ring = screen.findChild<QWidget*>("pointerRing");
        QVERIFY(ring->isVisible());
        QVERIFY((ring->geometry().center() - shown.mapTo(&screen, shown.camera().toScreen(spot).toPoint()))
                    .manhattanLength() < 8);
    }

    void onlyALecturersOwnScreenShowsNotesAndAnswers()
    {
        Driver user("nim 3 4 5");
        user.choose("showNotes");
        user.find<QPlainTextEdit>("notes").setPlainText("the top column first");
        user.board().setFocus();
        user.key(Qt::Key_H);
        user.key(Qt::Key_F5);
        const QStringList secrets{"the top column first", "The player to move wins", "⊕ 2", "winning move"};
        for (const QString& secret : secrets) {
            QVERIFY2(wordsOf(classScreenOf(user)).filter(secret).empty(), qPrintable(secret));
            QCOMPARE(!wordsOf(user.window()).filter(secret).empty(), hasTwoScreens());
        }
        user.key(Qt::Key_R);
        QCOMPARE(classScreenOf(user).findChild<CaptionBand*>()->headline(), "The player to move wins");
        user.key(Qt::Key_F5);
        QVERIFY(wordsOf(user.window()).filter("winning move").empty());
    }

    void theChartIsThatOfTheHeapWhichAStepIsAbout()
    {
        Driver user("take(1..3) 9 + take(1..5) 10");
        user.press("Chart under the board");
        user.press("Explain");
        user.key(Qt::Key_F5);
        const QWidget& screen = classScreenOf(user);
        const auto family = [&] { return screen.findChild<ChartView*>()->current()->family; };
        QCOMPARE(family(), "take(1..3) n");
        for (int press = 0; press < 9 && !screen.findChild<CaptionBand*>()->text().startsWith("Heap 2 holds"); ++press)
            user.key(Qt::Key_PageDown);
        QCOMPARE(family(), "take(1..5) n");
        user.press("take(1..3)");
        QCOMPARE(family(), "take(1..3) n");
    }

private:
    static bool hasTwoScreens() { return QGuiApplication::screens().size() > 1; }

    static QWidget& classScreenOf(Driver& user)
    {
        auto* second = user.window().findChild<ClassWindow*>();
        if ((second != nullptr) != hasTwoScreens() || (second && second->screen() == user.window().screen()))
            throw std::runtime_error("the class is shown the wrong screen");
        return second ? static_cast<QWidget&>(*second) : user.window();
    }

    void aClickerMaySendArrowsOrRussianLetters()
    {
        Driver user("nim 3 4 5");
        user.key(Qt::Key_H);
        user.key(Qt::Key_F5);
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Down);
        user.key(Qt::Key_Left);
        QCOMPARE(user.page().view().reveal.step, 0U);
        const QKeySequence underB(u'И');
        QVERIFY(user.window().findChild<QAction*>("blank")->shortcuts().contains(underB));
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Right);
        QCOMPARE(user.page().view().reveal.step, 0U);
    }
};

QTEST_MAIN(PresenterTest)
#include "presenter_test.moc"
