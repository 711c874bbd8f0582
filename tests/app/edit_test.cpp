#include "app/files/encoding.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/window_words.h"
#include "ui/picture/picture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QToolTip>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

VertexPlaces placesOf(Driver& user)
{
    return *user.page().session().document().layout.begin()->second;
}

std::optional<Grundy> shownValue(Driver& user, const std::string& name)
{
    return user.board().scene()->marks->value(user.vertex(name).subject);
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsDrawnWithTheMouseAndUndone()
    {
        Driver user("digraph{} ()");
        const QPoint a(200, 200);
        const QPoint b(400, 100);
        const QPoint c(600, 200);
        user.click(a);
        user.drag(a, b);
        user.drag(b, c);
        QCOMPARE(shownValue(user, "a"), Grundy{0});
        user.drag(a, c);
        QCOMPARE(shownValue(user, "a"), Grundy{2});
        QCOMPARE(user.pixelOf(user.vertex("a")), a);
        user.press("Tokens");
        for (const QPoint at : {a, a, b, b})
            user.click(at);
        user.click(b, Qt::ShiftModifier);
        QCOMPARE(user.position(), "digraph{a->b; b->c; a->c} a a b");

        for (int edits = 9; edits > 0; --edits)
            user.press("Undo");
        QCOMPARE(user.position(), "digraph{} ()");
        user.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(user.position(), "digraph{a} ()");
    }

    void aGameIsDrawnWithTheKeyboard()
    {
        Driver user("digraph{} ()");
        user.key(Qt::Key_V);
        user.key(Qt::Key_T);
        user.key(Qt::Key_V);
        user.key(Qt::Key_F2);
        user.answer("a");
        QCOMPARE(user.label("promptText"), "Another vertex is already named “a”.");
        user.answer("nd then");
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Space);
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Right);
        user.key(Qt::Key_Space, Qt::ShiftModifier);
        user.key(Qt::Key_C);
        QCOMPARE(user.position(), R"(digraph{a->"and then"} a)");
        const VertexPlaces before = placesOf(user);
        user.key(Qt::Key_Down, Qt::ControlModifier);
        QVERIFY(placesOf(user) == (VertexPlaces{before.front(), before.back() + Point{0, 10}}));
        user.key(Qt::Key_Delete);
        QCOMPARE(user.position(), "digraph{a} a");
    }

    void severalVerticesAreSelectedMovedCopiedAndDeleted()
    {
        Driver user("digraph{a->b->c} a");
        user.press("Edit");
        user.press("Select");
        const VertexPlaces before = placesOf(user);
        user.drag(user.pixelOf(before[VertexId(1)] - Point{45, 60}), user.pixelOf(before[VertexId(2)] + Point{45, 60}));
        user.drag(user.pixelOf(user.vertex("b")), user.pixelOf(user.vertex("b")) + QPoint(0, 70));
        const VertexPlaces moved = placesOf(user);
        QVERIFY(moved[VertexId(0)] == before[VertexId(0)] && moved[VertexId(1)].y > before[VertexId(1)].y &&
                moved[VertexId(2)].y > before[VertexId(2)].y);

        user.key(Qt::Key_C, Qt::ControlModifier);
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.position(), "digraph{a->b; b->c; d->e} a");
        user.click(Target{Subject::of(EdgeId(0))}, Qt::ShiftModifier);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.position(), "digraph{a; b->c} a");
    }

    void snappingAndTidyingAreUndoable()
    {
        Driver user("digraph{a->b->c} a");
        const VertexPlaces tidy = placesOf(user);
        user.press("Edit");
        user.press("Select");
        user.press("Snap");
        user.drag(user.pixelOf(user.vertex("b")), user.pixelOf(user.vertex("b")) + QPoint(13, 97));
        const Point dropped = placesOf(user)[VertexId(1)];
        QVERIFY(dropped.y > 0 && std::fmod(dropped.x, metrics::gridStep) == 0 &&
                std::fmod(dropped.y, metrics::gridStep) == 0);
        user.press("Tidy");
        QVERIFY(placesOf(user) == tidy);
        user.press("Undo");
        QVERIFY(placesOf(user)[VertexId(1)] == dropped);
    }

    void aBackEdgeMakesDrawsAndMovesNothing()
    {
        Driver user("digraph{a->b->c} a");
        user.press("Edit");
        const QPoint a = user.pixelOf(user.vertex("a"));
        user.drag(user.pixelOf(user.vertex("c")), a);
        QCOMPARE(user.label("headline"), "A draw");
        QCOMPARE(user.pixelOf(user.vertex("a")), a);
    }

    void deletingDuringAnAnimationAndUndoingLosesNothing()
    {
        Driver user("digraph{a->b->c; a->c; b->b} a");
        const QString start = user.position();
        user.press("Edit");
        user.page().setAnimation(std::chrono::hours(1));
        user.drag(user.pixelOf(user.vertex("c")), user.pixelOf(user.vertex("b")));
        QVERIFY(user.board().isAnimating());
        user.key(Qt::Key_Delete);
        QCOMPARE(user.position(), "digraph{a->c} a");
        // Each change is painted while the one before it is still moving.
        for (int undone = 0; undone < 2; ++undone) {
            user.board().repaint();
            user.press("Undo");
        }
        user.board().repaint();
        QCOMPARE(user.position(), start);
        for (const EdgeId edge : IdRange<EdgeId>(5))
            QCOMPARE(itemWith(user.board().picture(), {Subject::of(edge)}) != nullptr, edge.index() < 4);
    }

    void aVertexUndoneBeforeItWasShownIsNotSelected()
    {
        Driver user("digraph{a->b} a");
        user.press("Edit");
        user.board().edit(Edit::AddVertex);
        user.page().undo();
        user.settle();
        QCOMPARE(user.position(), "digraph{a->b} a");
        QVERIFY(user.board().scene()->selection.empty());
    }

    void theShannonEditorIsTheSameEditor()
    {
        Driver user("shannon{s; t} s t");
        user.press("Edit");
        for (const char* headline : {"Short wins", "Short wins"}) {
            user.drag(user.pixelOf(user.vertex("s")), user.pixelOf(user.vertex("t")));
            QCOMPARE(user.label("headline"), headline);
        }
        QCOMPARE(user.label("summary"), "Whichever side moves next");
        user.key(Qt::Key_Delete);
        QVERIFY(user.label("promptText").startsWith("A terminal cannot be deleted"));
        user.key(Qt::Key_V);
        user.key(Qt::Key_2);
        QCOMPARE(user.position(), "shannon{s--t; s--t; a} s a");
    }

    void anEdgeDrawnTwiceIsTwoEdgesToClick()
    {
        Driver user("shannon{s; t} s t");
        user.press("Edit");
        for (int edges = 0; edges < 2; ++edges)
            user.drag(user.pixelOf(user.vertex("s")), user.pixelOf(user.vertex("t")));
        user.press("Play");
        for (const EdgeId edge : IdRange<EdgeId>(2)) {
            user.click(Target{Subject::of(edge)});
            QCOMPARE(user.position(), QString("shannon{s--t; s--t} s t claimed(%1) turn(cut)").arg(edge.number()));
            user.press("Undo");
        }
    }

    // Qt takes a label or a tooltip for HTML if it looks like that.
    void labelsStayTextInTheWindow()
    {
        const QStringList names{"<b>x</b>", "50%", "a_1", "#2", "{1,3}", "<&>"};
        Driver user("digraph{\"" + names.join("\"->\"") + "\"}");
        for (const QString& name : names) {
            const QPoint pixel = user.pixelOf(user.vertex(name.toStdString()));
            QHelpEvent rest(QEvent::ToolTip, pixel, user.board().mapToGlobal(pixel));
            QApplication::sendEvent(&user.board(), &rest);
            QVERIFY(!QToolTip::text().contains(names.front()));
            QVERIFY2(wordsOf(user.window()).contains(name), qPrintable(name));
        }
        user.press("Label it");
        user.click(user.vertex("<b>x</b>"));
        QVERIFY(user.label("why").contains("<b>x</b>"));
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            QVERIFY(!widget->toolTip().contains(names.front()));
            const auto* label = qobject_cast<const QLabel*>(widget);
            QVERIFY(!label || !label->text().contains(names.front()) || label->textFormat() == Qt::PlainText);
        }
    }

    void aStudentIsToldWhichLabelIsWrong()
    {
        Driver user("digraph{a->b} a");
        user.press("Label it");
        QCOMPARE(user.label("headline"), "Who wins?");
        user.click(user.vertex("a"));
        QVERIFY(user.label("why").contains("The edge a → b leads to a P"));
        user.click(user.vertex("a"));
        user.press("Values");
        user.click(user.vertex("b"));
        user.answer("0");
        QCOMPARE(user.label("why"), "Every label is right.");
    }

    void aStateGraphIsMergedAndThenEdited()
    {
        Driver user("nim 2 2");
        user.press("State graph");
        QCOMPARE(placesOf(user).size(), 9U);
        user.press("Merge reorderings");
        QCOMPARE(placesOf(user).size(), 6U);
        user.press("Edit");
        user.key(Qt::Key_V);
        QCOMPARE(placesOf(user).size(), 7U);
        QCOMPARE(user.page().title(), "Graph game");
        user.enter("nim 100 100 100");
        user.press("State graph");
        QVERIFY(user.label("promptText").contains("1030301"));
    }

    void thePreviewSwitchesEachGuess()
    {
        Driver user;
        user.window().openFile(TEST_DATA "/inputs/header_or_edge.txt");
        user.settle();
        QCOMPARE(user.label("importSize"), "Graph game. Vertices: 3. Edges: 2.");
        QVERIFY(user.label("importNote").contains("taken as a header"));
        user.find<QComboBox>("importHeader").setCurrentText("Data");
        user.find<QComboBox>("importAs").setCurrentText("Shannon game");
        user.settle();
        QVERIFY(user.label("importNote").contains("terminals"));
        QTest::keyClicks(&user.find<QLineEdit>("importTerminals"), "1,3");
        user.settle();
        user.press("Open");
        QCOMPARE(user.position(), "shannon{3--2; 1--2; 2--3} 1 3");
    }

    void aDroppedFileCanBeGivenItsEncoding()
    {
        if (!hasIcu())
            QSKIP("It needs a Qt with ICU");
        Driver user;
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(TEST_DATA "/inputs/gbk_valid_as_utf8.txt")});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QVERIFY(QApplication::sendEvent(&user.window(), &enter) && QApplication::sendEvent(&user.window(), &drop));
        user.settle();
        user.find<QComboBox>("importEncoding").setCurrentText("GB18030");
        user.settle();
        user.press("Open");
        QCOMPARE(user.position(), "digraph{状态1->状态2} 状态1");
    }

    void pastedNotationNeedsNoPreview()
    {
        Driver user;
        QApplication::clipboard()->setText("stairs 2 1 3\n");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.position(), "stairs 2 1 3");
    }
};

QTEST_MAIN(EditTest)
#include "edit_test.moc"
