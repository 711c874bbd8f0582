#include "core/teach/practice.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/export/papers_json.h"
#include "ui/text/words.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

QStringList problemsOf(const WorksheetRequest& request)
{
    Budget unlimited;
    QStringList texts;
    for (const AnalysisPtr& problem : makeProblems(request, unlimited).value_or(std::vector<AnalysisPtr>()))
        texts += toQString(problem->position().text());
    return texts;
}

QStringList problemsIn(const QByteArray& file)
{
    Budget unlimited;
    const Worksheet set = papersFromJson(file, unlimited).value();
    QStringList texts;
    for (const ExportSource& problem : set.problems)
        texts += textOf(problem.document.start);
    return texts;
}

} // namespace

class PapersTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstPaperIsTheOldSheetAndTheRestDiffer()
    {
        WorksheetRequest request{{"nim a b c", "stairs a b c"}, 9, 5, 7};
        const QStringList old = problemsOf(request);
        request.variants = 20;
        QStringList all = problemsOf(request);
        QCOMPARE(all.first(5), old);
        for (qsizetype index = 0; index < all.size(); ++index)
            QCOMPARE(all[index].startsWith("nim"), index % 5 % 2 == 0);
        QCOMPARE(all.removeDuplicates(), 0);
        QCOMPARE(all.size(), 100);
    }

    void papersShareProblemsOnlyWhenTheyMust()
    {
        const QStringList all =
            problemsOf({.families = {"take(1,2) n", "bridgit 2"}, .most = 6, .count = 4, .variants = 3});
        QCOMPARE(all.count("bridgit 2"), 3);
        QCOMPARE(all.first(8).removeDuplicates(), 1);
        QCOMPARE(all.last(4).removeDuplicates(), 0);
    }

    void aHigherLevelIsHarderAndStillHasBothOutcomes()
    {
        Number easier = 0;
        for (int level = 1; level <= hardestLevel; ++level) {
            Budget unlimited;
            std::vector<Number> won;
            for (const QString& text :
                 problemsOf({.families = {"nim a b c"}, .most = 30, .count = 40, .level = level})) {
                if (const AnalysisPtr analysis = analysisOf(text); analysis->outcome == Outcome::Win)
                    won.push_back(hardnessOf(analysis, 200, unlimited).value());
            }
            QVERIFY(won.size() > 25);
            QVERIFY(std::exchange(easier, std::ranges::min(won)) < std::ranges::min(won));
        }
    }

    void eachPaperStartsAPageAndThereIsOneKey()
    {
        const Workbench bench;
        for (const QString ending : {".pdf", ".tex"}) {
            bench.run(PROGRAM, {"worksheet", "nim a b", "--to", "9", "--count", "2", "--seed", "1", "--variants", "3",
                                "--level", "2", "--title", "Quiz #1: 50%", "-o", "s" + ending, "--key", "k" + ending});
            const QStringList pages = bench.pagesOf(ending == ".tex" ? bench.compile("s.tex") : "s.pdf");
            const QString key = bench.pagesOf(ending == ".tex" ? bench.compile("k.tex") : "k.pdf").join(' ');
            QCOMPARE(pages.size(), 3);
            for (int paper = 0; paper < 3; ++paper) {
                const QString number = "Paper " + QString::number(paper + 1);
                QVERIFY(pages[paper].contains("Quiz #1: 50%") && pages[paper].contains("Name:") &&
                        pages[paper].contains(number));
                QVERIFY(!pages[paper].contains("seed") && key.contains(number));
            }
        }
        for (const char* option : {"--variants=0", "--variants=9999", "--level=5"})
            QCOMPARE(bench
                         .attempt(PROGRAM, {"worksheet", "nim a b", "--to", "9", "--count", "2", "--seed", "1", "-o",
                                            "t.pdf", option})
                         .status,
                     2);
    }

    void aSetIsAdjustedSavedAndReopened()
    {
        const Workbench bench;
        Driver user("chomp 3 2");
        const auto make = [&] {
            waitFor([&] { return user.find<QPushButton>("sheetSave").isEnabled(); });
            user.settle();
        };
        const auto saveAs = [&](const QString& name) {
            user.press("Save the set…");
            user.nameFile(bench.path(name));
            waitFor([&] { return bench.files().contains(name + ".papers"); });
            return bench.read(name + ".papers");
        };
        user.choose("worksheet");
        user.find<QPlainTextEdit>("sheetFamilies").setPlainText("nim a b c");
        user.find<QSpinBox>("sheetCount").setValue(3);
        user.find<QSpinBox>("sheetVariants").setValue(2);
        make();
        QStringList expected = problemsIn(saveAs("drawn"));
        user.press("Draw again");
        user.find<QSpinBox>("sheetVariant").setValue(2);
        user.press("Take from the tab");
        const QStringList adjusted = problemsIn(saveAs("adjusted"));
        QVERIFY(!expected.contains(adjusted[0]));
        expected[0] = adjusted[0];
        expected[3] = "chomp 3 2";
        QCOMPARE(adjusted, expected);
        user.press("Start afresh");
        user.find<QSpinBox>("sheetCount").setValue(9);
        user.press("Close");
        user.window().openFile(bench.path("adjusted.papers"));
        make();
        QCOMPARE(user.find<QSpinBox>("sheetCount").value(), 3);
        QCOMPARE(saveAs("again"), bench.read("adjusted.papers"));
        Budget unlimited;
        QVERIFY(
            say(papersFromJson(bench.read("again.papers").replace("\"count\": 3", "\"count\": 4"), unlimited).error())
                .contains("“problems”"));
    }
};

QTEST_MAIN(PapersTest)
#include "papers_test.moc"
