#include "app/shell/author/lesson_editor.h"
#include "tests/support/student.h"
#include "tests/support/workbench.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBrowser>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QByteArray beats =
    "# T\n## One\nSee [heap two](#i:2) and [mex](#term:mex).\n```position\nposition: nim 1 3\nshow: board\n```\n## "
    "+\nThen\n```python\nx = 1\n```\n```position\nplayed: 2 to 1\nshow: board\n```\n## Two\n";

QByteArray exercise(const QByteArray& lines)
{
    return "## E\n```exercise\n" + lines + "\n```\n";
}

void pointAtHeapTwo(Driver& user)
{
    const auto& text = user.find<QTextBrowser>("lessonText");
    const QPointF place = text.cursorRect(text.document()->find("hea")).center();
    QMouseEvent move(QEvent::MouseMove, place, place, Qt::NoButton, {}, {});
    QApplication::sendEvent(text.viewport(), &move);
}

qsizetype halosOn(Driver& user)
{
    return std::ranges::count(user.board().picture().items, Role::Flash, &Item::role);
}

} // namespace

class BeatsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { Student::keepProgressIn(m_bench.path(QTest::currentTestFunction())); }

    void theTextDrivesTheBoard()
    {
        Student user;
        open(user, beats);
        const StudyPage* board = &user.page();
        QCOMPARE(user.find<QComboBox>("lessonPages").count(), 2);
        pointAtHeapTwo(user);
        QCOMPARE(halosOn(user), 3);
        user.press("Go on");
        QCOMPARE(user.position(), "nim 1 1");
        QVERIFY(&user.page() == board && halosOn(user) == 0 && user.label("lessonHeading") == "One");
        user.press("Copy the Python");
        QCOMPARE(QApplication::clipboard()->text(), "x = 1\n");
        QTest::mouseClick(user.find<QTextBrowser>("lessonText").viewport(), Qt::LeftButton, {}, {2, 8});
        user.settle();
        QCOMPARE(user.position(), "nim 1 3");
        emit user.find<QTextBrowser>("lessonText").anchorClicked(QUrl("#term:mex"));
        QVERIFY(user.prose("definition").contains("least"));
        QApplication::activePopupWidget()->close();
    }

    void restingOnAPhraseOfAnotherBeatBringsItsBoardAndLightsIt()
    {
        Student user;
        open(user, beats);
        user.press("Go on");
        for (int visit = 0; visit < 2; ++visit) {
            pointAtHeapTwo(user);
            QVERIFY(user.position() == "nim 1 1" && halosOn(user) == 0);
            QTRY_COMPARE(halosOn(user), 3);
            QCOMPARE(user.position(), "nim 1 3");
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(user.find<QTextBrowser>("lessonText").viewport(), &leave);
            QCOMPARE(halosOn(user), 0);
            QTRY_COMPARE(user.position(), "nim 1 1");
        }
    }

    void aTeacherMakesBeatsAndPointers()
    {
        Student user;
        open(user, beats);
        user.press("Edit the lesson");
        user.enter("nim 2 2");
        user.press("A further beat of this page");
        user.press("Mark");
        user.click(Target{Subject::item(TermId(), 0), 1});
        user.press("Point at what is highlighted");
        const Lesson lesson =
            parseLesson(std::get<QByteArray>(*user.window().currentTab().contents()).toStdString()).value();
        QCOMPARE(lesson.pages[1].text, "[this](#i:1:2)");
        QVERIFY(lesson.pages[1].isBeat() && lesson.pages[1].block->document.annotations.empty());
        QCOMPARE(lesson.pages[2].block->position()->text(), "nim 1 1");
    }

    void workIsKeptAndHelpIsToldApart()
    {
        Student user;
        open(user, "# T\n" + exercise("ask: labels\nposition: digraph{a->b} a") +
                       exercise("ask: value\nposition: nim 1 4\nhint: own") +
                       exercise("ask: count\nposition: nim 1 2"));
        for (const auto& [name, key] : {std::pair{"a", Qt::Key_W}, {"b", Qt::Key_L}}) {
            user.board().putCursorOn(user.vertex(name));
            user.board().setFocus();
            user.key(key);
        }
        user.press("Next page");
        user.key(Qt::Key_5);
        user.key(Qt::Key_R);
        user.press("Previous");
        user.press("Check");
        QCOMPARE(user.label("mark"), "✓ Right");
        user.press("Next page");
        QVERIFY(user.find<QLineEdit>("answerNumber").text() == "5" && user.prose("hints").contains("own"));
        user.press("Check");
        user.press("Next page");
        user.press("Show the answer");
        const auto& pages = user.find<QComboBox>("lessonPages");
        QCOMPARE(pages.itemText(0) + pages.itemText(1) + pages.itemText(2),
                 "1/3   ✓ E2/3   ✓ E (hint or retry)3/3   E (answer shown)");
        user.choose("lessonPages", 0);
        QCOMPARE(user.label("mark"), "✓ Right");
    }

    void aWrongChoiceIsTriedAgainOnAFreshPosition()
    {
        Student user;
        open(user, "# T\n" + exercise("ask: winner\nposition: nim 3 5 7"));
        user.press("The other player");
        user.press("Another position");
        QVERIFY(user.position() != "nim 3 5 7");
        user.press(user.page().session().analysis()->outcome == Outcome::Win ? "The player to move"
                                                                             : "The other player");
        QVERIFY(user.find<QComboBox>("lessonPages").currentText().endsWith("(hint or retry)"));
    }

    void eachNewKindIsAnsweredInTheWindow()
    {
        Student user;
        open(user, "# T\n" + exercise("ask: sets\nposition: shannon{s--t; s--t} s t turn(cut)") +
                       exercise("ask: formula\nposition: nim 1\nfamily: take(1,2) n\nanswer: n % 3") +
                       exercise("ask: build\nposition: digraph{a->b} a\nproperty: loses and edges > 1\nanswer: "
                                "digraph{a->b->c} a") +
                       exercise("ask: reduce\nposition: stairs 1 2 3") +
                       exercise("ask: flaw\nposition: 1\nline: x\nline: y\nanswer: 2"));
        const auto requireMark = [&](const char* mark) { QCOMPARE(user.label("mark"), mark); };
        user.click(Target{Subject::of(EdgeId(0))});
        user.press("Check");
        requireMark("✗ Not right");
        user.press("Tree B");
        user.click(Target{Subject::of(EdgeId(1))});
        user.press("Check");
        requireMark("✓ Right");
        user.press("Next page");
        user.type("answerNumber", "n % 2");
        QVERIFY(user.label("markReason").contains("take(1..2) 2"));
        user.type("answerNumber", "n - n / 3 * 3");
        requireMark("✓ Right");
        user.press("Next page");
        user.click(user.pixelOf(user.vertex("b")) + QPoint(0, 110));
        user.drag(user.pixelOf(user.vertex("b")), user.pixelOf(user.vertex("c")));
        user.press("Check");
        requireMark("✓ Right");
        user.press("Next page");
        user.type("answerNumber", "3 1");
        requireMark("✓ Right");
        user.press("Next page");
        user.press("2");
        requireMark("✓ Right");
    }

private:
    void open(Driver& user, const QByteArray& lesson)
    {
        m_bench.write("a.md", lesson);
        user.open(m_bench.path("a.md"));
    }

    Workbench m_bench;
};

QTEST_MAIN(BeatsTest)
#include "beats_test.moc"
