#include "tests/support/helpers.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using nimbridge::test::contentsOf;

namespace {

struct Run {
    int status;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs the real program with no display, in the plainest locale.
Run run(const QStringList& arguments, const QByteArray& input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", "C");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(PROGRAM, arguments);
    program.write(input);
    program.closeWriteChannel();
    const bool ended = program.waitForFinished() && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
}

QJsonObject parsed(const char* json)
{
    return QJsonDocument::fromJson(json).object();
}

/// The text elements of an SVG file, or nothing if it is not well formed.
QStringList textsIn(const QString& path)
{
    QStringList texts;
    QXmlStreamReader xml(contentsOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts += xml.readElementText();
    }
    return xml.hasError() ? QStringList() : texts;
}

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void impartialJsonHasItsFixedShape()
    {
        QCOMPARE(
            run({"solve", "nim", "3", "4", "5", "--json"}).json(),
            parsed(
                R"({"position": "nim 3 4 5", "outcome": "first", "grundy": 2, "grundy_exists": true, "more_moves": false,
                            "winning_moves": [{"changes": [{"part": 1, "from": [3], "to": [1]}], "to": "nim 1 4 5"}]})"));
        QCOMPARE(
            run({"solve", "--json", "digraph{必败->Ёж; c->c} c"}).json(),
            parsed(
                R"({"position": "digraph{必败->Ёж; c->c} c", "outcome": "draw", "grundy": null, "grundy_exists": false, "more_moves": false,
                            "winning_moves": [], "edges": 2, "vertices": [{"name": "必败", "outcome": "first", "grundy": 1},
                            {"name": "Ёж", "outcome": "second", "grundy": 0}, {"name": "c", "outcome": "draw", "grundy": null}]})"));
        QVERIFY(run({"solve", "--json", "999999999999999999"}).out.contains(R"("grundy":999999999999999999)"));
    }

    void shannonJsonHasItsFixedShape()
    {
        QCOMPARE(run({"solve", "--json", "shannon{s--a; a--t} s t", "--moves", "1"}).json(),
                 parsed(R"({"position": "shannon{s--a; a--t} s t", "outcome": "cut", "winner": "cut", "edges": 2,
                            "short": {"winning_edges": [], "more_moves": false, "certificate": null},
                            "cut": {"winning_edges": [1], "more_moves": true, "certificate": {"a": [2], "b": [1]}}})"));
    }

    void movesAreLimitedAndLongPositionsNotRepeated()
    {
        const QString heaps = QString("1 ").repeated(5001);
        const QJsonObject answer = run({"solve", "--json", "-"}, heaps.toUtf8()).json();
        QCOMPARE(answer["winning_moves"].toArray().size(), 100);
        QVERIFY(answer["more_moves"].toBool() && !answer["winning_moves"].toArray().first().toObject().contains("to"));
        QCOMPARE(run({"solve", "--json", "--moves", "all", heaps}).json()["winning_moves"].toArray().size(), 5001);
    }

    void jsonEscapesNames()
    {
        const QString name = "a\t\x01/\u00e9 \\n";
        const QJsonObject answer =
            run({"solve", "--json", "-"}, "digraph{\"" + name.toUtf8() + "\" -> \"\\\"\"}").json();
        QCOMPARE(answer["vertices"][0]["name"].toString(), name);
        QCOMPARE(answer["vertices"][1]["name"].toString(), QString('"'));
    }

    void exitStatuses_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("bad notation") << QStringList{"solve", "nim", "3", "x"} << 2 << "column 7";
        QTest::newRow("unknown game") << QStringList{"explain", "nimm 3"} << 2 << "not a known game";
        QTest::newRow("no input") << QStringList{"solve"} << 2 << "Give a position";
        QTest::newRow("unknown option") << QStringList{"solve", "3", "--fast"} << 2 << "--fast";
        QTest::newRow("bad value") << QStringList{"solve", "3", "--moves", "some"} << 2 << "N|all";
        QTest::newRow("fault in a rule") << QStringList{"solve", "take(if n/(k-1)) 3"} << 2 << "n = 1, k = 1";
        QTest::newRow("limit") << QStringList{"solve", "bridgit 3000"} << 3 << "5000000";
        QTest::newRow("time") << QStringList{"solve", "take(squares) 10^7", "--seconds", "0"} << 3 << "unknown";
        QTest::newRow("no file") << QStringList{"solve", "my game.dot"} << 4 << "no file";
        QTest::newRow("forced file") << QStringList{"solve", "--file", "3"} << 4 << "no file";
        QTest::newRow("no folder") << QStringList{"export", "3", "-o", "/no/such/folder.svg"} << 4 << "Cannot write";
        QTest::newRow("no format") << QStringList{"export", "3", "-o", "x.bmp"} << 2 << ".svg, .pdf, .png";
        QTest::newRow("large state graph")
            << QStringList{"export", "100 100 100", "--view", "graph", "-o", "x.svg"} << 3 << "1030301";
#ifndef Q_OS_WIN
        QTest::newRow("no display") << QStringList{"nim", "3"} << 2 << "nimbridge solve";
#endif
    }

    void exitStatuses()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, said);
        const Run result = run(arguments);
        QTEST(result.status, "status");
        QVERIFY2(result.err.contains(said), qPrintable(result.err));
    }

    void jsonIsTheSameInEveryLanguage()
    {
        const Run english = run({"solve", "--json", "nim x"});
        QCOMPARE(
            english.json(),
            parsed(
                R"({"error": {"status": 2, "message": "Expected a number but found “x”.", "line": 1, "column": 5}})"));
        for (const char* language : {"ru", "zh"}) {
            const Run other = run({"--lang", language, "solve", "--json", "nim x"});
            QCOMPARE(other.out, english.out);
            QVERIFY(other.err != english.err);
        }
    }

    void aSearchCutShortIsUnknown()
    {
        const QJsonObject answer = run({"solve", "--json", "take(squares) 10^7", "--seconds", "0"}).json();
        QVERIFY(answer["outcome"] == "unknown" && answer["grundy"].isNull() && answer["grundy_exists"] == true);
    }

    void aBatchGoesOnPastBadLines()
    {
        const QByteArray lines = "nim 1 1\r\n\r\nnim x\r\ntake(squares) 10^12\r\nbridgit 2";
        const Run result = run({"solve", "--batch", "--json"}, lines);
        const QStringList answers = result.out.trimmed().split('\n');
        QCOMPARE(result.status, 2);
        QCOMPARE(answers.size(), 4);
        QVERIFY(answers[0].contains("second") && answers[1].contains(R"("line":3)") && answers[2].contains("unknown") &&
                answers[3].contains("short"));
        QCOMPARE(run({"solve", "--batch"}, lines).out.count('\n'), 4);
        QCOMPARE(run({"solve", "--batch"}, "take(squares) 10^12\n1").status, 3);
    }

    void guessesTakeOneLineOfStandardError()
    {
        const Run result = run({"solve", "-", "--json"}, "3 2\n1 2\n2 3\n");
        QCOMPARE(result.json()["outcome"], "second");
        QVERIFY(result.err.count('\n') == 1 && result.err.contains("header"));
    }

    void explainGivesTheStepsAndThenTheVerdict()
    {
        const QString text = run({"explain", "digraph{a->b->c; a->c} a"}).out;
        QVERIFY(text.contains("4. From a you can move to b, c, with the values 1, 0. The least number missing is 2."));
        QVERIFY(text.indexOf("The player to move wins") > text.indexOf("4. From a"));
    }

    void tablesHaveTheirFixedShape()
    {
        QCOMPARE(run({"table", "take(1,3,4)", "--to", "7", "--json"}).json(),
                 parsed(R"({"family": "take(1,3,4) n", "from": 0, "to": 7, "values": [0, 1, 0, 1, 2, 3, 2, 0],
                            "period": {"start": 0, "length": 7, "step": 0, "proved": true}})"));
        QCOMPARE(
            run({"table", "take(1..b) n", "--to", "2", "--json"}).json(),
            parsed(
                R"({"family": "take(1..b) n", "from": 0, "to": 2, "values": [[null, null, null], [0, 1, 0], [0, 1, 2]], "period": null})"));
        QCOMPARE(run({"table", "nim", "--from", "10^18", "--to", "1e18", "--csv"}).out,
                 "n,sg\n1000000000000000000,1000000000000000000\n");
        QCOMPARE(run({"table", "nim", "--to", "10^9"}).status, 3);
    }

    void checksHaveTheirFixedShape()
    {
        const Run refuted = run({"check", "stairs a b", "--to", "5", "--loses-if", "b == 0", "--json"});
        QCOMPARE(refuted.status, 1);
        QCOMPARE(
            refuted.json(),
            parsed(
                R"({"holds": false, "checked": 2, "counterexample": {"position": "stairs 0 1", "letters": {"a": 0, "b": 1}}})"));
        const Run confirmed = run({"check", "take(l..r) n", "--to", "12", "--grundy", "n % (l+r) / l", "--json"});
        QCOMPARE(confirmed.status, 0);
        QCOMPARE(confirmed.json(), parsed(R"({"holds": true, "checked": 1014, "counterexample": null})"));
    }

    void everyBoardExports_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("text");
        QTest::newRow("heaps") << QStringList{"take(1,3,4) 5"} << "sg(5) = 3";
        QTest::newRow("chart") << QStringList{"take(1,3,4) 5", "--view", "chart"}
                               << "take(1,3,4) n: period 7 from heap 0, proved";
        QTest::newRow("state graph") << QStringList{"nim 1 2 3", "--view", "graph"} << "0,2,1";
        QTest::newRow("stairs") << QStringList{"stairs 2 1 3"} << "step 3";
        QTest::newRow("markup in a label") << QStringList{"digraph{\"</text><&>\"->\"50%\x01\"}"} << "</text><&>";
        QTest::newRow("bridgit") << QStringList{"bridgit 3"} << "13";
        QTest::newRow("contracted") << QStringList{"shannon{s--one--two--t; s--t} s t claimed(2)", "--view",
                                                   "contracted", "--no-legend"}
                                    << "one, two";
    }

    void everyBoardExports()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, text);
        const QTemporaryDir folder;
        for (const char* name : {"a.svg", "b.svg", "a.png"})
            QCOMPARE(run(QStringList{"export", "-o", folder.filePath(name)} + arguments).status, 0);
        QVERIFY(textsIn(folder.filePath("a.svg")).contains(text));
        QCOMPARE(contentsOf(folder.filePath("a.svg")), contentsOf(folder.filePath("b.svg")));

        // Something is drawn, and nothing touches the border.
        const QImage image(folder.filePath("a.png"));
        QRect inked;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                inked |= image.pixel(x, y) == image.pixel(0, 0) ? QRect() : QRect(x, y, 1, 1);
        }
        QVERIFY(inked.width() > image.width() / 2 && image.rect().adjusted(8, 8, -8, -8).contains(inked));
    }
};

QTEST_GUILESS_MAIN(CommandTest)
#include "command_test.moc"
