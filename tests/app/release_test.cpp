#include "app/files/encoding.h"
#include "app/files/progress_file.h"
#include "app/files/tab_store.h"
#include "app/shell/learn/course.h"
#include "tests/support/driver.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QString release = TEST_DATA "/release/";

QFileInfoList filesIn(const QString& folder, const QString& pattern = "*")
{
    return QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name);
}

void addFiles(const QFileInfoList& files)
{
    QTest::addColumn<QString>("path");
    QVERIFY(!files.empty());
    for (const QFileInfo& file : files)
        QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.fileName())) << file.filePath();
}

/// The document that the program saves after opening a file.
QByteArray savedAgain(const QString& path)
{
    const Workbench bench;
    bench.exportAs("again.nimbridge", {"--file", path});
    return bench.read("again.nimbridge");
}

QByteArrayList tabsIn(const QString& folder, const QString& pattern = "*.json")
{
    QByteArrayList tabs;
    for (const QFileInfo& file : filesIn(folder, pattern))
        tabs += contentsOf(file.filePath());
    return tabs;
}

} // namespace

// The data stands for the files that users keep and the output that their scripts read. It is never written again.
class ReleaseTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        for (const QFileInfo& file : filesIn(release + "graphs") + filesIn(TEST_DATA "/inputs"))
            m_inputs.write(file.fileName(), contentsOf(file.filePath()));
    }

    void aCommandGivesTheSameJsonAndStatus_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : tableRows("release/commands.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void aCommandGivesTheSameJsonAndStatus()
    {
        QFETCH(QStringList, row);
        if (row[0].contains("--encoding") && !hasIcu())
            QSKIP("It needs a Qt with ICU");
        const auto outcome = m_inputs.attempt(PROGRAM, row[0].split(" | "));
        // The list of games in an error grows with each new one.
        const QRegularExpression games("(?<=starts with one of: )[a-z, ]+");
        QCOMPARE(QString(outcome.out).remove(games), QString(row[2]).remove(games) + '\n');
        QCOMPARE(outcome.status, row[1].toInt());
    }

    void aDocumentIsSavedAgainByteForByte_data()
    {
        addFiles(filesIn(release + "documents") + filesIn(TEST_DATA "/format1", "*.nimbridge"));
    }

    void aDocumentIsSavedAgainByteForByte()
    {
        QFETCH(QString, path);
        QCOMPARE(savedAgain(path), contentsOf(path));
    }

    void aFigureOpensAsItsWholeDocument_data() { addFiles(filesIn(release + "figures")); }

    void aFigureOpensAsItsWholeDocument()
    {
        QFETCH(QString, path);
        QCOMPARE(savedAgain(path), contentsOf(release + "documents/" + QFileInfo(path).baseName() + ".nimbridge"));
    }

    void aTabIsStoredAgainByteForByte_data() { addFiles(filesIn(release + "tabs")); }

    void aTabIsStoredAgainByteForByte()
    {
        QFETCH(QString, path);
        const QTemporaryDir before;
        QVERIFY(QFile::copy(path, before.filePath("old.00000000.json")));
        const auto found = TabStore(before.path()).adopt(TabStore::Wanted::All);
        QCOMPARE(found.size(), 1U);
        const StoredTab& tab = found.front().tab.value();
        const QJsonDocument stored = QJsonDocument::fromJson(contentsOf(path));
        QCOMPARE(tab.path, stored["path"].toString());
        QCOMPARE(tab.source, stored["source"].toString());
        QCOMPARE(tab.isUnsaved, stored["unsaved"].toBool());

        const QTemporaryDir after;
        TabStore store(after.path());
        QVERIFY(store.write(store.newId(), tab));
        QCOMPARE(tabsIn(after.path()), QByteArrayList{contentsOf(path)});
    }

    // The store copies a bookmark without reading it, so only the window can tell whether it still names a page.
    void everyBookmarkOpensAPageThatLeavesTheSameBookmark()
    {
        const QTemporaryDir folder;
        const QByteArrayList bookmarks = tabsIn(release + "tabs", "bookmark-*");
        QCOMPARE(bookmarks.size(), 4);
        for (const QFileInfo& file : filesIn(release + "tabs", "bookmark-*"))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath("old." + file.fileName())));
        Driver user;
        user.window().restore(folder.path(), TabStore::Wanted::All);
        QTRY_COMPARE(user.window().findChild<QTabWidget*>()->count(), 1 + bookmarks.size());
        QVERIFY(user.window().close());
        QCOMPARE(tabsIn(folder.path()), bookmarks);
    }

    void progressIsReadWholeAndWrittenAgainByteForByte()
    {
        const Workbench bench;
        const QByteArray bytes = contentsOf(release + "progress.json");
        bench.write("old.json", bytes);
        const StudentRecord record = loadRecord(bench.path("old.json")).value().record;
        QCOMPARE(record.lastLesson, "09-shannon");
        QCOMPARE(record.of("03-nim").page, 3);
        QCOMPARE(record.seed, 1'999'999'999);
        QVERIFY(record.topic == topicOfKey("cut").value());

        int place = 0;
        for (const char* key : {"graphs", "mex", "nim", "sums", "subtraction", "staircase", "moore", "bridgit",
                                "classes", "short", "cut", "trees"}) {
            const Topic topic = topicOfKey(key).value();
            const StudentRecord::InTopic expected{.level = place % 4 + 1,
                                                  .next = 100 + place,
                                                  .answered = 60 + place,
                                                  .right = 30 + place,
                                                  .streak = place};
            QVERIFY2(record.of(topic) == expected, qPrintable(QString::number(place)));
            ++place;
        }
        QVERIFY(changeRecord(bench.path("new.json"), [&](StudentRecord& blank) { blank = record; }));
        QCOMPARE(bench.read("new.json"), bytes);
    }

    void everyStoredTickIsShownInTheCourse()
    {
        const StudentRecord record = loadRecord(release + "progress.json").value().record;
        const Course course = readCourse().value();
        std::size_t ticks = 0;
        for (const CourseEntry& entry : course) {
            QVERIFY2(entry.solvedIn(record) == record.of(entry.name).solved.size(), qPrintable(entry.name));
            ticks += entry.solvedIn(record);
        }
        QVERIFY(ticks >= 48);
    }

    void anExerciseOfEachKindKeepsItsKey()
    {
        const auto rows = tableRows("release/keys.tsv");
        QCOMPARE(rows.size(), 8);
        for (const QStringList& row : rows) {
            const QString text =
                "# Title\n\n## Page\n\n```exercise\nposition: " + row[1] + "\nask: " + row[0] + "\n```\n";
            const Lesson lesson = parseLesson(text.toStdString()).value();
            QCOMPARE(keyOf(lesson.pages.back().block.value()), row[2]);
        }
    }

private:
    Workbench m_inputs;
};

QTEST_MAIN(ReleaseTest)
#include "release_test.moc"
