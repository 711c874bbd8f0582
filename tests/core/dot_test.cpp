#include "core/formats/graph_file.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "ui/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Result<GraphFile> read(const std::string& text, Notices* notices = nullptr)
{
    Scanner scanner(text);
    Notices ignored;
    return readDot(scanner, notices ? *notices : ignored);
}

QString edgeText(const QString& from, const QString& to, bool isDirected)
{
    return isDirected || from < to ? from + " > " + to : to + " > " + from;
}

/// The vertices in order, and then the edges sorted.
QStringList ourReading(const std::string& text)
{
    const auto file = read(text);
    if (!file)
        return {say(file.error())};
    QStringList vertices;
    for (const VertexId vertex : file->graph.vertices())
        vertices += toQString(file->graph.name(vertex));
    QStringList edges;
    for (const auto [from, to] : file->graph.edges())
        edges += edgeText(vertices[from.index()], vertices[to.index()], file->directedness == Directedness::Directed);
    edges.sort();
    return vertices + edges;
}

QStringList graphvizReading(const std::string& text)
{
    test::needProgram("dot");
    QProcess dot;
    dot.start("dot", {"-Kosage", "-Tdot_json"});
    dot.write(text.data(), std::ssize(text));
    dot.closeWriteChannel();
    if (!dot.waitForFinished() || dot.exitCode() != 0)
        return {"Graphviz failed: " + dot.readAllStandardError()};
    const QJsonObject graph = QJsonDocument::fromJson(dot.readAllStandardOutput()).object();
    QStringList objects;
    for (const auto& object : graph["objects"].toArray())
        objects += object.toObject()["name"].toString();
    QStringList edges;
    for (const auto& edge : graph["edges"].toArray())
        edges += edgeText(objects[edge.toObject()["tail"].toInt()], objects[edge.toObject()["head"].toInt()],
                          graph["directed"].toBool());
    edges.sort();
    return objects.sliced(graph["_subgraph_cnt"].toInt()) + edges;
}

std::string oneOf(std::initializer_list<const char*> choices)
{
    return choices.begin()[pick(0, static_cast<int>(choices.size()) - 1)];
}

std::string randomBody(const std::string& sign, int depth)
{
    std::string body;
    for (int statements = pick(0, 3); statements > 0; --statements) {
        body += oneOf(
            {"", "", "", "node [shape=box] ", "rankdir=LR;", "/* a -> z */", "// x\n", "EDGE[color=red][dir=back]"});
        for (int operands = pick(1, 3); operands > 0; --operands) {
            if (depth > 0 && pick(0, 3) == 0) {
                body += oneOf({"{", "subgraph {", "subgraph g {", "subgraph h{"});
                body += randomBody(sign, depth - 1) + "}";
            } else {
                body +=
                    oneOf({"a", "b", "\"a\"", "c:n", "d:p:sw", "-1.5", "\"x y\"", "终", "<e>", "a, f", R"("q" + "r")"});
            }
            body += operands > 1 ? sign : oneOf({" ", ";", "\n", " [label=\"->;\"] "});
        }
    }
    return body;
}

} // namespace

class DotTest : public QObject {
    Q_OBJECT

private slots:
    void readsLikeGraphviz_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("fans") << R"(digraph{ lone; {p q}->{r "终"}->z })";
        QTest::newRow("signs in a label") << R"(digraph{a[label="x;y->z"];a->b})";
        QTest::newRow("strict") << "STRICT Graph G {a--b; b--a; a--a; a--a}";
        QTest::newRow("keys") << "digraph {a->b[key=1]; a->b[key=1]; a->b[key=2]; a->b}";
        QTest::newRow("html") << "digraph {a[label=<<b>x</b>&amp;<br/>y>]; a->b}";
        QTest::newRow("escapes") << "digraph \"my graph\" {\"a\\\"b\" -> \"c\\\nd\" -> \"e\\\\\"}";
        QTest::newRow("numerals") << "graph {1--.5-- -2.}";
        QTest::newRow("preprocessor") << "# 1 \"file\"\ndigraph {\n# a -> b\nc}";
        QTest::newRow("reopened") << "digraph {subgraph s {a} subgraph s {b} -> c}";
        QTest::newRow("nested") << "digraph {a -> {b -> {c d}} -> e}";
    }

    void readsLikeGraphviz()
    {
        QFETCH(QString, text);
        QCOMPARE(ourReading(text.toStdString()), graphvizReading(text.toStdString()));
    }

    void randomProgramsReadLikeGraphviz()
    {
        QVERIFY(holdsForAll(150, [] {
            const bool isDirected = pick(0, 1) == 0;
            const std::string text =
                (isDirected ? "digraph {" : "graph {") + randomBody(isDirected ? " -> " : " -- ", 2) + "}";
            require(ourReading(text) == graphvizReading(text), text);
        }));
    }

    void labelsChangeOnlyWhatIsDrawn()
    {
        const Graph graph =
            read(R"(digraph{a[label=<<i>x</i> &lt; &#1025;>]; {node[label="\N!"] b} c[label="$\alpha$"]; d})")
                .value()
                .graph;
        QStringList labels;
        for (const VertexId vertex : graph.vertices())
            labels += toQString(graph.name(vertex) + "=" + graph.label(vertex));
        QCOMPARE(labels, (QStringList{"a=x < Ё", "b=b!", R"(c=$\alpha$)", "d=d"}));
    }

    void noEdgeIsMergedSilently()
    {
        Notices notices;
        QCOMPARE(read("strict digraph{a->b; a->b; a->b}", &notices).value().graph.edges().size(), 1U);
        QVERIFY(say(notices).endsWith("asks: 2."));
    }

    void faultsNameTheirLine()
    {
        QVERIFY(
            ourReading("digraph {\r\n a -> b\r\n c -> ;\r\n}").front().startsWith("Line 3, column 7: Expected a name"));
        QVERIFY(ourReading("digraph {\n a -> \"b }").front().startsWith("Line 2, column 7: This quotation mark"));
        QVERIFY(ourReading("digraph { 2a }").front().contains("“2a”"));
        QVERIFY(ourReading("digraph " + std::string(100'000, '{')).front().contains("limit of 200"));
    }
};

QTEST_GUILESS_MAIN(DotTest)
#include "dot_test.moc"
