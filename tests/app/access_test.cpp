#include "app/shell/start/help_dialog.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/window_words.h"
#include "ui/games/boards.h"
#include "ui/picture/picture.h"
#include "ui/text/language.h"
#include "ui/widgets/common/look.h"

#include <QAccessible>
#include <QActionGroup>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

#include <deque>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// The fewest arrow keys that bring the cursor to a target that makes a move.
std::vector<Qt::Key> wayToAMove(const BoardView& board)
{
    constexpr std::array<std::pair<Qt::Key, Point>, 4> arrows{
        {{Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}}};
    std::deque<std::pair<Target, std::vector<Qt::Key>>> queue{{board.cursorTarget().value(), {}}};
    std::vector<Target> seen;
    for (; !queue.empty(); queue.pop_front()) {
        const auto [target, keys] = queue.front();
        if (respond(*board.scene(), {.target = target}).command)
            return keys;
        for (const auto& [key, direction] : arrows) {
            const Item* next =
                itemToward(board.picture(), centreOf(*itemWith(board.picture(), target)), direction, target);
            if (next && std::ranges::count(seen, *next->target) == 0) {
                seen.push_back(*next->target);
                queue.emplace_back(*next->target, keys).second.push_back(key);
            }
        }
    }
    throw std::runtime_error("the arrow keys reach no move");
}

void pick(Driver& user, const char* group, int index)
{
    user.window().findChild<QActionGroup*>(group)->actions()[index]->trigger();
    user.settle();
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT
private slots:
    void init() { QSettings().clear(); }

    void everyBoardIsPlayedToItsEndByKeyboard_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game :
             {"digraph{a->b->c->d->e; a->c} a", "nim 1 2 3", "kayles 5", "grundy 7", "stairs 2 1 1", "coins 2 5",
              "wythoff 3 4", "bridgit 3", "shannon{s--a--t; s--b--t; a--b} s t", "nim 2 + digraph{a->b->c} a"})
            QTest::newRow(game) << game;
    }

    void everyBoardIsPlayedToItsEndByKeyboard()
    {
        QFETCH(QString, game);
        Driver user(game);
        QCOMPARE(QApplication::focusWidget(), &user.board());
        for (int turn = 0; turn < 20 && !user.page().session().analysis()->isOver; ++turn) {
            user.key(Qt::Key_Escape);
            QTest::keyClick(&user.board(), Qt::Key_Right);
            for (const Qt::Key key : wayToAMove(user.board()))
                QTest::keyClick(&user.board(), key);
            user.key(Qt::Key_Space);
        }
        QVERIFY(user.page().session().analysis()->isOver);
    }

    void everyPartOfEveryBoardHasAName_data() { everyBoardIsPlayedToItsEndByKeyboard_data(); }

    void everyPartOfEveryBoardHasAName()
    {
        QFETCH(QString, game);
        Driver user(game);
        for (const char* mode : {"Play", "Edit"}) {
            user.press(mode);
            const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&user.board());
            int buttons = 0;
            for (int index = 0; index < board->childCount(); ++index) {
                const QAccessibleInterface* part = board->child(index);
                QCOMPARE(board->indexOfChild(part), index);
                if (part->role() != QAccessible::Button || part->state().invisible)
                    continue;
                ++buttons;
                QVERIFY(!part->text(QAccessible::Name).isEmpty());
                QVERIFY(board->rect().intersects(part->rect().adjusted(0, 0, 1, 1)));
            }
            QVERIFY(buttons >= 2);
        }
    }

    void aScreenReaderCanReadAndPressAVertex()
    {
        Driver user("digraph{a->b->c; a->c} a");
        user.press("Person");
        QVERIFY(wordsOf(user.window()).contains("Vertex a, tokens: 1, value 2, mover wins (N)"));
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&user.board());
        const QPoint at = user.board().mapToGlobal(user.pixelOf(user.vertex("c")));
        QAccessibleInterface* vertex = board->childAt(at.x(), at.y());
        QCOMPARE(vertex->text(QAccessible::Name), "Vertex c, value 0, mover loses (P), plays a → c, winning move");
        vertex->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        user.settle();
        QVERIFY(user.position().endsWith("} c"));
        QCOMPARE(board->focusChild(), vertex);
    }

    void noTwoActionsShareAKey()
    {
        Driver user;
        QStringList keys;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts())
                keys += key.toString();
        }
        QVERIFY(keys.size() > 30);
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void helpListsTheKeysAndItsExamplesOpen()
    {
        Driver user;
        user.key(Qt::Key_F1);
        const QString keys = user.find<QTextBrowser>("helpText").toPlainText();
        for (const char* text : {"Ctrl+S", "Hide answers", "PgDown", "Move ▸ Left"})
            QVERIFY2(keys.contains(text), text);
        for (const auto& [meaning, example] : HelpDialog::examples())
            QVERIFY2(!analysisOf(example)->isOver, qPrintable(example));
        emit user.find<QTextBrowser>("helpText").anchorClicked(QUrl("1"));
        user.settle();
        QCOMPARE(user.position(), "take(1..3) 21");
    }

    void noButtonCutsItsWordsOff_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ru", "zh"})
            QTest::newRow(language) << language;
    }

    void noButtonCutsItsWordsOff()
    {
        QFETCH(QString, language);
        const Language chosen(language);
        Driver user;
        for (const int size : {1, 3}) {
            pick(user, "textPercent", size);
            for (const char* game : {"bridgit 4 turn(cut)", "digraph{a->b} a", "stairs 2 1 3", "take(1..3) 9"}) {
                user.enter(game);
                for (const QPushButton* button : user.page().findChildren<QPushButton*>())
                    QVERIFY2(!button->isVisible() ||
                                 button->width() >= button->fontMetrics().horizontalAdvance(button->text()) + 4,
                             qPrintable(button->text()));
            }
        }
    }

    void themeAndTextSizeChangeAtOnceAndAreKept()
    {
        const auto paperOf = [](Driver& user) {
            return user.window().grab().toImage().pixelColor(user.board().mapTo(&user.window(), QPoint(2, 2)));
        };
        {
            Driver user("nim 3 4 5");
            QCOMPARE(paperOf(user), Theme::light().palette().paper);
            pick(user, "theme", 1);
            pick(user, "textPercent", 2);
            QCOMPARE(paperOf(user), Theme::dark().palette().paper);
            QVERIFY(scaleOf(user.board()) > 1.15);
        }
        Driver user("nim 3 4 5");
        QCOMPARE(paperOf(user), Theme::dark().palette().paper);
        QVERIFY(scaleOf(user.board()) > 1.15);
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
