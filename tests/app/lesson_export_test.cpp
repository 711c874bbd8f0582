#include "app/files/lesson_file.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/export/lesson_export.h"
#include "ui/text/language.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

void prepare(const Workbench& bench)
{
    bench.write("a.md", contentsOf(TEST_DATA "/awkward.md"));
    bench.write("secret.tex", "LEAKED");
    QImage photo(60, 40, QImage::Format_RGB32);
    photo.fill(Qt::red);
    photo.save(bench.path("photo.png"));
}

} // namespace

class LessonExportTest : public QObject {
    Q_OBJECT

private slots:
    void wordsStayWordsAndStudentsGetNoAnswers_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("slides") << "s.pdf" << QStringList();
        QTest::newRow("handout") << "h.pdf" << QStringList("--handout");
        QTest::newRow("handout in TeX") << "h.tex" << QStringList("--handout");
    }

    void wordsStayWordsAndStudentsGetNoAnswers()
    {
        QFETCH(QString, file);
        QFETCH(QStringList, options);
        const Workbench bench;
        prepare(bench);
        for (const bool isForStudents : {false, true}) {
            bench.exportAs(file, QStringList("a.md") + options + QStringList(isForStudents ? 1 : 0, "--hide-answers"));
            const QString pdf = file.endsWith(".tex") ? bench.compile(file) : file;
            const QString text = bench.pagesOf(pdf).join(' ').simplified();
            for (const char* own : {"A #1 {title}", "for $5 and $6.", "\\end{frame}", "$\\input{secret}$", "LABEL #2",
                                    "Play a winning move"})
                QVERIFY2(text.contains(own), qPrintable(own + (" in " + text)));
            for (const char* answer : {"NOTE-ONE with 100%", "NOTE-TWO", "Winning moves: heap 2"})
                QVERIFY2(text.contains(answer) != isForStudents, answer);
            QVERIFY(!text.contains("LEAKED") && (!isForStudents || !text.contains("HINT-ONE")));
            QVERIFY(bench.run("pdfimages", {"-list", pdf}).contains(QRegularExpression("image +60 +40")));
            QVERIFY(bench.run("pdfinfo", {pdf}).contains(options.empty() ? "960 x 540" : "(A4)"));
        }
    }

    void aFaultIsNamedAndNothingIsWritten()
    {
        const Workbench bench;
        bench.write("a.md", "# T\n## One\n## Two\n```position\nposition: nim 4 4\noutcome: first\n```");
        const auto outcome = bench.attempt(PROGRAM, {"export", "a.md", "-o", "a.pdf"});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("Line 6, column 10: Page 2: The lesson states"));
        QVERIFY(bench.attempt(PROGRAM, {"export", "a.md", "-o", "a.svg"}).err.contains(".pdf, .tex"));
        QVERIFY(bench.attempt(PROGRAM, {"export", "a.md", "--steps", "-o", "a.pdf"}).err.contains("written whole"));
        QCOMPARE(bench.files(), QStringList("a.md"));
    }

    void aLongExplanationIsCutWithANotice()
    {
        const Workbench bench;
        bench.write("a.md", "# T\n## One\n```position\nposition: take(1,2) 60\nview: states\nshow: steps\n```");
        QVERIFY(bench.attempt(PROGRAM, {"export", "a.md", "-o", "a.pdf"}).err.contains("the first 39 and the last"));
        QCOMPARE(bench.pagesOf("a.pdf").size(), 41);
        QVERIFY(bench.pagesOf("a.pdf").back().contains("The player to move loses"));
    }

    void everyBuiltInLessonExports()
    {
        for (const QString& name : builtInLessons()) {
            Budget unlimited;
            const auto sheets = sheetsOf({readLesson(pathOfBuiltIn(name)).value()}, {.isHandout = true}, unlimited);
            QVERIFY2(sheets && sheets->size() > 2, sheets ? qPrintable(name) : qPrintable(say(sheets.error())));
        }
    }

    void theLectureFitsTheStage()
    {
        for (const char* code : {"en", "ru", "zh"}) {
            const Language language(code);
            const LessonSource lecture{readLesson(pathOfBuiltIn("13-a-first-lecture")).value()};
            for (std::size_t page = 0; page < lecture.lesson.pages.size(); ++page) {
                Budget unlimited;
                QVERIFY2(captionOnSlide(slidesOf(lecture, page, 1, unlimited)->front()).parts.size() == 1,
                         lecture.lesson.pages[page].heading.c_str());
            }
        }
    }
};

QTEST_MAIN(LessonExportTest)
#include "lesson_export_test.moc"

#include <QRegularExpression>
