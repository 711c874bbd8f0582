#include "core/teach/practice.h"
#include "core/teach/worksheet.h"

#include <QFile>
#include <QTest>

#include <map>

using namespace nimbridge;

namespace {

const std::map<QString, Ask> asks{{"winner", Ask::Winner}, {"value", Ask::Value},   {"count", Ask::Count},
                                  {"move", Ask::Move},     {"labels", Ask::Labels}, {"values", Ask::Values},
                                  {"class", Ask::Class},   {"beat", Ask::Beat}};

/// Gives the test each line of a table, named by its first few columns. It needs no library but core.
void addRows(const QString& table, qsizetype namingColumns)
{
    QTest::addColumn<QStringList>("row");
    QFile file(TEST_DATA "/release/" + table);
    QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts).sliced(1)) {
        const QStringList row = line.split('\t');
        QTest::newRow(qPrintable(row.first(namingColumns).join(", "))) << row;
    }
}

} // namespace

// Teachers have handed out these sheets, and students resume at these exercises. The tables are never written again.
class SeedsTest : public QObject {
    Q_OBJECT
private slots:
    void aSeedGivesTheWorksheetThatItGaveInTheRelease_data() { addRows("worksheets.tsv", 5); }

    void aSeedGivesTheWorksheetThatItGaveInTheRelease()
    {
        QFETCH(QStringList, row);
        WorksheetRequest request{.most = row[1].toLongLong(),
                                 .count = row[2].toUInt(),
                                 .seed = row[3].toULongLong(),
                                 .outcome = row[4] == "-" ? std::string() : row[4].toStdString()};
        for (const QString& family : row[0].split(" | "))
            request.families.push_back(family.toStdString());
        Budget unlimited;
        const auto problems = makeProblems(request, unlimited);
        QVERIFY(problems);
        QStringList positions;
        for (const AnalysisPtr& problem : *problems)
            positions += QString::fromStdString(problem->position().text());
        QCOMPARE(positions, row.sliced(5));
    }

    void aSeedGivesTheExerciseThatItGaveInTheRelease_data() { addRows("practice.tsv", 5); }

    void aSeedGivesTheExerciseThatItGaveInTheRelease()
    {
        QFETCH(QStringList, row);
        const Topic topic = topicOfKey(row[0].toStdString()).value();
        const std::uint64_t student = row[2].toULongLong();
        const std::uint64_t number = row[3].toULongLong();
        const Ask ask = asks.at(row[4]);
        const std::vector<Ask> round = practiceTopics()[topic].asks;
        QVERIFY(round[number % round.size()] == ask);
        Budget unlimited;
        const auto exercise = practiceExercise(topic, row[1].toInt(), ask, student << 32 | number, unlimited);
        QVERIFY(exercise);
        QVERIFY(exercise->ask() == ask);
        QCOMPARE(QString::fromStdString(exercise->position()->text()), row[5]);
    }
};

QTEST_GUILESS_MAIN(SeedsTest)
#include "seeds_test.moc"
