#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/export/document_json.h"
#include "ui/export/export.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

qsizetype stepsOf(const QString& text)
{
    return static_cast<qsizetype>(analysisOf(text)->explanations.front().length()) + 1;
}

} // namespace

class ExportStepsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsExportedWithItsWords()
    {
        const Workbench bench;
        const QString game = "nim 3 4 5";
        for (const char* name : {"a.pdf", "a.svg", "a.tex"})
            bench.exportAs(name, {game, "--steps"});
        const QStringList pages = bench.pagesOf("a.pdf");
        QCOMPARE(pages.size(), stepsOf(game));
        const QStringList told =
            bench.run(PROGRAM, {"explain", game}).split('\n').filter(QRegularExpression("^\\d+\\. "));
        for (qsizetype step = 0; step < told.size(); ++step)
            QVERIFY2(QString(pages[step]).remove(' ').contains(QString(told[step]).remove(' ')),
                     qPrintable(pages[step]));
        QVERIFY(pages.back().contains("heap 1: 3 → 1"));
        QCOMPARE(bench.files().filter(".svg").size(), stepsOf(game));
        QCOMPARE(bench.render("a-001.svg").size(), bench.render(numberedPath("a.svg", stepsOf(game) - 1)).size());
        QCOMPARE(bench.read("a.tex").count("\\only<"), stepsOf(game));

        for (const char* name : {"handout.pdf", "typeset.tex"})
            bench.exportAs(name, {game, "--steps", "--handout"});
        for (const QString& pdf : {QString("handout.pdf"), bench.compile("typeset.tex")}) {
            QVERIFY(bench.run("pdfinfo", {pdf}).contains("(A4)"));
            QVERIFY(bench.pagesOf(pdf).size() < pages.size() && bench.pagesOf(pdf).back().contains("Winning moves"));
        }
    }

    void aGameIsExportedMoveByMove()
    {
        const Workbench bench;
        const Document document = lessonOn("shannon{s--a; a--t; s--b; b--t; a--b} s t");
        bench.write("game.nimbridge", toJson(document));
        bench.exportAs("a.svg", {"game.nimbridge", "--game"});
        QCOMPARE(bench.files(), (QStringList{"a-001.svg", "a-002.svg", "a-003.svg", "game.nimbridge"}));
        QVERIFY(bench.textsOf("a-003.svg").join(' ').contains("Move 2: Cut deletes edge 2."));
        QCOMPARE(bench.positionIn("a-003.svg"), textOf(document.positionAfter(2)));

        // A held picture is one frame, and between two of them the vertices are seen on their way.
        bench.exportAs("a.gif", {"game.nimbridge", "--game", "--view", "contracted"});
        QImageReader gif(bench.path("a.gif"));
        int held = 0;
        int moving = 0;
        for (QImage last, frame = gif.read(); !frame.isNull(); last = std::exchange(frame, gif.read())) {
            QVERIFY(frame != last);
            ++(gif.nextImageDelay() >= 1000 ? held : moving);
        }
        QCOMPARE(held, 3);
        QVERIFY(moving >= 16);

        bench.exportAs("perfect.pdf", {"nim 1 1 1", "--game"});
        QCOMPARE(bench.pagesOf("perfect.pdf").size(), 4);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("hidden steps") << "nim 3 -o a.pdf --steps --hide-answers" << 2 << "--hide-answers";
        QTest::newRow("two runs") << "nim 3 -o a.pdf --steps --game" << 2 << "only one";
        QTest::newRow("no chart") << "bridgit 2 -o a.pdf --view chart" << 2 << "chart";
        QTest::newRow("no table") << "nim 3 -o a.pdf --view xor" << 2 << "xor";
        QTest::newRow("no contraction") << "nim 3 -o a.dot --view contracted" << 2 << "Shannon";
        QTest::newRow("chart as DOT") << "nim 3 -o a.dot --view chart" << 2 << "DOT";
        QTest::newRow("no such step") << "nim 3 -o a.pdf --step 99" << 2 << "no step 99";
        QTest::newRow("theme") << "nim 3 -o a.pdf --theme pink" << 2 << "light|dark|print";
        QTest::newRow("scale") << "nim 3 -o a.png --scale nan" << 2 << "--scale";
        QTest::newRow("huge image") << "bridgit 20 -o a.png --scale 20" << 3 << "pixels";
        QTest::newRow("huge TeX") << "bridgit 60 -o a.tikz" << 3 << "TeX";
        QTest::newRow("long game") << "take(1) 1000 -o a.pdf --game" << 3 << "300";
    }

    void refusals()
    {
        QFETCH(QString, command);
        QFETCH(QString, said);
        const Workbench bench;
        const auto outcome = bench.attempt(PROGRAM, ("export " + command).split(' '));
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(said), qPrintable(outcome.err));
        QCOMPARE(bench.files(), QStringList());
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const Workbench bench;
        for (const QString name : {"a.svg", "a.pdf", "a.png", "a.gif", "a.tex"}) {
            bench.write(name, "old");
            const auto outcome = bench.attempt(
                "sh", {"-c", "trap '' XFSZ; ulimit -f 2; exec \"$0\" export bridgit 4 -o " + name, PROGRAM});
            QCOMPARE(outcome.status, 4);
            QVERIFY2(outcome.err.contains("Cannot write"), qPrintable(outcome.err));
            QCOMPARE(bench.read(name), "old");
        }
        QCOMPARE(bench.files().size(), 5);
    }
};

QTEST_GUILESS_MAIN(ExportStepsTest)
#include "export_steps_test.moc"
