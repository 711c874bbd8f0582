#include "core/explore/state_graph.h"
#include "core/impartial/sum_analysis.h"
#include "core/play/graph_draft.h"
#include "core/play/reveal.h"
#include "tests/support/helpers.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Document documentOf(const QString& text)
{
    Document document{position(text)};
    for (const GraphInPosition& found : document.start->graphs()) {
        VertexPlaces places;
        for (const VertexId vertex : found.graph.vertices())
            places.add({100.0 * static_cast<double>(vertex.index()), 0});
        document.layout[found.term] = std::make_shared<const VertexPlaces>(places);
    }
    return document;
}

Result<StateGraph> stateGraph(const QString& text, Reordering reordering = Reordering::Distinct)
{
    Budget unlimited;
    return stateGraphOf(*position(text), reordering, unlimited);
}

Shown marked(const QString& text, const Guesses& guesses)
{
    return reveal(*analysisOf(text), {.guesses = guesses});
}
Subject vertex(std::size_t index)
{
    return Subject::of(VertexId(index));
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void undoAgainstTheComputerEndsOnThePersonsTurn()
    {
        Study study(position("nim 9"), {});
        study.setComputer(Player::Second);
        for (const Number left : {8, 7, 6, 5})
            QVERIFY(applyNow(study, Play{{PartId(), {left}}}));
        study.undo();
        QCOMPARE(textOf(study.document().position()), "nim 7");
        study.undo();
        QVERIFY(!study.canUndo());
        study.redo();
        QCOMPARE(textOf(study.document().position()), "nim 7");
        study.setComputer(std::nullopt);
        study.undo();
        QCOMPARE(textOf(study.document().position()), "nim 8");
    }

    void lookingBackKeepsTheGameUntilAMoveIsMade()
    {
        Study study(position("nim 9"), {});
        study.setComputer(Player::Second);
        QVERIFY(applyNow(study, Play{{PartId(), {8}}}) && applyNow(study, Play{{PartId(), {7}}}));
        study.seek(1);
        QVERIFY(!study.isComputersTurn() && study.document().plies.size() == 2);
        QVERIFY(!applyNow(study, Play{{PartId(), {9}}}));
        QVERIFY(applyNow(study, Play{{PartId(), {1}}}));
        study.undo();
        QCOMPARE(textOf(study.document().plies.back()->after), "nim 7");
    }

    void aCommandForAnotherPositionIsDropped()
    {
        const PositionPtr first = position("nim 9");
        Study study(first, {});
        QVERIFY(applyNow(study, Replace{position("nim 9")}));
        const Document before = study.document();
        const Layout layout = documentOf("digraph{a} a").layout;
        for (const Action& action : std::vector<Action>{Play{{PartId(), {8}}}, Play{{PartId(), {10}}},
                                                        Replace{position("nim 1")}, Arrange{layout}}) {
            QVERIFY(study.apply({first, action}) == Fate::Stale);
            QVERIFY(study.document().holdsSameAs(before));
        }
        study.undo();
        QVERIFY(!study.canUndo());
        QVERIFY(study.apply({first, Play{{PartId(), {8}}}}) == Fate::Applied);
    }

    void editsKeepTokensPlacesAndOtherTerms()
    {
        GraphDraft draft(documentOf("nim 2 + digraph{a->b->c; a->c} c b"), TermId(1));
        draft.connect({VertexId(2), draft.addVertex({7, 7})});
        QVERIFY(!draft.rename(VertexId(0), "d"));
        QVERIFY(draft.rename(VertexId(0), "top") && draft.remove({{VertexId(1)}, {}}));
        const Replace edited = draft.commit().value();
        QCOMPARE(textOf(edited.position), "nim 2 + digraph{top->c; c->d} c");
        QVERIFY(*edited.layout.at(TermId(1)) == (VertexPlaces{{0, 0}, {200, 0}, {7, 7}}));
    }

    void editsKeepAShannonGameUnderWay()
    {
        GraphDraft draft(documentOf("shannon{s--a; a--t; s--t} s t claimed(2) turn(cut)"), TermId());
        QVERIFY(!draft.remove({{VertexId(0)}, {}}));
        QVERIFY(draft.remove({{}, {EdgeId(0)}}));
        draft.setTerminal(&Edge::from, VertexId(2));
        QCOMPARE(textOf(draft.commit().value().position), "shannon{s; a--t; s--t} t s claimed(1) turn(cut)");
    }

    void stateGraphsHaveTheRightSize_data()
    {
        QTest::addColumn<bool>("merged");
        QTest::addColumn<QSize>("size");
        QTest::newRow("nim 1 2 3") << false << QSize(24, 72);
        QTest::newRow("nim 3 4 5") << false << QSize(120, 720);
        QTest::newRow("nim 2 2") << true << QSize(6, 9);
        QTest::newRow("take(1,3,4) 14") << false << QSize(15, 37);
        QTest::newRow("stairs 0 2") << false << QSize(6, 8);
        QTest::newRow("digraph{a->b->a} a + nim 1") << false << QSize(4, 6);
    }

    void stateGraphsHaveTheRightSize()
    {
        QFETCH(bool, merged);
        const QString text = QTest::currentDataTag();
        const StateGraph states = stateGraph(text, merged ? Reordering::Merged : Reordering::Distinct).value();
        const Graph& graph = states.position->graphs().front().graph;
        QTEST(QSize(static_cast<int>(graph.vertexCount()), static_cast<int>(graph.edges().size())), "size");
        const auto valueOf = [](const AnalysisPtr& analysis) { return analysis->grundy(); };
        QVERIFY(valueOf(analysisOf(states.position)) == valueOf(analysisOf(text)));
        QCOMPARE(states.heaps.has_value(), text.startsWith("take"));
    }

    void tooLargeAStateGraphIsRefusedWithItsSize()
    {
        QVERIFY(say(stateGraph("nim 100 100 100").error()).contains("vertices: 1030301, edges: 154545150"));
        QVERIFY(say(stateGraph("take(1..2) 30000").error()).contains("vertices: 30001, edges: 59999"));
        QVERIFY(say(stateGraph("nim 10^18").error()).contains("vertices: 1.00e+18"));
    }

    void aWrongLabelIsBlamedWithItsEdge()
    {
        const QString game = "digraph{a->b; a->c; b->c} a";
        const Shown slip =
            marked(game, {{vertex(2), Outcome::Loss}, {vertex(1), Outcome::Loss}, {vertex(0), Grundy{1}}});
        QVERIFY(say(slip.step.sentences).contains("The edge b → c leads to a P"));
        QVERIFY(slip.marks.has(Subject::of(EdgeId(2)), Trait::Wrong) &&
                !slip.marks.has(Subject::of(EdgeId(0)), Trait::Wrong));
        QVERIFY(slip.marks.has(vertex(0), Trait::Wrong) && !slip.marks.has(vertex(2), Trait::Wrong));
        QVERIFY(say(marked(game, {{vertex(0), Grundy{1}}}).step.sentences).contains("a → b leads to the value 1"));
        QVERIFY(
            say(marked(game, {{vertex(0), Grundy{3}}}).step.sentences).contains("lead to the value 2, and none does"));
        QVERIFY(say(marked("digraph{a->a} a", {{vertex(0), Outcome::Win}}).step.sentences).contains("for ever"));

        const Shown right = marked(game, {{vertex(0), Grundy{2}}});
        QVERIFY(say(right.step.sentences).contains("left to label: 2"));
        QVERIFY(!right.marks.value(vertex(1)) && !right.marks.outcome(vertex(1)) && right.winningMoves.empty());
    }

    void labellingRevealsOneVertexAStep()
    {
        const AnalysisPtr analysis = analysisOf("digraph{a->{b c}; b->{c d}; c->d} a");
        for (const std::size_t explanation : {0, 1}) {
            for (std::size_t step = 0; step <= 4; ++step) {
                const Marks marks = reveal(*analysis, {explanation, step}).marks;
                QCOMPARE(std::ranges::count_if(std::array{0, 1, 2, 3},
                                               [&](int index) { return marks.outcome(vertex(index)).has_value(); }),
                         static_cast<long>(step));
            }
        }
        const Shown derived = reveal(*analysis, {.inspected = vertex(1)});
        QCOMPARE(say(derived.step.sentences),
                 "From b you can move to c, d, with the values 1, 0. The least number missing is 2. "
                 "From b you can move to d, which is P. So b is N. Moves left with best play: 1.");
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
