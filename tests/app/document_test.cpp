#include "app/files/disk.h"
#include "app/files/input.h"
#include "core/play/study.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/export/document_json.h"
#include "ui/games/layout.h"
#include "ui/text/words.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include <csignal>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QString corpus = TEST_DATA "/format1/";

/// Two moves of best play, looked back at after the first.
Document played(const QString& text)
{
    Budget unlimited;
    const PositionPtr start = position(text);
    Study study(start, layOut(*start, unlimited));
    for (int ply = 0; ply < 2; ++ply)
        applyNow(study, Play{analysisOf(study.document().position())->perfectMove(unlimited).value()});
    study.seek(1);
    study.setNotes("Ёж 必败 <b>\"50%\"</b>\n\tsecond line");
    return study.document();
}

QString errorIn(const QByteArray& bytes)
{
    const auto reading = readContents(bytes, {}, "game.nimbridge");
    return reading ? "no error" : say(reading.error());
}

/// A sound document with one field changed. Single quotes stand for double ones.
QByteArray withField(const QString& name, QByteArray value, const QString& game = "digraph{a->b->c->d} a")
{
    QJsonObject object = toJsonObject(played(game));
    object[name] = QJsonDocument::fromJson("[" + value.replace('\'', '"') + "]").array().at(0);
    return QJsonDocument(object).toJson();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    void everyGameComesBackWhole_data()
    {
        QTest::addColumn<QString>("game");
        for (const QStringList& row : tableRows("format1/contents.tsv"))
            QTest::newRow(qPrintable(row[0])) << row[1];
    }

    void everyGameComesBackWhole()
    {
        QFETCH(QString, game);
        const Document saved = played(game);
        const Document opened = documentFromJson(toJson(saved)).value();
        QCOMPARE(opened.plies.size(), 2U);
        QCOMPARE(opened.cursor, 1U);
        QCOMPARE(opened.notes, saved.notes);
        for (std::size_t moves = 0; moves <= 2; ++moves)
            QCOMPARE(textOf(opened.positionAfter(moves)), textOf(saved.positionAfter(moves)));
        QCOMPARE(opened.layout.size(), saved.layout.size());
        for (const auto& [term, places] : saved.layout) {
            for (const VertexId vertex : places->ids())
                QVERIFY(((*opened.layout.at(term))[vertex] - (*places)[vertex]).length() < 0.01);
        }
        QCOMPARE(toJson(opened), toJson(saved));
    }

    // The files were written once by the program, and are never written again.
    void theCorpusOfFormatOneOpens()
    {
        const auto rows = tableRows("format1/contents.tsv");
        QCOMPARE(QDir(corpus).entryList({"*.nimbridge"}).size(), rows.size());
        for (const QStringList& row : rows) {
            const QByteArray bytes = contentsOf(corpus + row[0] + ".nimbridge");
            const Document document = *readContents(bytes, {}).value().document;
            QCOMPARE(textOf(document.start), textOf(position(row[1])));
            QCOMPARE(textOf(document.position()), textOf(position(row[2])));
            QCOMPARE(textOf(document.positionAfter(2)), textOf(position(row[3])));
            QCOMPARE(document.notes, "Ёж 必败 <b>\"50%\"</b>\n\tsecond line");
            const QJsonArray graphs = QJsonDocument::fromJson(bytes)["layout"].toArray();
            QCOMPARE(std::ssize(document.layout), graphs.size());
            for (const QJsonValue graph : graphs) {
                const QJsonValue last = graph["vertices"].toArray().last();
                const Point place{last["x"].toDouble(), last["y"].toDouble()};
                QVERIFY(document.layout.at(TermId(graph["term"].toInt() - 1))->back() == place);
            }
        }
    }

    void aDocumentReadsTheSameHoweverAnEditorSavedIt()
    {
        const QByteArray clean = toJson(played("digraph{必败->Ёж->c->d} 必败"));
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        for (const QByteArray& bytes :
             {QByteArray("\xEF\xBB\xBF" + clean), QByteArray(clean).replace("\n", "\r\n"), wide,
              QByteArray("// mine\n```json\n" + clean + "```\n"), QByteArray("\n\n" + clean + "\n\n")})
            QCOMPARE(toJson(*readContents(bytes, {}, "renamed.txt").value().document), clean);
    }

    void namesAreKeptExactly()
    {
        // Other readers compose accents and replace spaces that do not break.
        const Document saved = played(QString::fromUtf8("digraph{\"e\u0301\"->\"\u00e9\"->\"a\u00a0b\"->\"```\"}"));
        QCOMPARE(textOf(readContents(toJson(saved), {}).value().document->start), textOf(saved.start));
    }

    void aDamagedDocumentIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("later") << withField("format", "3") << "has format 3";
        QTest::newRow("no format") << withField("format", "'1'") << "no “format”";
        QTest::newRow("a list") << QByteArray("[1, 2]") << "no “format”";
        QTest::newRow("an edge list") << QByteArray("a b\nb c\n") << "not valid JSON";
        QTest::newRow("start") << withField("start", "'nim 3 x'") << "starting position cannot be read, at character 7";
        QTest::newRow("field") << withField("nots", "'text'") << "no field “nots”";
        QTest::newRow("type") << withField("notes", "7") << "“notes” is missing or wrong";
        QTest::newRow("shown") << withField("shown", "3") << "“shown” is missing or wrong";
        QTest::newRow("part") << withField("moves", "[{'changes': [{'part': 2, 'to': ['b']}]}]") << "move 1 names";
        QTest::newRow("vertex") << withField("moves", "[{'changes': [{'part': 1, 'to': ['z']}]}]") << "move 1 names";
        QTest::newRow("illegal") << withField("moves", "[{'changes': [{'part': 1, 'to': ['d']}]}]")
                                 << "move 1 is illegal";
        QTest::newRow("short step list") << withField("moves", "[{'changes': [{'part': 1, 'to': [1]}]}]",
                                                      "stairs 2 1 3")
                                         << "move 1 is illegal";
        QTest::newRow("short square") << withField("moves", "[{'changes': [{'part': 1, 'to': [1]}]}]", "wythoff 4 6")
                                      << "move 1 is illegal";
        QTest::newRow("short strip") << withField("moves", "[{'changes': [{'part': 1, 'to': [1]}]}]", "coins 3 6 9")
                                     << "move 1 is illegal";
        QTest::newRow("edge twice") << withField("moves", "[{'edge': 1}, {'edge': 1}]", "bridgit 3")
                                    << "move 2 is illegal";
        QTest::newRow("term") << withField("layout", "[{'term': 2, 'vertices': []}]") << "“layout”";
        QTest::newRow("place") << withField("layout", "[{'term': 1, 'vertices': [{'name': 'a', 'x': 0, 'y': 0}]}]")
                               << "vertex “b”";
    }

    void aDamagedDocumentIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY2(errorIn(bytes).contains(cause), qPrintable(errorIn(bytes)));
    }

    void noTruncatedDocumentPassesForAWholeOne()
    {
        const QByteArray whole = toJson(played("digraph{a->b->c->d} a")).trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY2(errorIn(whole.left(size)).startsWith("Line "), qPrintable(errorIn(whole.left(size))));
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on the size of files");
#else
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.nimbridge");
        QVERIFY(writeBytes(path, "old"));
        // A limit on the size of files makes a write fail half way, as a full disk does.
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{100, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Status shortWrite = writeBytes(path, QByteArray(200, 'x'));
        const Status longWrite = writeBytes(path, QByteArray(1 << 20, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);
        for (const Status& status : {shortWrite, longWrite}) {
            QVERIFY(!status && status.error().failure == Failure::File);
            QVERIFY(say(status.error()).contains(path));
        }
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"game.nimbridge"});
#endif
    }

    void theCommandsReadADocumentInAnyLocale()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Ёж.nimbridge");
        QVERIFY(writeBytes(path, toJson(played("digraph{必败->Ёж->c->d} 必败"))));
        QProcess program;
        program.setEnvironment({"LANG=C"});
        program.start(PROGRAM, {"solve", path, "--json"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(QJsonDocument::fromJson(program.readAllStandardOutput())["position"].toString(),
                 "digraph{必败->Ёж; Ёж->c; c->d} Ёж");
    }

    void namesSavedUnderThePlainLocaleReopenTheSame()
    {
        const Workbench bench;
        bench.run(PROGRAM, {"export", "digraph{必败->Ёж} 必败", "-o", "Ёж.nimbridge"}, "C");
        QCOMPARE(bench.positionIn("Ёж.nimbridge"), "digraph{必败->Ёж} 必败");
        QCOMPARE(textOf(documentFromJson(bench.read("Ёж.nimbridge")).value().start), "digraph{必败->Ёж} 必败");
    }

    void notesStayThroughUndoAndEdits()
    {
        Study study(played("nim 3 4 5"));
        QVERIFY(applyNow(study, Replace{position("nim 1 2")}));
        QVERIFY(study.document().notes.starts_with("Ёж"));
        study.setNotes("later");
        study.undo();
        QCOMPARE(study.document().notes, "later");
        QCOMPARE(textOf(study.document().start), "nim 3 4 5");
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
