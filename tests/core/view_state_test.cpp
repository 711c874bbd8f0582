#include "core/play/view_state.h"
#include "tests/support/helpers.h"

#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

const QString graph = "digraph{a->b->c; a->c} a";

Document documentOf(const QString& text)
{
    Document document{position(text)};
    if (text.contains("digraph"))
        document.layout[TermId(0)] = std::make_shared<const VertexPlaces>();
    return document;
}

ViewState viewOf(const QString& text, bool hidesAnswers = false)
{
    ViewState view;
    view.setHidesAnswers(hidesAnswers);
    view.follow(documentOf(text), true);
    view.orderButtons(*analysisOf(view.position));
    return view;
}

Move leaving(std::size_t heap, Number stones)
{
    return {PartId(heap), {stones}};
}

} // namespace

class ViewStateTest : public QObject {
    Q_OBJECT

private slots:
    void aHiddenAnswerComesOutInStagesAndTheNextIsHiddenAgain()
    {
        ViewState view = viewOf("nim 3 4 5", true);
        const AnalysisPtr analysis = analysisOf(view.position);
        for (const Disclosure stage : {Disclosure::Nothing, Disclosure::Verdict, Disclosure::Reason}) {
            QCOMPARE(view.disclosure(analysis.get()), stage);
            QVERIFY(view.shown(*analysis, Marking::With).winningMoves.empty());
            view.revealMore();
        }
        QCOMPARE(view.shown(*analysis, Marking::With).winningMoves.size(), 1U);
        view.follow({view.position}, true);
        QCOMPARE(view.disclosure(nullptr), Disclosure::Moves);
        view.follow(documentOf("nim 2 4 5"), true);
        QCOMPARE(view.disclosure(nullptr), Disclosure::Nothing);
    }

    void hidingAgainTakesBackWhatWasRevealed()
    {
        ViewState view = viewOf("nim 3 4 5", true);
        QVERIFY(!view.setHidesAnswers(true));
        view.revealMore();
        QVERIFY(view.setHidesAnswers(true));
        QCOMPARE(view.disclosure(nullptr), Disclosure::Nothing);
    }

    void anEditKeepsWhatWasRevealed()
    {
        ViewState view = viewOf("nim 3 4 5", true);
        view.revealMore();
        view.setTool(Tool::Draw);
        view.follow(documentOf("nim 3 4 6"), true);
        QCOMPARE(view.disclosure(nullptr), Disclosure::Verdict);
        QCOMPARE(view.tool, Tool::Draw);
    }

    void aToolThatThePositionHasNoUseForIsPutAway()
    {
        ViewState view = viewOf(graph);
        view.setTool(Tool::GuessValues);
        view.guesses[Subject::of(VertexId(0))] = Outcome::Win;
        view.follow(documentOf(graph), true);
        QVERIFY(view.tool == Tool::GuessValues && view.guesses.empty());
        view.follow(documentOf("misere " + graph), true);
        QCOMPARE(view.tool, Tool::Play);
        view.setTool(Tool::Draw);
        view.follow(documentOf("nim 3"), false);
        QCOMPARE(view.tool, Tool::Play);
    }

    void onlyTheLastPlaceShowsTheMoveAndGoingBackHidesIt()
    {
        for (const bool hides : {false, true}) {
            ViewState view = viewOf("nim 3 4 5", hides);
            const AnalysisPtr analysis = analysisOf(view.position);
            view.pressButton(0);
            QCOMPARE(view.place(*analysis), 0);
            const int last = view.placeCount(*analysis) - 1;
            for (int place = last; place >= 0; --place) {
                view.goToPlace(place, analysis.get());
                QCOMPARE(view.place(*analysis), place);
                QCOMPARE(view.isAtStep(analysis.get()), place < last && (place > 0 || !hides));
                QCOMPARE(view.shown(*analysis, Marking::With).winningMoves.empty(), place < last);
            }
        }
    }

    void aVertexCannotBeInspectedWhileTheReasonIsHidden()
    {
        ViewState view = viewOf(graph, true);
        const Subject vertex = Subject::of(VertexId(0));
        view.revealMore();
        QVERIFY(!view.inspect(vertex, nullptr));
        view.revealMore();
        QVERIFY(view.inspect(vertex, nullptr));
        QVERIFY(!view.inspect(vertex, nullptr));
        view.setTool(Tool::Play);
        QVERIFY(!view.reveal.inspected);
    }

    void thePressedButtonOutlastsAGameThatLacksIt()
    {
        ViewState view = viewOf(graph);
        view.pressButton(1);
        const std::size_t explanation = view.reveal.explanation;
        view.orderButtons(*analysisOf("wythoff 1 2"));
        view.orderButtons(*analysisOf(graph));
        QCOMPARE(view.reveal.explanation, explanation);
        view.suggest(1 - explanation);
        view.orderButtons(*analysisOf(graph));
        QCOMPARE(view.reveal.explanation, 1 - explanation);
    }

    void aMoveOfMooresNimIsMadeOnceNoFurtherHeapMayChange()
    {
        ViewState view = viewOf("moore(2) 3 4 5");
        QVERIFY(!view.extendMove(leaving(2, 4)).value());
        QVERIFY(!view.extendMove(leaving(2, 1)).value());
        QVERIFY(!view.extendMove(leaving(0, 9)));
        const Move move = view.extendMove(leaving(0, 2)).value().value();
        QCOMPARE(textOf(view.position->play(move).value()), "moore(2) 2 4 1");
        view.setTool(Tool::Draw);
        QVERIFY(!view.begun);
        QVERIFY(viewOf("nim 3 4 5").extendMove(leaving(2, 4)).value());
    }
};

QTEST_GUILESS_MAIN(ViewStateTest)
#include "view_state_test.moc"
