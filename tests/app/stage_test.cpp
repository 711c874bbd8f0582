#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/window_words.h"
#include "ui/games/boards.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/panels/caption_band.h"

#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

#include <algorithm>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

void present(Driver& user)
{
    user.key(Qt::Key_F5);

    user.settle();
}

std::ptrdiff_t countOf(Driver& user, std::initializer_list<Role> roles)
{
    return std::ranges::count_if(user.board().frame().items, [&](const Item& item) {
        return item.opacity > 0 && std::ranges::count(roles, item.role) > 0;
    });
}

void requireReadable(Driver& user)
{
    for (const Item& item : user.board().frame().items) {
        const auto* label = std::get_if<Label>(&item.shape);
        require(!label || item.opacity == 0 || label->text.isEmpty() ||
                    label->size * user.board().camera().scale >= 19.99,
                "a label is small");
    }
    require(user.find<CaptionBand>("caption").typeSize() >= 20, "the words are small");
}

} // namespace

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardFromTheStartPageOpensAsAGame()
    {
        for (const char* card : {"Graph game", "Heaps", "Staircase", "Bridg-it"}) {
            Driver user;
            user.press(card);
            QVERIFY(user.label("headline").startsWith("Your move"));
            QVERIFY(user.label("rules").size() > 40);
            QCOMPARE(
                countOf(user, {Role::FirstSet, Role::WinningEdge, Role::WinningStone, Role::Loss, Role::ActiveGround}),
                0);
            user.press("Hint");
            const QString first = user.label("why");
            user.press("Hint");
            QVERIFY(!first.isEmpty() && user.label("why") != first);
            user.press("Who wins, and why?");
            QVERIFY(user.label("headline").contains(QRegularExpression("wins|loses")));
            user.enter("nim 1 2");
            QCOMPARE(user.label("headline"), "The player to move wins");
        }
    }

    void theEndOfAGameSaysWhoWon()
    {
        Driver user("nim 2");
        user.click(Target{Subject::item(TermId(), 0), 0});
        QCOMPARE(user.label("headline"), "You have won");
        present(user);
        QCOMPARE(user.find<CaptionBand>("caption").headline(), "You have won");
    }

    void anEmptyShannonGameOpensInTheEditor()
    {
        Driver user;
        user.press("Draw your own network");
        QVERIFY(isEditing(user.page().tool()) && !user.page().hidesAnswers());
    }

    void theExampleThatAsksWhichClaimsWinHasBothKinds()
    {
        Driver user;
        user.press("Which claims win?");
        QVERIFY(!user.page().session().analysis()->winningMoves.empty() &&
                !user.page().session().analysis()->everyMoveWins);
    }

    void eitherPictureCanBePlayedOn()
    {
        Driver user("bridgit 3");
        user.press("Person");
        QCOMPARE(user.board().scene()->panes, Panes::Board);
        user.click(Target{Subject::of(EdgeId(0))});
        user.press("Contracted");
        user.click(Target{Subject::of(EdgeId(6))});
        QCOMPARE(user.position(), "bridgit 3 claimed(1) deleted(7)");
    }

    void bridgitBecomesEitherGraphWithoutTellingWhoWins()
    {
        Driver user("bridgit 3");
        user.key(Qt::Key_H);
        for (const char* explanation : {"As a graph", "Cut’s graph"}) {
            user.press(explanation);
            for (int press = 0; press < 8; ++press) {
                user.key(Qt::Key_PageDown);
                QVERIFY(user.page().isAtStep() && wordsOf(user.window()).filter("Short wins").empty());
                QCOMPARE(countOf(user, {Role::FirstSet, Role::SecondSet}), 0);
            }
        }
    }

    void aSquareBoardIsLargeOnTheStageAndNoTextIsSmall()
    {
        for (const char* game : {"bridgit 5 claimed(3,8,13,21,30) deleted(4,12,20,31,35)",
                                 "shannon{s--{a b c}; t--{a b c}; a--b--c} s t", "wythoff 9 9"}) {
            Driver user(game);
            present(user);
            QVERIFY2(user.board().frame().bounds().height() * user.board().camera().scale >= 540, game);
            for (const QAbstractButton* button : user.window().findChildren<QAbstractButton*>())
                QVERIFY2(button->visibleRegion().isEmpty(), qPrintable(button->text()));
            requireReadable(user);
        }
    }

    void theBoardKeepsItsSizeThroughEveryStepOnTheStageAndOff()
    {
        for (const char* game : {"take(1,3,4) 5 9", "digraph{a->{b c d}; b->{c e}; c->{e f}; d->f; e->f; f->b} a",
                                 "bridgit 3", "wythoff 7 4", "stairs 2 1 3"}) {
            for (const bool isPresented : {false, true}) {
                Driver user(game);
                if (contracts(*user.page().session().document().start))
                    user.press("Board");
                if (isPresented)
                    present(user);
                const Camera camera = user.board().camera();
                while (user.page().stepBy(-1)) {
                    user.settle();
                    QVERIFY2(user.board().camera() == camera, game);
                    if (isPresented)
                        requireReadable(user);
                }
            }
        }
    }

    void noticesAndToolsTakeNoRoomFromTheBoard()
    {
        Driver user("digraph{a->{b c}; b->c} a");
        const Camera camera = user.board().camera();
        user.window().findChild<NoticeBar*>()->add("News");
        user.enter("digraph{");
        user.press("Edit");
        QVERIFY(user.board().camera() == camera);
    }

    void aBriefNoticeGoesAndAnotherStays()
    {
        NoticeBar bar;
        bar.add("Stays");
        bar.addBriefly("Goes");
        waitFor([&] { return bar.findChild<QLabel*>()->text() == "Stays"; });
        QVERIFY(bar.isVisible());
    }

    void editingKeepsWhatHasBeenRevealed()
    {
        Driver user("digraph{a->b->c->d->e} a");
        user.key(Qt::Key_H);
        user.press("mex");
        for (int press = 0; press < 4; ++press)
            user.key(Qt::Key_PageDown);
        QCOMPARE(countOf(user, {Role::Unknown}), 2);
        user.press("Edit");
        QCOMPARE(countOf(user, {Role::Unknown}), 2);
        user.drag(user.pixelOf(user.vertex("c")), user.pixelOf(user.vertex("e")));
        QCOMPARE(countOf(user, {Role::Unknown}), 2);
    }

    void aHeldReplyWaitsForTheNextPress()
    {
        Driver user("take(1..3) 21");
        present(user);
        user.key(Qt::Key_W);
        user.click(Target{Subject::item(TermId(), 0), 19});
        QCOMPARE(user.position(), "take(1..3) 19");
        QCOMPARE(user.find<CaptionBand>("caption").footer(), "Guess the computer’s move");
        user.key(Qt::Key_Right);
        QCOMPARE(user.position(), "take(1..3) 16");
    }

    void aLongTextComesInPartsAndNotSmaller()
    {
        Driver user("nim 1 2");
        present(user);
        auto& caption = user.find<CaptionBand>("caption");
        caption.setCaption({.headline = "Long", .text = QString("word ").repeated(300)}, {});
        QCOMPARE(caption.typeSize(), 20);
        QVERIFY(!caption.turn(-1) && caption.turn(1) && caption.turn(-1));
    }

    void theStartTabIsThereOnlyWhileItIsInView()
    {
        Driver user("nim 1 2");
        const auto* tabs = user.window().findChild<QTabBar*>();
        QVERIFY(!tabs->isTabVisible(0));
        user.press("Start page");
        QVERIFY(tabs->isTabVisible(0));
        user.enter("nim 3");
        QCOMPARE(tabs->tabText(2), "Heaps 2");
        user.choose("closeTab");
        user.choose("closeTab");
        QVERIFY(tabs->isTabVisible(0) && tabs->currentIndex() == 0);
    }

    void theReasonIsNotCutWhileThereIsRoom()
    {
        for (const char* card : {"Heaps", "Staircase"}) {
            Driver user;
            user.press(card);
            const QScrollBar* bar =
                user.window().findChild<ReasonPanel*>()->findChild<QScrollArea*>()->verticalScrollBar();
            QTRY_COMPARE(bar->maximum(), 0);
            user.press("Who wins, and why?");
            QTRY_COMPARE(bar->maximum(), 0);
        }
    }

    void theListOfMovesTakesTheSpareRoom()
    {
        Driver user("nim 9");
        user.click(Target{Subject::item(TermId(), 0), 8});
        QTRY_VERIFY(user.find<QListWidget>("moves").height() > 200);
    }
};

QTEST_MAIN(StageTest)
#include "stage_test.moc"
