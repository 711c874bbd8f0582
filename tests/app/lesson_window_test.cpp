#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "app/files/lesson_file.h"
#include "app/shell/learn/answer_row.h"
#include "tests/support/helpers.h"
#include "tests/support/student.h"
#include "ui/games/boards.h"
#include "ui/text/language.h"
#include "ui/widgets/common/choice_box.h"
#include "ui/widgets/panels/caption_band.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

QByteArray page(const QByteArray& heading, const QByteArray& kind, const QByteArray& lines)
{
    return "## " + heading + "\nOn " + heading + ".\n```" + kind + "\n" + lines + "\n```\n";
}

QStringList textsOf(const Picture& picture)
{
    QStringList texts;
    for (const Item& item : picture.items) {
        const auto* label = std::get_if<Label>(&item.shape);
        texts += QString::number(static_cast<int>(item.role)) + (label ? label->text : QString());
    }
    return texts;
}

/// In pixels, on the board itself and not on the contracted graph beside it. Infinite if no edge has a number.
double smallestEdgeNumber(const BoardView& board)
{
    double smallest = std::numeric_limits<double>::infinity();
    Scene scene = board.scene().value();
    scene.panes = Panes::Board;
    const Picture picture = drawBoard(scene);
    for (std::size_t index = 1; index < picture.items.size(); ++index) {
        if (const auto* label = std::get_if<Label>(&picture.items[index].shape);
            label && picture.items[index - 1].role == Role::Badge)
            smallest = std::min(smallest, label->size * board.camera().scale);
    }
    return smallest;
}

} // namespace

class LessonWindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path() { return m_folder->filePath("mine.md"); }

    void open(Student& user, const QByteArray& pages)
    {
        QVERIFY(writeBytes(path(), "# Mine\n" + pages));
        user.window().openFile(path());
        user.settle();
    }

    void openExercise(Student& user, const QByteArray& lines) { open(user, page("E", "exercise", lines)); }

private slots:
    void init()
    {
        m_folder.emplace();
        Student::keepProgressIn(m_folder->path());
    }

    void theClickerGoesThroughStepsAndPagesBothWays()
    {
        Student user;
        open(user, page("A", "position", "position: take(1..3) 21\nshow: play") +
                       page("B", "position",
                            "position: digraph{a->b} a\nshow: steps\nexplanation: 2\ncaption: Cap\nnotes: Mine") +
                       "## C\nNo block.\n" + page("D", "position", "position: nim 1 2"));
        const auto place = [&] {
            return user.label("lessonHeading") + " " + user.label("headline") + " " + user.label("stepCount");
        };
        QStringList forward{place()};
        while (user.window().currentTab().stepBy(1)) {
            user.settle();
            forward += place();
        }
        QCOMPARE(forward.mid(0, 6),
                 (QStringList{"A Your move (Player 1) ", "B Who wins? Step 1 of 4", "B Who wins? Step 2 of 4",
                              "B Who wins? Step 3 of 4", "B The player to move wins Step 4 of 4",
                              "C The player to move wins Step 4 of 4"}));
        QCOMPARE(forward.size(), 7);
        for (qsizetype index = forward.size() - 2; index >= 0; --index) {
            user.key(Qt::Key_PageUp);
            QCOMPARE(place(), forward[index]);
        }
        QVERIFY(!user.window().currentTab().stepBy(-1));
        user.key(Qt::Key_PageDown);
        QCOMPARE(user.window().currentTab().slide().headline, "Cap");
        QCOMPARE(user.window().currentTab().notes(), "Mine");
    }

    void hiddenAnswersHoldFromPageToPage()
    {
        Student user;
        user.trigger("hideAnswers");
        open(user,
             page("A", "position", "position: nim 1 2") + page("B", "position", "position: nim 2 2\nshow: steps"));
        QVERIFY(user.sees("whoWins"));
        user.press("Next page");
        QVERIFY(user.sees("whoWins"));
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.position(), "nim 1 2");
        QVERIFY(user.sees("whoWins"));
    }

    void exploringLeavesTheFileAlone()
    {
        Student user;
        const QByteArray pages = page("A", "position", "position: take(1..3) 9\nshow: play");
        open(user, pages);
        for (const Number stones : {8, 6, 3})
            user.leave(0, stones);
        QCOMPARE(user.label("status"), "The computer has won");
        user.press("First mistake");
        QCOMPARE(user.position(), "take(1..3) 7");
        user.enter("nim 5");
        user.press("Reset");
        QCOMPARE(user.position(), "take(1..3) 9");
        QCOMPARE(readBytes(path()).value(), "# Mine\n" + pages);
    }

    void aFaultIsShownWithItsLineUntilItIsMended()
    {
        Student user;
        open(user, page("A", "position", "position: nim 1 1\noutcome: first"));
        QVERIFY(user.label("excuse").endsWith(
            "Line 6, column 10: The lesson states “first”, but the solver finds “second”."));
        QVERIFY(!user.window().currentTab().stepBy(1));
        if (!hasIcu())
            QSKIP("The rest needs a Qt with ICU");
        QVERIFY(writeBytes(path(), "# Mine\n" + page("\xCD\xE8\xEC", "position", "position: nim 1 1")));
        user.press("Reload");
        user.choose("lessonEncoding", 2);
        QCOMPARE(user.label("lessonHeading"), "Ним");
        QCOMPARE(user.position(), "nim 1 1");
    }

    void aDroppedLessonOpensOnce()
    {
        Student user;
        QVERIFY(writeBytes(path(), "# Mine\nA summary.\n## Only words\nNo board."));
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path())});
        for (int drops = 0; drops < 2; ++drops) {
            QDragEnterEvent enter({9, 9}, Qt::CopyAction, &mime, Qt::LeftButton, {});
            QDropEvent drop({9, 9}, Qt::CopyAction, &mime, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&user.window(), &enter);
            QCoreApplication::sendEvent(&user.window(), &drop);
            user.settle();
        }
        QCOMPARE(user.prose("lessonText"), "A summary.\nNo board.");
        QCOMPARE(user.window().findChild<QTabWidget*>()->count(), 2);
    }

    void anUnansweredExerciseLeaksNothing_data()
    {
        QTest::addColumn<QByteArray>("lines");
        for (const char* lines :
             {"ask: winner\nposition: take(1,3,4) 9 + nim 2", "ask: value\nposition: stairs 2 1 3",
              "ask: count\nposition: nim 3 5 7", "ask: move\nposition: digraph{a->b->c; a->c} a",
              "ask: labels\nposition: nim 1 2\nview: states", "ask: values\nposition: digraph{a->b} a",
              "ask: class\nposition: shannon{s--a--t; s--a}", "ask: beat\nposition: bridgit 3"})
            QTest::newRow(QByteArray(lines).split('\n').front()) << QByteArray(lines);
    }

    void anUnansweredExerciseLeaksNothing()
    {
        QFETCH(const QByteArray, lines);
        Student user;
        openExercise(user, lines);
        for (const char* action : {"hideAnswers", "hideAnswers", "nextStep", "previousStep"})
            user.trigger(action);
        // The lecturer's own screen shows what is hidden, but not this.
        user.page().setPrivate(true);
        const Slide slide = user.window().currentTab().slide();
        Marks none;
        none.numbering = user.board().scene()->marks->numbering;
        const QStringList unmarked = textsOf(drawBoard({.document = user.page().session().document(),
                                                        .marks = std::make_shared<const Marks>(none),
                                                        .tool = user.page().tool(),
                                                        .panes = user.board().scene()->panes}));
        QCOMPARE(textsOf(user.board().picture()), unmarked);
        QCOMPARE(textsOf(drawBoard(*slide.scene)), unmarked);
        QCOMPARE(slide.lead, user.label("question"));
        QVERIFY((slide.text.isEmpty() || slide.text == user.position()) && slide.charts.empty() &&
                slide.figure.items.empty() && !user.page().chart());
        for (const char* widget : {"headline", "why", "winningMoves", "stepNext", "explainMode", "layers", "gameHint",
                                   "stateGraph", "values", "moves", "positionBar"})
            QVERIFY2(!user.sees(widget), widget);
        for (const char* action : {"export", "exportChart", "print", "copyImage", "undo", "saveAs"})
            QVERIFY2(!user.window().findChild<QAction*>(action)->isEnabled(), action);

        user.press("Show the answer");
        QVERIFY(user.label("headline") != "Who wins?" && !user.label("why").isEmpty());
        QVERIFY(textsOf(user.board().picture()) != unmarked);
        QVERIFY(!user.find<QComboBox>("lessonPages").currentText().contains("✓"));
    }

    void aWrongMoveMeetsItsRefutation()
    {
        Student user;
        openExercise(user, "ask: move\nposition: nim 3 5 7\nhint: *Mine* first.");
        user.leave(2, 0);
        QCOMPARE(user.label("mark"), "✗ Not right");
        QCOMPARE(user.position(), "nim 3 3 0");
        QVERIFY(user.label("markReason").endsWith("The reply: heap 2: 5 → 3."));
        user.leave(0, 1);
        QCOMPARE(user.position(), "nim 3 3 0");
        user.press("Hint");
        QCOMPARE(user.position(), "nim 3 5 7");
        QCOMPARE(user.prose("hints"), "1. Mine first.");
        user.press("Another hint");
        QVERIFY(user.prose("hints").contains("2. Find the value of each part"));
        user.leave(1, 4);
        QCOMPARE(user.label("mark"), "✓ Right");
        QCOMPARE(user.label("summary"), "3 ⊕ 4 ⊕ 7 = 0");
        QCOMPARE(user.window().currentTab().slide().lead, "✓ Right");
        QVERIFY(user.find<QComboBox>("lessonPages").currentText().contains("✓"));
    }

    void aSecondJudgementCallsOffTheReplyToTheFirst()
    {
        Student user;
        openExercise(user, "ask: move\nposition: nim 1 2");
        const Move winning = user.page().session().analysis()->winningMoves.front().move;
        user.board().setDuration(std::chrono::milliseconds(100));
        user.leave(1, 0);
        emit user.window().findChild<AnswerRow*>()->answered(winning);
        user.settle();
        // The first reply was due by now.
        QTest::qWait(400);
        QCOMPARE(user.label("mark"), "✓ Right");
    }

    void aMoveInSeveralHeapsIsMarkedWhenFinished()
    {
        Student user;
        openExercise(user, "ask: move\nposition: moore(2) 1 1 3");
        user.leave(0, 0);
        QVERIFY(!user.sees("mark"));
        user.press("Start again");
        user.leave(2, 1);
        user.press("Finish the move");
        QCOMPARE(user.label("mark"), "✓ Right");
    }

    void aLateClickOnFinishTheMoveIsIgnored()
    {
        Student user;
        open(user, page("A", "position", "position: moore(2) 1 1 3"));
        user.leave(2, 1);
        auto& finish = user.find<QPushButton>("finishMove");
        user.page().undo();
        finish.click();
        user.settle();
        QCOMPARE(user.position(), "moore(2) 1 1 3");
    }

    void aLecturerOnOneScreenEntersTheAnswersOfTheClass()
    {
        Student user;
        open(user, page("A", "exercise", "ask: winner\nposition: nim 1 2") +
                       page("B", "exercise", "ask: value\nposition: nim 1 4") +
                       page("C", "exercise", "ask: move\nposition: nim 3 5 7"));
        const auto headline = [&] { return user.find<CaptionBand>("caption").lead(); };
        user.key(Qt::Key_F5);
        QVERIFY(!user.sees("question"));
        user.press("The player to move");
        QCOMPARE(headline(), "✓ Right");
        QVERIFY(!user.sees("answerChoice") && !user.sees("hint"));

        user.trigger("nextStep");
        QVERIFY(!user.find<QWidget>("answerNumber").hasFocus());
        user.type("answerNumber", "5");
        QCOMPARE(headline(), "✓ Right");

        user.trigger("nextStep");
        user.leave(2, 0);
        user.press("Start again");
        QCOMPARE(user.position(), "nim 3 5 7");
        user.key(Qt::Key_Escape);
        for (const char* control : {"hint", "restartExercise", "showAnswer"})
            QVERIFY2(user.find<QWidget>("column").isAncestorOf(&user.find<QWidget>(control)), control);
    }

    void aWrongClassIsAnsweredWithTheRightOne()
    {
        Student user;
        openExercise(user, "ask: class\nposition: shannon{s--t} s t");
        user.press("Short wins, whoever starts");
        const Slide slide = user.window().currentTab().slide();
        QCOMPARE(slide.lead, "✗ Not right");
        QVERIFY(slide.text.startsWith(user.label("markReason")) && !slide.text.startsWith("Short wins"));
    }

    void aLongPageTitleIsShortenedInTheBoxAndWholeInItsList()
    {
        Student user;
        const QByteArray title = "A proof that two trees are enough, whoever starts, on any graph at all";
        open(user, page(title, "position", "position: nim 1 2"));
        auto& box = user.find<ChoiceBox>("lessonPages");
        QVERIFY(box.shownText().startsWith("1/1   A proof") && box.shownText().endsWith("…"));
        box.showPopup();
        QVERIFY(box.view()->viewport()->width() >= box.fontMetrics().horizontalAdvance(box.currentText()));
        box.hidePopup();
    }

    void labelsAreCheckedOnlyWhenHandedIn()
    {
        Student user;
        openExercise(user, "ask: labels\nposition: digraph{a->b->c} a");
        const auto isFlagged = [&](const char* name) {
            return user.board().scene()->marks->has(user.vertex(name).subject, Trait::Wrong);
        };
        for (const char* name : {"a", "b"})
            user.click(user.vertex(name));
        user.press("Check");
        QCOMPARE(user.label("markReason"), "Label every vertex first. Vertices left: 1.");
        user.click(user.vertex("c"));
        QVERIFY(!isFlagged("b"));
        user.press("Check");
        QVERIFY(isFlagged("b") && !isFlagged("a"));
        user.click(user.vertex("b"));
        user.press("Check");
        QCOMPARE(user.label("mark"), "✓ Right");
    }

    void aNumberIsTypedAndMayBeTriedAgain()
    {
        Student user;
        openExercise(user, "ask: value\nposition: nim 1 4");
        user.type("answerNumber", "five");
        QCOMPARE(user.label("markReason"), "Type one whole number, 0 or more.");
        user.type("answerNumber", "4");
        QCOMPARE(user.label("mark"), "✗ Not right");
        QVERIFY(!user.sees("headline"));
        user.type("answerNumber", " 5 ");
        QCOMPARE(user.label("mark"), "✓ Right");
    }

    void aLostGameIsReviewedFromItsMistake()
    {
        Student user;
        openExercise(user, "ask: beat\nposition: take(1..3) 9");
        for (const Number stones : {8, 6})
            user.leave(0, stones);
        QVERIFY(!user.sees("mark") && !user.sees("moves"));
        user.leave(0, 3);
        QCOMPARE(user.label("markReason"), "The computer has won. Your move number 2 threw away the win.");
        user.press("Review the game");
        QCOMPARE(user.position(), "take(1..3) 7");
        QVERIFY(user.sees("winningMoves"));
        user.press("Reset");
        for (const Number stones : {8, 4, 0})
            user.leave(0, stones);
        QCOMPARE(user.label("mark"), "✓ Right");
    }

    void theCourseKeepsItsPlaceAndFollowsTheLanguage()
    {
        {
            Student user;
            user.press("Take the course");
            QVERIFY(!user.window().findChild<QAction*>("nextStep")->isEnabled());
            const auto& resume = user.find<QPushButton>("courseButton");
            QCOMPARE(resume.text(), "Begin the course");
            user.press("3. Nim");
            QCOMPARE(resume.text(), "Continue the course");
            user.choose("lessonPages", 9);
            user.press("The other player");
            QCOMPARE(user.label("mark"), "✓ Right");
        }
        const Language russian("ru");
        Student user;
        QVERIFY(
            user.find<QWidget>("courseCard").accessibleDescription().contains(QRegularExpression("\\b1\\b.*\\d\\d")));
        user.trigger("resumeCourse");
        QCOMPARE(user.label("lessonHeading").toStdString(),
                 readLesson(":/lessons/ru/03-nim.md")
                     .transform([](const Lesson& nim) { return nim.pages[nim.runStarts()[9]].heading; })
                     .value());
        QVERIFY(user.find<QComboBox>("lessonPages").currentText().contains("✓"));
    }

    void theLastPageLeadsOn()
    {
        Student user;
        user.trigger("course");
        user.press("3. Nim");
        user.choose("lessonPages", user.find<QComboBox>("lessonPages").count() - 1);
        QWidget& nim = user.window().currentTab();
        user.press("Next lesson");
        QVERIFY(user.window().currentTab().title().startsWith("Sums"));
        user.window().findChild<QTabWidget*>()->setCurrentWidget(&nim);
        user.press("Practise this topic");
        QCOMPARE(user.find<QComboBox>("practiceTopic").currentText(), "3. Nim");
    }

    void everyPageOfTheCourseHasItsBoardAndFits()
    {
        Student user;
        const QStringList names = builtInLessons();
        for (qsizetype lesson = 0; lesson < names.size(); ++lesson) {
            user.window().findChild<QMenu*>("lessons")->actions().at(lesson)->trigger();
            user.settle();
            for (int index = 0; index < user.find<QComboBox>("lessonPages").count(); ++index) {
                user.choose("lessonPages", index);
                if (user.sees("slideWords"))
                    continue;
                const QString place = QString("%1, page %2").arg(names[lesson]).arg(index + 1);
                QVERIFY2(user.board().scene() && user.window().size() == QSize(1280, 720), qPrintable(place));
                QVERIFY2(smallestEdgeNumber(user.board()) >= 10, qPrintable(place));
            }
            user.trigger("closeTab");
        }
    }

    void edgesAreNumberedWhereThePageMayNameThem()
    {
        Student user;
        const QByteArray block = "```position\nposition: shannon{s--a; a--t; s--t} s t\nshow: play\n";
        open(user, "## A\nClaim edge 2.\n" + block + "```\n## B\nPlay.\n" + block + "view: both\n```\n");
        QCOMPARE(std::ranges::count(user.board().picture().items, Role::Badge, &Item::role), 3);
        user.press("Next page");
        QCOMPARE(std::ranges::count(user.board().picture().items, Role::Badge, &Item::role), 0);
        QCOMPARE(user.board().scene()->panes, Panes::Both);
    }

    void aStrayPressOfTheClickerLosesNoGame()
    {
        Student user;
        open(user,
             page("A", "position", "position: take(1..3) 21\nshow: play") + page("B", "position", "position: nim 1 2"));
        user.leave(0, 19);
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.position(), "take(1..3) 16");
        user.press("Reset");
        QCOMPARE(user.position(), "take(1..3) 21");
    }
};

QTEST_MAIN(LessonWindowTest)
#include "lesson_window_test.moc"
