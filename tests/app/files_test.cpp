#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "app/files/input.h"
#include "tests/support/helpers.h"
#include "tests/support/workbench.h"
#include "ui/text/words.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// The position, or the error in words.
QString read(const QByteArray& bytes, const InputOptions& options = {})
{
    const auto reading = readContents(bytes, options);
    return reading ? textOf(reading->position) : say(reading.error());
}

QString noticesOf(const QByteArray& bytes)
{
    return say(readContents(bytes, {}).value().notices);
}

QByteArray encoded(const QString& text, const char* encoding)
{
    return QStringEncoder(encoding)(text);
}

QByteArray graphMl(const QByteArray& inside, const QByteArray& edgeDefault = "directed")
{
    return "<?xml version='1.0'?>\n<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>\n<key id='k' for='node' "
           "attr.name='label'/><graph edgedefault='" +
           edgeDefault + "'>\n" + inside + "</graph></graphml>";
}

void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
    for (const auto& [bytes, expected] : rows)
        QTest::newRow(QByteArray(bytes).toPercentEncoding(" ,;>{}\"")) << QByteArray(bytes) << QString(expected);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void savedAnyWayItIsTheSameGame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const QByteArray bytes :
             {"a b\nb c\n",
              "a,b\r\nb,c",
              "a;b\rb;c\r",
              "a\tb\n\nb\tc\n",
              "a | b\nb | c",
              "a\tb\nb c\nb\n",
              "  a   b  \n b c",
              "a->b\nb->c",
              "a → b → c",
              "a => b;\nb => c;",
              "a -- b\nb -- c",
              "a - b\nb - c",
              "a->b; b->c",
              "a -> b\nc <- b",
              "\"a\",\"b\"\n\"b\",\"c\"",
              "'a' 'b'\n'b' 'c'",
              "“a”，“b”\n“b”，“c”",
              "(a, b),\n(b, c)",
              "\357\273\277FROM;To\r\na;b\r\n;\r\nb;c\r\n",
              "sep=;\nfrom;to\na;b\nb;c",
              "My game\n\nSource,Target\na,b\nb,c",
              "Week 3: a small game,,\nfrom,to,\na,b,\nb,c,",
              "A game for week 3\na b\nb c",
              "id,Target,Source,Weight\n1,b,a,0.5\n2,c,b,2",
              ",from,to\n,a,b\n,b,c",
              "Откуда;Куда\na;b\nb;c",
              "起点,终点\na,b\nb,c",
              "u v\na b\nb c",
              "from,to\na,b\nfrom,to\nb,c",
              "# edges\na b # first\n// more\nb c",
              "a b 3\nb c 0.5",
              "a b {}\nb c {'weight': 2}",
              "```csv\na,b\nb,c\n```",
              "a: b\nb: c\nc:",
              "'a': ['b'],\n'b': ['c'],",
              "- a -> b\n- b -> c",
              "* a b\n* b c",
              "1. a,b\n2. b,c",
              "[('a', 'b'), ('b', 'c')]",
              "edges = [\n  (\"a\", \"b\"),\n  (\"b\", \"c\"),\n]\n",
              "| from | to |\n|---|:-:|\n| a | b |\n| b | c |",
              "from,to,note\r\na,b,\"first\r\n\r\n#second\r\nthird \"\"q\"\" end\"\r\nb,c,ok",
              "digraph{a->b; c->b[dir=back]}",
              "digraph{a->b; edge[dir=back] c->b}",
              "graph{edge[dir=forward] a--b--c}",
              "digraph{s[shape=point, style=invis]; s->a; a->b->c; c->a[style=\"dashed,invis\"]}",
              "DiGraph G {\r\n a -> b -> c\r\n}\r\n",
              "My graph\ndigraph {a->b->c}",
              "```dot\ndigraph {a->b->c}\n```",
              "# saved\ndigraph{a->b; b->c} a\n"})
            QTest::newRow(bytes.toPercentEncoding(" ,;>{}\"")) << bytes;
        for (const char* encoding : {"UTF-16LE", "UTF-16BE"}) {
            QTest::addRow("%s", encoding) << encoded("a\tb\r\nb\tc\r\n", encoding);
            QTest::addRow("%s with a mark", encoding) << encoded(QChar(0xFEFF) + QString("a b\nb c"), encoding);
        }
        QTest::newRow("GraphML") << graphMl(
            "<edge source='a' target='b'/><node id='a'/><node id='b'/><node id='c'/><edge source='b' target='c'/>");
    }

    void savedAnyWayItIsTheSameGame()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(read(bytes), "digraph{a->b; b->c} a");
    }

    void theFilesOfOtherProgramsAreSolved_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* arguments, const char* expected, const char* notice = "") {
            QTest::newRow(arguments) << QString(expected) << QString(notice);
        };
        row("fan.dot", "digraph{lone; p; q; p->r; p->终; q->r; q->终; r->z; 终->z} lone");
        row("quoted.dot", "digraph{a->b; a[label=\"x;y->z\"]} a");
        row("excel_bom.csv", "digraph{Куча->конец} Куча");
        row("utf16_bom_tabs.txt", "digraph{甲->乙} 甲");
        row("utf16le_nobom.txt", "digraph{1->2; 2->3} 1");
        row("yed.graphml", "digraph{n0->n1; n0[label=\"start\"]; n1[label=\"end\"]} n0");
        row("fullwidth_heaps.txt", "nim 3 4 5");
        row("header_or_edge.txt", "digraph{1->2; 2->3} 1", "taken as a header");
        row("header_or_edge.txt --header no", "digraph{3->2; 1->2; 2->3} 1");
        row("cp1251.txt --encoding Windows-1251", "digraph{Куча1->Куча2} Куча1");
        row("gbk_valid_as_utf8.txt --encoding GB18030", "digraph{状态1->状态2} 状态1");
    }

    void theFilesOfOtherProgramsAreSolved()
    {
        QFETCH(QString, expected);
        QFETCH(QString, notice);
        QStringList arguments = QString(QTest::currentDataTag()).split(' ');
        arguments.front().prepend(TEST_DATA "/inputs/");
        const auto [status, out, err] = Workbench().attempt(PROGRAM, QStringList{"solve", "--json"} + arguments);
        if (arguments.contains("--encoding") && !hasIcu()) {
            QVERIFY2(status == 2 && err.contains("without ICU"), qPrintable(err));
            return;
        }
        QVERIFY2(status == 0 && err.contains(notice), qPrintable(err));
        QCOMPARE(QJsonDocument::fromJson(out.toUtf8())["position"].toString(), expected);
    }

    void aLegacyEncodingIsAskedForAndNotGuessed()
    {
        const auto [status, out, err] = Workbench().attempt(PROGRAM, {"solve", TEST_DATA "/inputs/cp1251.txt"});
        QCOMPARE(status, 2);
        QVERIFY2(out.isEmpty() && err.contains("--encoding"), qPrintable(err));
    }

    void theVerticesFromYedAreDrawnWithTheirLabels()
    {
        const Workbench bench;
        bench.exportAs("a.svg", {TEST_DATA "/inputs/yed.graphml"});
        const QStringList texts = bench.textsOf("a.svg");
        QVERIFY(texts.contains("start") && texts.contains("end"));
        QVERIFY(texts.filter(QRegularExpression("n[01]")).empty());
    }

    void readings_data()
    {
        addRows(
            {{"（３，4、５）\n", "nim 3 4 5"},
             {"3\n3 4 5\n", "nim 3 4 5"},
             {"3\n3\n4\n5", "nim 3 4 5"},
             {"Heaps\n3\n4\n5", "nim 3 4 5"},
             {"1 2", "nim 1 2"},
             {"stairs 2 1 3\r\n", "stairs 2 1 3"},
             {"1 -> 2", "digraph{1->2} 1"},
             {"3 2\n1 2\n2 3\n", "digraph{1->2; 2->3} 1"},
             {"4 1\n0 2\n", "digraph{0; 1; 0->2; 3} 0"},
             {"3 2\n1 2 7\n2 3 9", "digraph{1->2; 2->3} 1"},
             {"1 2\n2 3", "digraph{1->2; 2->3} 1"},
             {"a b\na b\nb b\nc", "digraph{a->b; a->b; b->b; c} a"},
             {"start,end\nend,x", "digraph{start->end; end->x} start"},
             {"nim x\nx y", "digraph{nim->x; x->y} nim"},
             {"New York,\"a,\"\"b\"\"\"", "digraph{\"New York\"->\"a,\\\"b\\\"\"} \"New York\""},
             {"{1,3} {1}\n{1} {}", "digraph{\"{1,3}\"->\"{1}\"; \"{1}\"->\"{}\"} \"{1,3}\""},
             {"50%,a_1\n\"#2\",\"{1,3}\"\n<&>,a_1", "digraph{\"50%\"->a_1; \"#2\"->\"{1,3}\"; \"<&>\"->a_1} \"50%\""},
             {"x,e\xCC\x81\né,y", "digraph{x->é; é->y} x"},
             {"digraph{a->b[dir=both]}", "digraph{a->b; b->a} a"},
             {"digraph{{edge[dir=back] a->b} b->c}", "digraph{a; b->a; b->c} b"},
             {"digraph{edge[dir=none] s->t}", "shannon{s--t} s t"},
             {"digraph{a->b->a; i[style=invis]; i->b}", "digraph{a->b; b->a} b"},
             {"digraph{a->b[dir=back]} b", "digraph{a; b->a} b"},
             {R"(digraph G{a[label="&alpha; &amp; &#946;"]; b[label=<&beta;<sub>1</sub>>]; c[label="\G R&D;"]})",
              R"(digraph{a; b; c; a[label="α & β"]; b[label="β1"]; c[label="G R&D;"]} a)"},
             {R"(digraph{a[label="&amp;"]} a)", R"(digraph{a; a[label="&amp;"]} a)"},
             {"state,next\n2,1\n1,0", "digraph{2->1; 1->0} 2"},
             {"1\n3 2\n1 2\n2 3", "digraph{1->2; 2->3} 1"},
             {"1\n3\n3 5 6", "nim 3 5 6"},
             {"[[1,2],[2,3]]", "digraph{1->2; 2->3} 1"},

             {"a: b c\nb: c, d", "digraph{a->b; a->c; b->c; b->d} a"},
             {"* 0\n* a", "digraph{\"*\"->0; \"*\"->a} \"*\""},
             {"graph TD\na --> b", "digraph{a->b} a"},
             {"a->b->a", "digraph{a->b; b->a} a"},
             {"graph{S--x--T; x--T}", "shannon{S--x; x--T; x--T} S T"}});
    }

    void readings()
    {
        QFETCH(QByteArray, bytes);
        QTEST(read(bytes), "expected");
    }

    void faultsNameTheirLineAndCause_data()
    {
        addRows({{"\n \n", "no position"},
                 {"a b\nb c d\n", "Line 2, column 5: An edge has two ends"},
                 {"1 2 3\n2 3 4\n", "Line 1, column 5: An edge has two ends"},
                 {"a,b\nb,c\nc d\n", "Line 3, column 1: “c d” could be one name or several"},
                 {"a -> b, c\n", "could be one name or several"},
                 {"a,b\n,c\n", "Line 2, column 1: This edge has no start"},
                 {"a->b\nb->\n", "Line 2, column 4: This edge has no end"},
                 {"a,b\n\"b,c\n", "Line 2, column 1: This quotation mark"},
                 {"4\n3 4 5\n", "Line 1, column 1: The count here is 4"},
                 {"3\n3 x 5\n", "Line 2, column 3: Expected a number"},
                 {"1,000\n", "one number or several"},
                 {"# x\nnim 3 y\n", "Line 2, column 7"},
                 {"nim 1\nnim 2\n", "Line 2, column 1: A second position"},
                 {"graph{a--b}", "--terminals"},
                 {"a b c\nb c\nc d\nd", "Line 1, column 5: An edge has two ends"},
                 {"1 2 1\n2 3 1", "If the others are weights"},
                 {"a-b\nb-c\na-c", "Line 1, column 1: No row is an edge"},
                 {"a b\nb c\nc d\nd e\ne f\nf g\ng, h", "Line 7, column 1: “g,” could be one name or several"},
                 {"a -> b [label=x]", "could be one name or several"},
                 {"a b c\nb: c\nc: a", "Line 1, column 1: The other rows"},
                 {"3\n011\n001\n000\n", "adjacency matrix"},
                 {"0 1 1\r\n0 0 1\r\n0 0 0", "adjacency matrix"},
                 {"2\n2 1\n1 2\n3 1\n2 3", "test cases number 2"},
                 {"2\n2\n1 2\n2\n4 5", "test cases number 2"},
                 {"digraph{a->b; b->c[dir=none]}", "first at the edge from “b” to “c”"},
                 {"<?xml version='1.0'?>\n<gexf><graph><nodes><node id='s'/></nodes></graph></gexf>", "GEXF"},
                 {"graph [\n  node [\n    id 0\n  ]\n]", "GML"},
                 {":Cda\n", "sparse6"},
                 {"*Vertices 2\n*Arcs\n1 2", "Pajek"},
                 {"c a graph\np edge 2 1\ne 1 2", "DIMACS"},
                 {"%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2", "Matrix Market"},
                 {"1 First\n2 Second\n#\n1 2", "TGF"},
                 {"flowchart LR\nA[Start] --> B", "Mermaid"},
                 {"<?xml version='1.0' encoding='klingon'?><graphml/>",
                  hasIcu() ? "klingon is unsupported" : "without ICU"},
                 {"digraph{a}\ndigraph{b}", "Line 2, column 1: A second graph"},
                 {"a b\n\xCA\xF3\xF7\xE0 b",
                  "Line 2, column 1: The text is not valid UTF-8 here. Name its encoding, as in “--encoding"},
                 {"<?xml version='1.0'?>\n<graphml><graph>\n<node id='a'></graph>", "Line 3"},
                 {"<?xml version='1.0'?><html/>", "not GraphML"},
                 {">>graph6<<C~~", "not graph6"},
                 {"9999999 1\n1 2\n", "limit of 5000000"}});
    }

    void faultsNameTheirLineAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QVERIFY2(read(bytes).contains(expected), qPrintable(read(bytes)));
    }

    void deepNestingIsRefusedInEveryFormat()
    {
        for (const QByteArray& text :
             {"<svg>" + QByteArray("<g>").repeated(200), "<graphml>" + QByteArray("<graph>").repeated(200),
              "digraph{" + QByteArray(201, '{'), "take(if " + QByteArray(201, '(')})
            QVERIFY2(read(text).contains("nesting passes the limit of 200"), qPrintable(read(text)));
        QVERIFY(read("<svg>" + QByteArray("<g/>").repeated(300) + "</svg>").contains("holds no"));
    }

    void aDocumentIsSizedBeforeItIsParsed()
    {
        const QByteArray commas = QByteArray("0,").repeated(20'000'001);
        QVERIFY(
            read("{\"format\":1,\"start\":\"nim 1\",\"moves\":[" + commas + "0]}").contains("limit of 20000000 JSON"));
        QCOMPARE(read("{\"format\":1,\"start\":\"nim 1\",\"notes\":" + ("\"\\\"" + commas + "\"}")), "nim 1");
    }

    void guessesAreSaid_data()
    {
        addRows(
            {{"3 2\n1 2\n2 3", "taken as a header"},
             {"3 5\n1 2\n2 3", "taken as an edge"},
             {"Title\nfrom,to\na,b", "Line 1 was passed over"},
             {"a b\n#2 b", "Line 2 was passed over"},
             {"from,to,w\na,b,1\nTotal,,1", "no edge: Total"},
             {"a b 1", "Columns besides"},
             {"Alpha b\nalpha c", "“Alpha” and “alpha” look alike"},
             {"2\n5 6", "count of heaps"},
             {"My graph\na b\nb c",
              "“My” → “graph”, shares no name with the rest. Is line 1 a title? If so, read the first row as a header"},
             {"a b\nb с\nc d", "“с” and “c” look alike"},
             {"1 2\n2.0 3", "“2” and “2.0” look alike"},
             {"digraph{a->b[dir=both]}", "read as their arrows point: 1"},
             {"digraph{s[style=invis]; s->a}", "left out (vertices: 1, edges: 1)"},
             {"digraph{a->b, c->d}", "a comma joins"}});
    }

    void guessesAreSaid()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QVERIFY2(noticesOf(bytes).contains(expected), qPrintable(noticesOf(bytes)));
    }

    void optionsOverrideGuesses()
    {
        QCOMPARE(read("3 2\n1 2\n2 3\n", {{.hasHeader = false}}), "digraph{3->2; 1->2; 2->3} 1");
        QCOMPARE(read("x y\na b\n", {{.hasHeader = true}}), "digraph{a->b} a");
        QCOMPARE(read("1 2", {{.as = Content::Digraph}}), "digraph{1->2} 1");
        QCOMPARE(read("My graph\na b", {{.hasHeader = true}}), "digraph{a->b} a");
        QCOMPARE(read("a\tb\nc:\ta"), "digraph{a->b; \"c:\"->a} \"c:\"");
        QCOMPARE(readContents("4 4\n1 2\n2 3\n3\n1 4", {}).error().place->line, 4U);
        QCOMPARE(read("2\n2 1\n1 2\n3 1\n2 3", {{.testCase = 2}}), "digraph{1; 2->3} 1");
        QCOMPARE(read("2\n2\n1 2\n2\n4 5", {{.testCase = 2}}), "nim 4 5");
        QVERIFY(read("a b", {{.testCase = 1}}).contains("--case is for"));
        QCOMPARE(read("digraph{s->t[dir=both]}", {{.as = Content::Undirected}}), "shannon{s--t} s t");
        QCOMPARE(read("2\n01\n10", {{.as = Content::Heaps}}), "nim 1 10");
        QCOMPARE(read("1 2\n3 4", {{.as = Content::Heaps}}), "nim 1 2 3 4");
        QCOMPARE(read("2\n5 6", {{.hasHeader = false}}), "nim 2 5 6");
        QCOMPARE(read("s a\na t", {{.as = Content::Undirected}}), "shannon{s--a; a--t} s t");
        QCOMPARE(read("a b\nb c", {{.tokens = "b,b, a"}}), "digraph{a->b; b->c} b b a");
        QVERIFY(read("a b", {{.tokens = "z"}}).contains("no vertex named “z”"));
        QVERIFY(read("3 5\n1 2", {{.hasHeader = true}}).contains("do not fit"));
    }

    void legacyEncodingsAreReadByName()
    {
        if (!hasIcu())
            QSKIP("It needs a Qt with ICU");
        QCOMPARE(read(encoded("Куча1 Куча2\r\n", "windows-1251"), {.encoding = "Windows-1251"}),
                 "digraph{Куча1->Куча2} Куча1");
        const QByteArray alsoUtf8 = encoded("状态1 状态2\r\n", "GB18030");
        QVERIFY(alsoUtf8.isValidUtf8());
        QCOMPARE(read(alsoUtf8, {.encoding = "GB18030"}), "digraph{状态1->状态2} 状态1");
        QVERIFY(read("a b", {.encoding = "klingon"}).contains("not a known encoding"));
        QVERIFY(read(QByteArray("PK\3\4\0\0\xFF\0\0a", 10)).contains("not a text file"));
    }

    void graph6NamesVerticesFromZero()
    {
        // Four vertices; the bits 101001 are the pairs 01, 02, 12, 03, 13, 23.
        QCOMPARE(read("Ch\n", {{.terminals = "0,3"}}), "shannon{0--1; 1--2; 2--3} 0 3");
        QCOMPARE(read(">>graph6<<Ch", {{.terminals = "0,3"}}), "shannon{0--1; 1--2; 2--3} 0 3");
        // 63 vertices take the long form of the count, and 1,953 bits take 326 characters.
        QVERIFY(read("~??~_" + QByteArray(325, '?'), {{.terminals = "0,62"}}).startsWith("shannon{0--1; 2; 3;"));
        QVERIFY(read("Ch\nC~\n").contains("A second graph"));
    }

    void graphMlLabelsChangeOnlyWhatIsDrawn()
    {
        const QByteArray yed =
            "<node id='n0'><data "
            "key='d6'><y:ShapeNode><y:NodeLabel>start<y:LabelModel/></y:NodeLabel></y:ShapeNode></data></node>"
            "<node id='n1'><data key='k'>&lt;end&gt;</data></node><edge source='n0' target='n1'><data "
            "key='k'>no</data></edge>";
        QCOMPARE(read(graphMl(yed)), "digraph{n0->n1; n0[label=\"start\"]; n1[label=\"<end>\"]} n0");
        QCOMPARE(read(graphMl("<node id='s'/><node id='t'/><edge source='s' target='t'/><edge source='t' target='s'/>",
                              "undirected")),
                 "shannon{s--t; t--s} s t");
        QVERIFY(read(graphMl("<edge source='a' target='b'/><edge source='a' target='b' directed='false'/>"))
                    .contains("are mixed"));
        QVERIFY(read(graphMl("<hyperedge/>")).contains("hyperedge"));
        QVERIFY(read(graphMl(QByteArray("<a>").repeated(300))).contains("limit of 200"));
    }

    void aFailedWriteNamesItsFile()
    {
        const QTemporaryDir folder;
        QVERIFY(writeBytes(folder.filePath("Ёж.svg"), "whole"));
        QCOMPARE(readBytes(folder.filePath("Ёж.svg")).value(), "whole");
        const Error error = writeBytes(folder.filePath("missing/x.svg"), "").error();
        QVERIFY(error.failure == Failure::File && say(error).contains("missing/x.svg"));
    }

    void yedIsReadAsItDraws()
    {
        const auto node = [](const QByteArray& id, const QByteArray& label) {
            return "<node id='" + id + "'><data key='d'><y:NodeLabel>" + label + "</y:NodeLabel></data></node>";
        };
        const auto edge = [](const QByteArray& arrows) {
            return "<edge source='0' target='1'><data key='e'><y:Arrows " + arrows + "/></data></edge>";
        };
        const QByteArray nodes = node("0", "s") + node("1", "t");
        const QString labels = R"(0[label="s"]; 1[label="t"]})";
        QCOMPARE(read(graphMl(nodes + edge("source='none' target='none'"))), "shannon{0--1; " + labels + " 0 1");
        QCOMPARE(read(graphMl(nodes + edge("source='standard' target='none'"))), "digraph{0; 1->0; " + labels + " 1");
        QCOMPARE(read(graphMl(nodes + edge("source='none' target='standard'")), {{.tokens = "t"}}),
                 "digraph{0->1; " + labels + " 1");
        QVERIFY(read(graphMl(node("0", "x") + node("1", "x")), {{.tokens = "x"}}).contains("no vertex named"));
        QCOMPARE(read(graphMl(
                     "<node id='g'><graph><node id='a'/><node id='b'/></graph></node><edge source='a' target='b'/>")),
                 "digraph{a->b} a");
    }

    void xmlIsReadInTheEncodingThatItNames()
    {
        if (!hasIcu())
            QSKIP("It needs a Qt with ICU");
        for (const char* name : {"windows-1251", "GB18030", "UTF-8"}) {
            const QString xml =
                QString("<?xml version='1.0' encoding='%1'?><graphml><graph><node id='Куча'/></graph></graphml>")
                    .arg(name);
            QCOMPARE(read(encoded(xml, name)), "digraph{Куча} Куча");
            // As it is pasted.
            QCOMPARE(read(xml.toUtf8(), {.encoding = "UTF-8"}), "digraph{Куча} Куча");
        }
        QCOMPARE(read("<?xml version='1.0' encoding='utf-16'?><graphml><graph><node id='a'/></graph></graphml>"),
                 "digraph{a} a");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
