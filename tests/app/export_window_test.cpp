#include "app/files/input.h"
#include "app/shell/export/export_dialog.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/export/document_json.h"
#include "ui/widgets/common/image_preview.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QtPrintSupport/QPrintDialog>
#include <QtPrintSupport/QPrinter>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

void trigger(Driver& user, const char* action)
{
    user.window().findChild<QAction*>(action)->trigger();
    user.settle();
}

void choose(Driver& user, const char* box, const QString& text)
{
    auto& choices = user.find<QComboBox>(box);
    if (choices.findText(text) < 0 || !choices.isEnabled())
        throw std::runtime_error("cannot choose " + text.toStdString());
    choices.setCurrentText(text);
    user.settle();
}

void toggle(Driver& user, const char* box)
{
    QTest::keyClick(&user.find<QCheckBox>(box), Qt::Key_Space);
    user.settle();
}

void saveAs(Driver& user, const QString& button, const QString& path)
{
    user.press(button);
    auto& name = user.find<QLineEdit>("fileNameEdit");
    name.setText(path);
    static_cast<QDialog*>(name.window())->accept();
    user.settle();
}

void returnToWindow(Driver& user)
{
    user.window().activateWindow();
    waitFor([&] { return user.window().isActiveWindow(); });
}

QImage previewOf(Driver& user)
{
    return user.find<ImagePreview>("exportPreview").image();
}

} // namespace

class ExportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void thePreviewFollowsEveryChoice()
    {
        Driver user("nim 3 4 5");
        user.press("Export…");
        QList<QImage> seen{previewOf(user)};
        const auto isNew = [&] {
            seen += previewOf(user);
            return !seen.back().isNull() && seen.count(seen.back()) == 1;
        };
        toggle(user, "exportAnswers");
        QVERIFY(isNew());
        QCOMPARE(seen.back().size(), seen.front().size());
        toggle(user, "exportAnswers");
        for (const char* option : {"exportLegend", "exportTransparent"}) {
            toggle(user, option);
            QVERIFY2(isNew(), option);
        }
        for (const auto& [box, text] : {std::pair{"exportTheme", "Dark"},
                                        {"exportTheme", "Print, in grey"},
                                        {"exportView", "Chart"},
                                        {"exportView", "Xor table"},
                                        {"exportView", "State graph"},
                                        {"exportView", "Board"}}) {
            choose(user, box, text);
            QVERIFY2(isNew() || text == QByteArray("Board"), text);
        }
        choose(user, "exportRun", "Every step of the explanation");
        QVERIFY(isNew());
        user.find<QSlider>("exportPage").setValue(2);
        user.settle();
        QVERIFY(isNew());
        choose(user, "exportFormat", "DOT graph");
        choose(user, "exportView", "Chart");
        QVERIFY(user.label("exportNote").startsWith("DOT holds graphs"));
        QVERIFY(!user.find<QPushButton>("exportSave").isEnabled());
    }

    void theFileHasTheSizeThatTheDialogPromised()
    {
        const Workbench bench;
        Driver user("stairs 2 1 3");
        user.press("Export…");
        choose(user, "exportFormat", "PNG image");
        user.find<QSpinBox>("exportSize").setValue(150);
        user.settle();
        const QString promise = user.label("exportNote");
        saveAs(user, "Save…", bench.path("stairs v1.2"));
        const QImage image = bench.render("stairs v1.2.png");
        QCOMPARE(promise, QString("%1 × %2 pixels").arg(image.width()).arg(image.height()));
    }

    void aFailedWriteKeepsTheDialogOpen()
    {
        const Workbench bench;
        QVERIFY(QDir(bench.path("")).mkdir("steps-002.svg"));
        Driver user("nim 3 4");
        user.press("Export…");
        choose(user, "exportRun", "Every step of the explanation");
        saveAs(user, "Save…", bench.path("steps"));
        QVERIFY(user.label("exportNote").startsWith("Cannot write"));
        QVERIFY(user.find<QPushButton>("exportSave").isEnabled());

        bench.write("steps-001.svg", "mine");
        saveAs(user, "Save…", bench.path("steps"));
        user.press("&No");
        QCOMPARE(bench.read("steps-001.svg"), "mine");
    }

    void whatIsHiddenOnScreenIsNotCopied()
    {
        Driver user("nim 3 4 5");
        const auto copied = [&] {
            trigger(user, "copyImage");
            return QGuiApplication::clipboard()->mimeData()->data("image/svg+xml");
        };
        QVERIFY(copied().contains("take these to win"));
        QVERIFY(QGuiApplication::clipboard()->image().width() > 600);
        trigger(user, "hideAnswers");
        QVERIFY(copied().contains("sg(3) = ?") && !copied().contains("win"));

        user.press("Export…");
        QVERIFY(!user.find<QCheckBox>("exportAnswers").isChecked());
        choose(user, "exportFormat", "TikZ picture, to input");
        user.press("Copy");
        QCOMPARE(textOf(readContents(QGuiApplication::clipboard()->text().toUtf8(), {})->position), "nim 3 4 5");
    }

    void aCopiedImageIsPastedAsItsPosition()
    {
        Driver user("stairs 2 1 3");
        trigger(user, "copyImage");
        user.enter("nim 1");
        trigger(user, "paste");
        QCOMPARE(user.position(), "stairs 2 1 3");
    }

    void aTableOfValuesExportsItsChart()
    {
        const Workbench bench;
        Driver user;
        trigger(user, "newTable");
        trigger(user, "export");
        saveAs(user, "Save…", bench.path("chart"));
        QVERIFY(bench.textsOf("chart.svg").join(' ').contains("take(2..4) n: period 6"));
    }

    void theBoardIsPrinted()
    {
        const Workbench bench;
        Driver user("stairs 2 1 3");
        trigger(user, "print");
        auto* dialog = user.window().findChild<QPrintDialog*>();
        dialog->printer()->setOutputFileName(bench.path("paper.pdf"));
        dialog->QDialog::accept();
        user.settle();
        QCOMPARE(bench.pagesOf("paper.pdf").size(), 1);
        QVERIFY(bench.pagesOf("paper.pdf").front().contains("step 3"));
        QVERIFY(bench.render("paper.pdf").allGray());
    }

    void aProblemSheet()
    {
        const Workbench bench;
        Driver teacher;
        trigger(teacher, "worksheet");
        teacher.find<QPlainTextEdit>("sheetFamilies").setPlainText("digraph\nnim a b c");
        teacher.find<QLineEdit>("sheetMost").setText("2");
        teacher.find<QSpinBox>("sheetCount").setValue(99);
        waitFor([&] { return teacher.label("sheetNote").startsWith("More problems were asked for"); });
        teacher.find<QLineEdit>("sheetMost").setText("7");
        teacher.find<QSpinBox>("sheetCount").setValue(25);
        teacher.find<QLineEdit>("sheetSeed").setText("42");
        choose(teacher, "sheetFormat", "LaTeX document");
        waitFor([&] { return teacher.find<QPushButton>("sheetSave").isEnabled(); });
        saveAs(teacher, "Save with the key…", bench.path("week3"));
        const QString key = bench.pagesOf(bench.compile("week3-key.tex")).join(' ');
        QCOMPARE(key.count("Winning moves:") + key.count("There is no winning move."), 25);

        // The command that the dialog shows makes the same files.
        bench.run(PROGRAM, QProcess::splitCommand(teacher.find<QLineEdit>("sheetCommand").text()).sliced(1));
        QCOMPARE(bench.read("sheet.tex"), bench.read("week3.tex"));
        QCOMPARE(bench.read("sheet-key.tex"), bench.read("week3-key.tex"));

        teacher.find<QSpinBox>("sheetProblem").setValue(3);
        teacher.press("Open in a tab");
        returnToWindow(teacher);
        trigger(teacher, "editGraph");
        teacher.press("Select");
        const QPoint from = teacher.pixelOf(teacher.vertex("b"));
        teacher.drag(from, from + QPoint(10, -40));
        teacher.click(teacher.vertex("b"));
        teacher.key(Qt::Key_F2);
        teacher.answer("$v_1$");
        const Document adjusted = teacher.page().session().document();

        teacher.press("Export…");
        choose(teacher, "exportFormat", "TikZ picture, to input");
        choose(teacher, "exportTheme", "Print, in grey");
        toggle(teacher, "exportAnswers");
        saveAs(teacher, "Save…", bench.path("problem3"));
        QVERIFY(bench.read("problem3.tikz").contains("{$v_1$}"));
        QVERIFY(!bench.read("problem3.tikz").contains("nb strong text"));
        bench.write("exam.tex",
                    "\\documentclass{article}\\usepackage{tikz}\\begin{document}\\input{problem3.tikz}\\end{document}");
        const QImage page = bench.render("exam.tex");
        QVERIFY(page.allGray() && inkOf(page).width() > 200);

        // A year later.
        returnToWindow(teacher);
        teacher.window().openFile(bench.path("problem3.tikz"));
        teacher.settle();
        QVERIFY(teacher.page().session().document().start != adjusted.start);
        QCOMPARE(toJson(teacher.page().session().document()), toJson(adjusted));
        teacher.click(teacher.vertex("$v_1$"));
        QVERIFY(!teacher.page().session().document().plies.empty());
    }
};

QTEST_MAIN(ExportWindowTest)
#include "export_window_test.moc"
