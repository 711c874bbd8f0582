#include "core/games/dag/token_rule.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "core/play/graph_draft.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void spellings_data()
    {
        QTest::addColumn<QString>("printed");
        for (const char* text : {"NIM 3, 4; 5", "3 4 5", "[3,4,5]", "nim(3、4、5)", "（３，4、５）", " nim\t3 4 5, "})
            QTest::newRow(text) << "nim 3 4 5";
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"nim 10^9 1e9 10⁹ 2.5e1 0", "nim 1000000000 1000000000 1000000000 25 0"},
            {"nim [1,500]", "nim 1 500"},
            {"octal(.1370) 3", "octal(0.137) 3"},
            {"octal(4) 3", "octal(4.0) 3"},
            {"coins 7 1 5", "coins 1 5 7"},
            {"MISERE Moore(2) 1,2", "misere moore(2) 1 2"},
            {"misere upto(2) 1 + stairs 1", "misere upto(2) nim 1 + stairs 1"},
            {"nim 1, 500", "nim 1 500"},
            {"take(4,3,1,3) 9", "take(1,3,4) 9"},
            {"take(1, 4..6, 5..7) 9", "take(1,4..7) 9"},
            {"take(1..2) 0", "take(1..2) 0"},
            {"Take(Squares) 30", "take(squares) 30"},
            {"take(if  2*k >= n ) 12+nim 1", "take(if 2*k >= n) 12 + nim 1"},
            {"digraph{a->b->c; a->c} a,a b", "digraph{a->b; b->c; a->c} a a b"},
            {"digraph{a→b}", "digraph{a->b} a"},
            {"digraph{1->2} １", "digraph{1->2} 1"},
            {"digraph{} ()", "digraph{} ()"},
            {"digraph{z; A->a} \"A\" + digraph{x} x", "digraph{z; A->a} A + digraph{x} x"},
            {"shannon{s--a--t}", "shannon{s--a; a--t} s t"},
            {"shannon{turn--claimed} turn claimed turn(CUT)", "shannon{turn--claimed} turn claimed turn(cut)"},
            {"bridgit 3 turn(short) deleted(2) claimed(4, 1)", "bridgit 3 claimed(1,4) deleted(2)"}};
        for (const auto& [text, printed] : rows)
            QTest::newRow(text) << printed;
    }

    void spellings() { QTEST(textOf(position(QTest::currentDataTag())), "printed"); }

    void faultsNameTheirColumnAndCause_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const std::initializer_list<std::tuple<const char*, int, const char*>> rows{
            {" ", 2, "Expected a position"},
            {"octal(0.8) 3", 9, "digits 0 to 7"},
            {"coins 2 2", 7, "different cells"},
            {"wythoff 1", 9, "exactly two"},
            {"upto(2) kayles 3", 9, "splits a heap"},
            {"upto(2) misere nim 1", 9, "stand first"},
            {"moore(2) 1 + nim 1", 14, "joins no sum"},
            {"moore(0) 1", 7, "at least 1"},
            {"misere bridgit 2", 8, "has no"},
            {"nimm 3", 1, "“nimm” is not a known game"},
            {"nim", 4, "at least one heap"},
            {"nim 3 x", 7, "found “x”"},
            {"nim ３ -4", 7, "negative"},
            {"nim 3-4", 6, "does not belong"},
            {"nim 2.5", 5, "not a whole number"},
            {"nim 1000000000000000001", 5, "too large"},
            {"nim 10^99", 5, "too large"},
            {"nim 1,000", 5, "Write “1000” or “1 000”"},
            {"1,500", 1, "one number or several"},
            {"nim 7 1,234,567", 7, "one number or several"},
            {"nim (3 4", 9, "Expected “)”"},
            {"nim 3 +", 8, "Expected a position"},
            {"take(0..2) 5", 6, "at least 1"},
            {"take(3..2) 5", 6, "is empty"},
            {"take(cubes) 5", 6, "not a known set"},
            {"take 5", 6, "Expected “(”"},
            {"stairs 10^18 1", 8, "at most 10^18"},
            {"digraph{a->b} A", 15, "no vertex named “A”"},
            {"digraph{a--b} a", 10, "other kind of graph"},
            {"digraph{a->b", 13, "ends before"},
            {"shannon{s--t} s s", 15, "different"},
            {"shannon{a--b}", 14, "two terminals"},
            {"nim 1 + bridgit 2", 9, "part of a sum"},
            {"bridgit 2 + nim 1", 11, "part of a sum"},
            {"bridgit 0", 9, "at least 1"},
            {"bridgit 2 claimed(6)", 19, "no edge 6"},
            {"bridgit 2 claimed(1) deleted(1)", 30, "twice"},
            {"bridgit 2 turn(me)", 16, "“short” or “cut”"},
            {"bridgit 9999", 9, "limit of 5000000"}};
        for (const auto& [text, column, cause] : rows)
            QTest::newRow(text) << column << cause;
    }

    void faultsNameTheirColumnAndCause()
    {
        QFETCH(QString, cause);
        const auto parsed = parsePosition(QTest::currentDataTag());
        QVERIFY(!parsed);
        QVERIFY2(say(parsed.error()).contains(cause), qPrintable(say(parsed.error())));
        QTEST(static_cast<int>(parsed.error().place.value().column), "column");
    }

    void anyGraphSurvivesPrinting()
    {
        QVERIFY(holdsForAll(1000, [] {
            const auto randomText = [] {
                constexpr std::array pieces{"a",    "1", " ",  "\"", "\\", "\n", "n", "-",  ">", "}", "+",
                                            "node", "Ё", "、", "→",  "“",  "＂", "#", "１", ".", "<"};
                std::string text;
                for (int i = pick(1, 3); i > 0; --i)
                    text += pieces[pick(0, static_cast<int>(pieces.size()) - 1)];
                return text;
            };
            Graph graph;
            for (int i = pick(1, 5); i > 0; --i) {
                const VertexId vertex = graph.addVertex(randomText()).value();
                if (pick(0, 3) == 0)
                    graph.setLabel(vertex, randomText());
            }
            const auto anyVertex = [&] { return VertexId(pick(0, static_cast<int>(graph.vertexCount()) - 1)); };
            for (int i = pick(0, 5); i > 0; --i)
                require(graph.addEdge({anyVertex(), anyVertex()}).has_value(), "edge");
            const State tokens{tokenOn(anyVertex()), tokenOn(anyVertex())};
            const std::string text = Sum({{std::make_shared<const TokenRule>(graph), tokens}}).text();

            const auto parsed = parsePosition(text);
            require(parsed && text.find('\n') == std::string::npos, text);
            const Graph& again = (*parsed)->graphs().front().graph;
            require(again.vertexCount() == graph.vertexCount() && again.edges() == graph.edges(), text);
            require(static_cast<const Sum&>(**parsed).terms().front().numbers == tokens, text);
            for (const VertexId vertex : graph.vertices())
                require(again.name(vertex) == graph.name(vertex) && again.label(vertex) == graph.label(vertex), text);
        }));
    }
};

QTEST_GUILESS_MAIN(NotationTest)
#include "notation_test.moc"
