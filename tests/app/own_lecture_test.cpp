#include "app/shell/author/lesson_editor.h"
#include "tests/support/helpers.h"
#include "tests/support/student.h"
#include "tests/support/workbench.h"
#include "ui/widgets/panels/caption_band.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Target edge(std::size_t number)
{
    return {Subject::of(EdgeId(number - 1))};
}

} // namespace

/// A lecture is made, given and exported with no other program. Each step goes on from the last.
class OwnLectureTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleAndADefinition()
    {
        m_user.find<QPushButton>("newLessonCard").click();
        m_user.settle();
        write("Switching games", "Lecture");
        for (const char* line : {"a", "- b", "- c"}) {
            QTest::keyClick(&m_user.find<QPlainTextEdit>("pageText"), Qt::Key_End);
            QTest::keyClick(&m_user.find<QPlainTextEdit>("pageText"), Qt::Key_Return);
            QTest::keyClicks(&m_user.find<QPlainTextEdit>("pageText"), line);
        }
        QCOMPARE(editor().draft().page().text, "Lecture\n\na\n\n- b\n- c");
        m_user.find<QPlainTextEdit>("pageText").setPlainText("Lecture 7");
        m_user.press("Text alone");
        write("Values", "Let $g(x) = \\frac{1}{2}$.\n\nThen more.");
        m_user.press("One paragraph for each press");
        m_user.find<QPlainTextEdit>("pageNotes").setPlainText("PRIVATE");
        QCOMPARE(editor().title(), "Switching games");
    }

    void aDrawnGraph()
    {
        m_user.press("Empty graph");
        write("My graph", "Drawn by hand");
        const QPoint middle = m_user.board().rect().center();
        for (const int x : {-150, 150})
            m_user.click(middle + QPoint(x, 0));
        m_user.drag(m_user.pixelOf(m_user.vertex("a")), m_user.pixelOf(m_user.vertex("b")));
        QVERIFY(editor().draft().page().source.find("a->b") != std::string::npos);
        m_user.trigger("undo");
        QVERIFY(!m_user.position().contains("->") && m_user.page().tool() == Tool::Draw);
        m_user.trigger("redo");
        m_places = *m_user.page().session().document().layout.at({});
    }

    void theLemmaWithOwnTrees()
    {
        m_user.press("Bridg-it");
        write("The lemma", "If $A$ breaks, $B$ mends it.");
        m_user.enter("shannon{s--a; s--b; s--c; a--b; b--c; a--t; b--t; c--t} s t");
        for (const char* button :
             {"Board", "Let Cut start", "To play", "Its reply waits for the next press", "Mark", "Tree A"})
            m_user.press(button);
        for (const std::size_t number : {1, 4, 5, 8})
            m_user.click(edge(number));
        QCOMPARE(m_user.label("toolHint"), "Tree B does not join the terminals.");
        m_user.press("Tree B");
        for (const std::size_t number : {2, 3, 6, 7})
            m_user.click(edge(number));
        QVERIFY(m_user.label("toolHint").startsWith("These trees win"));
        m_user.press("Arrow");
        m_user.drag(m_user.pixelOf(m_user.vertex("s")), m_user.pixelOf(edge(8)));
        QCOMPARE(editor().draft().page().block->document.annotations.size(), 9);
    }

    void aStepAnExerciseAndAGameFromAnotherTab()
    {
        m_user.press("Staircase");
        write("One step", "Look here");
        for (const char* button : {"Explain", "Next", "Next", "The clicker goes on through the steps"})
            m_user.press(button);
        m_user.press("Heaps");
        write("Your turn", "Think first");
        m_user.press("As an exercise");
        m_user.choose("pageAsk", 1);
        m_user.window().openTyped("take(1..3) 9");
        m_user.settle();
        m_user.press("Add to lesson");
        write("Nine", "The class plays");
        m_user.press("To play");
        m_user.press("A title");
        write("The end", "Thank you");
    }

    void itIsReorderedSavedAndReopened()
    {
        auto& list = m_user.find<PageList>("pageList");
        list.setCurrentRow(6);
        const QPoint from = list.visualItemRect(list.item(6)).center();
        const QPoint to = list.visualItemRect(list.item(5)).center();
        QWindow* window = m_user.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, list.viewport()->mapTo(&m_user.window(), from));
        QTest::mouseMove(window, list.viewport()->mapTo(&m_user.window(), to));
        QTest::mouseRelease(window, Qt::LeftButton, {}, list.viewport()->mapTo(&m_user.window(), to));
        m_user.press("Save");
        m_user.nameFile(m_bench.path("mine"));
        waitFor([this] { return !editor().file().isEmpty(); });
        m_saved = m_bench.read("mine.md");
        m_user.trigger("closeTab");
        m_user.open(m_bench.path("mine.md"));
        m_user.press("Edit the lesson");
        QStringList headings;
        for (const Lesson::Page& page : editor().draft().lesson().pages)
            headings += QString::fromStdString(page.heading);
        QCOMPARE(headings, QStringList({"Switching games", "Values", "My graph", "The lemma", "One step", "Nine",
                                        "Your turn", "The end"}));
    }

    void everyWordReachesTheProjector()
    {

        m_user.press("Present");
        QCOMPARE(onStage(), "Switching games: Lecture 7");
        QCOMPARE(next(), "Values: ");
        QCOMPARE(next(), "Values: Let g(x) = 1/2.");
        QCOMPARE(next(), "Values: Let g(x) = 1/2.\nThen more.");
        QCOMPARE(next(), "My graph: Drawn by hand");
        for (const VertexId vertex : m_places.ids())
            QVERIFY(((*m_user.board().scene()->document.layout.at({}))[vertex] - m_places[vertex]).length() < 1);
        QVERIFY(next().startsWith("The lemma: If A breaks, B mends it."));
        m_user.click(edge(1));
        QVERIFY(m_user.page().session().isReplyHeld() &&
                m_user.board().scene()->marks->has(edge(4).subject, Trait::FirstSet));
        next();
        QVERIFY(m_user.position().contains(QRegularExpression(R"(claimed\([23]\))")));
        m_user.key(Qt::Key_K);
        m_user.click(edge(5));
        QCOMPARE(m_user.board().scene()->document.annotations.size(), 10);
        m_user.key(Qt::Key_Home);
        QVERIFY(!m_user.position().contains("claimed"));
        QVERIFY(next().startsWith("One step: Look here") && m_user.page().view().reveal.step == 2U);
        QVERIFY(next().startsWith("Nine: The class plays"));
        QVERIFY(next().startsWith("Your turn: Think first"));
        QCOMPARE(m_user.find<CaptionBand>("caption").lead(), "Play a winning move on the board.");
        for (int press = 0; press < 10 && m_user.find<CaptionBand>("caption").lead() != "The answer"; ++press)
            QVERIFY(next().startsWith("Your turn"));
        QCOMPARE(next(), "The end: Thank you");
        m_user.key(Qt::Key_Escape);
        QVERIFY(m_user.sees("pageList") && m_user.find<PageList>("pageList").height() > 300);
        QCOMPARE(std::get<QByteArray>(*editor().contents()), m_saved);
    }

    void slidesAndAHandoutAreExported()
    {
        m_user.press("Export…");
        for (const QString name : {"slides.pdf", "handout.pdf"}) {
            m_user.press("Save…");
            m_user.nameFile(m_bench.path(name));
            waitFor([&] { return m_bench.files().contains(name); });
            const QString text = m_bench.pagesOf(name).join(' ');
            QVERIFY(text.contains("Drawn by hand") && text.contains("Thank you"));
            QVERIFY(!text.contains("PRIVATE"));
            m_user.find<QComboBox>("lessonKind").setCurrentIndex(2);
            m_user.find<QAbstractButton>("lessonForStudents").setChecked(true);
            m_user.settle();
        }
    }

private:
    LessonEditor& editor() { return dynamic_cast<LessonEditor&>(m_user.window().currentTab()); }

    void write(const QString& heading, const QString& text)
    {
        QTest::keyClicks(QApplication::focusWidget(), heading);
        m_user.find<QPlainTextEdit>("pageText").setPlainText(text);
        m_user.settle();
    }

    QString onStage()
    {
        return m_user.find<CaptionBand>("caption").headline() + ": " + m_user.find<CaptionBand>("caption").text();
    }

    QString next()
    {
        m_user.key(Qt::Key_PageDown);
        return onStage();
    }

    Workbench m_bench;
    Student m_user;
    VertexPlaces m_places;
    QByteArray m_saved;
};

QTEST_MAIN(OwnLectureTest)
#include "own_lecture_test.moc"

#include <QApplication>
#include <QRegularExpression>
