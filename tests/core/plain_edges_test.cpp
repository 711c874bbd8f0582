#include "core/formats/graph_file.h"
#include "core/formats/kernels/plain_edges.h"
#include "tests/support/property.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

std::string oneOf(const std::vector<std::string>& choices)
{
    return choices[pick(0, static_cast<int>(choices.size()) - 1)];
}

std::string randomName()
{
    return oneOf({"a", "b_1", "12", "Ёж", "甲", "a", "b", "7", "Node", "2x", "1.5", "a，b", "«a»", "a→b", "\"a b\"",
                  "\"\"", ""});
}

std::string spelled(const Result<GraphFile>& file)
{
    if (!file)
        return "error " + toText(file.error().message.phrase());
    const Graph& graph = file->graph;
    return join(graph.edges(), ";", [&](Edge edge) {
        return toText(edge.from) + graph.name(edge.from) + ">" + toText(edge.to) + graph.name(edge.to);
    });
}

std::string readAsDot(const std::string& text)
{
    Scanner scanner(text);
    Notices notices;
    return spelled(readDot(scanner, notices));
}

} // namespace

class PlainEdgesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainRowIsWhatTheFullGrammarMakesOfIt()
    {
        int plainRows = 0;
        QVERIFY(holdsForAll(3000, [&] {
            const std::string row =
                randomName() + oneOf({" ", "\t", " \t", ",", " , ", ";", "|", "->", " -> ", "--", "-->", "<-", " - "}) +
                randomName() + oneOf({"", "", "", " ", ",", " # c"});
            for (const auto separator : {Separator::Arrow, Separator::Tab, Separator::Semicolon, Separator::Comma,
                                         Separator::Bar, Separator::Space}) {
                const auto edge = plainRow(row, separator);
                if (!edge)
                    continue;
                ++plainRows;
                const std::vector<RowField> fields = splitRow({row, 1}, separator).value();
                require(fields.size() == 2 && fields[0].text == edge->from && fields[1].text == edge->to, row);
                require(separator != Separator::Arrow || fields[1].joint == RowField::Joint::Forward, row);
            }
        }));
        QVERIFY(plainRows > 100);
    }

    void plainStatementsReadAsTheyDoInASubgraph()
    {
        // Inside a subgraph only the full grammar is used.
        QVERIFY(holdsForAll(3000, [] {
            std::string body;
            for (int i = pick(1, 3); i > 0; --i)
                body += randomName() + oneOf({"->", " -> ", "->", "->\n", "--"}) + randomName() +
                        oneOf({";", ";\n", "\n", " ", "->c;", ":p;", ",c;", " [w=1]", " /**/ ->c ", " + \"z\";",
                               "\n# c\n"});
            require(readAsDot("digraph{" + body + "}") == readAsDot("digraph{{" + body + "}}"), body);
        }));
    }

    void plainAndOtherRowsKeepTheirOrder()
    {
        std::string text = "from,to\n";
        std::string expected;
        for (int i = 1; i <= 3000; ++i) {
            const std::string quote = i % 1100 == 0 ? "\"" : "";
            text += quote + toText(i) + quote + "," + toText(i + 1) + (i == 1500 ? "\nfrom,to\n" : "\n");
            expected += (i > 1 ? ";" : "") + toText(i) + toText(i) + ">" + toText(i + 1) + toText(i + 1);
        }
        Notices notices;
        QVERIFY(spelled(readEdgeList(text, {}, notices)) == expected);
    }
};

QTEST_APPLESS_MAIN(PlainEdgesTest)
#include "plain_edges_test.moc"
