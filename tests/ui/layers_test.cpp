#include "core/play/view_state.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "ui/games/boards.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <map>
#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// The words of one step, and what is drawn beside them.
struct Beat {
    QString words;
    Picture picture;
    bool hasTable = false;
};

Beat beatOf(Scene scene, const Analysis& analysis, const Reveal& reveal)
{
    const Shown shown =
        ViewState{.position = scene.document.position(), .reveal = reveal}.shown(analysis, Marking::With);
    for (const Move& move : shown.step.demonstration)
        scene = after(scene, move);
    scene.marks = std::make_shared<const Marks>(shown.marks);
    scene.marksLastMove = !reveal.step;
    if (const auto* table = std::get_if<XorTable>(&shown.step.figure))
        scene.table = *table;
    QString words = say(shown.step.sentences);
    for (const WinningMove& winning : shown.everyMoveWins ? std::vector<WinningMove>() : shown.winningMoves)
        words += ' ' + say(analysis.position().describe(winning.move));
    return {words, drawBoard(scene), scene.table.has_value()};
}

/// Every step and verdict of every explanation, and every hint, in each single picture.
std::vector<Beat> beatsOf(Scene scene, const Analysis& analysis)
{
    std::vector<Beat> beats;
    for (const Panes panes : {Panes::Board, Panes::Contracted}) {
        scene.panes = panes;
        for (std::size_t explanation = 0; explanation < analysis.explanations.size(); ++explanation) {
            for (std::size_t step = 0; step < analysis.explanations[explanation].length(); ++step)
                beats.push_back(beatOf(scene, analysis, {explanation, step}));
            beats.push_back(beatOf(scene, analysis, {explanation}));
        }
        if (!contracts(analysis.position()))
            break;
    }
    return beats;
}

bool draws(const Picture& picture, std::initializer_list<Role> roles)
{
    return std::ranges::any_of(
        picture.items, [&](const Item& item) { return item.opacity > 0 && std::ranges::count(roles, item.role) > 0; });
}

bool writes(const Picture& picture, const QString& text)
{
    return std::ranges::any_of(picture.items, [&](const Item& item) {
        const auto* label = std::get_if<Label>(&item.shape);
        return label && item.opacity > 0 && label->text.compare(text, Qt::CaseInsensitive) == 0;
    });
}

/// It goes by the English words, and knows nothing of the marks.
void requireNamedThingsDrawn(const Beat& beat, bool isShannon)
{
    const auto check = [&](bool holds, const QString& what) {
        require(holds, (what + " is not drawn for: " + beat.words).toStdString());
    };
    const auto says = [&](const char* pattern) { return beat.words.contains(QRegularExpression(pattern)); };
    static const QRegularExpression edges(
        R"((?:[Ee]dge |edges \{|does \(|of it \(|that do: |edges are: |edges only: )(\d+(?:, \d+)*))");
    for (const QRegularExpressionMatch& match : edges.globalMatch(isShannon ? beat.words : QString())) {
        for (const QString& number : match.captured(1).split(", "))
            check(writes(beat.picture, number), "edge " + number);
    }
    static const QRegularExpression parts(R"(\b(?:[Hh]eap \d+(?= holds|:)|step \d+))");
    for (const QRegularExpressionMatch& match : parts.globalMatch(beat.words))
        check(writes(beat.picture, match.captured()), match.captured());
    check(!says(R"([Tt]ree A has the edges \{\d|Trees A and B)") || draws(beat.picture, {Role::FirstSet}), "tree A");
    check(!says(R"([Tt]ree B (has the edges \{\d|joins|is whole)|Trees A and B)") ||
              draws(beat.picture, {Role::SecondSet}),
          "tree B");
    check(!says("in two halves|one half to") ||
              (draws(beat.picture, {Role::FirstHalf}) && draws(beat.picture, {Role::SecondHalf})),
          "a half");
    check(!says("virtual edge") || draws(beat.picture, {Role::ExtraEdge}), "the virtual edge");
    check(!says("thicker an edge|edge with the most current") || draws(beat.picture, {Role::StrongestLine}),
          "the current");
    check(!says("The arrows pair") || draws(beat.picture, {Role::PartnerArrow}), "a pair");
    check(!says("s′") || (writes(beat.picture, "s′") && writes(beat.picture, "t′")), "Cut's terminal");
    check(!says("column worth|odd column is|in binary and add") || beat.hasTable, "the table");
    require(!draws(beat.picture, {Role::FirstSet, Role::SecondSet}) ||
                says("[Tt]ree|[Ff]orest|[Ss]et|[Ee]dge|terminal"),
            "trees are drawn for: " + beat.words.toStdString());
}

/// What the strong colours can mean. Blue is Short's or the pointer's, and greys carry no meaning of their own.
std::string meaningOf(Role role)
{
    const std::vector<std::pair<std::string, std::vector<Role>>> meanings{
        {"tree A", {Role::FirstSet}},
        {"tree B", {Role::SecondSet}},
        {"winning", {Role::WinningEdge, Role::WinningDot, Role::WinningStone, Role::WinningCell, Role::WinningText}},
        {"focus", {Role::Halo, Role::EdgeHalo, Role::Highlight, Role::Flash, Role::FocusEdge, Role::Callout}},
        {"current", {Role::WeakLine, Role::MiddleLine, Role::StrongLine, Role::StrongestLine}},
        {"Cut", {Role::RightGoal, Role::RightOption, Role::RightLine, Role::RightWin, Role::RightDot, Role::Cross}}};
    const auto found =
        std::ranges::find_if(meanings, [&](const auto& row) { return std::ranges::count(row.second, role) > 0; });
    return found == meanings.end() ? styleName(role).toStdString() : found->first;
}

void requireOneMeaningForEachColour(const Beat& beat)
{
    const Theme theme = Theme::light();
    const Palette& palette = theme.palette();
    std::map<QRgb, std::string> meanings;
    for (const Item& item : beat.picture.items) {
        for (const QColor& colour : {theme.style(item.role).fill, theme.style(item.role).stroke}) {
            for (const QColor& strong : {palette.green, palette.plum, palette.amber, palette.vermilion}) {
                if (item.opacity == 0 || colour.alpha() == 0 || colour.hsvSaturation() < 30 ||
                    std::abs(colour.hsvHue() - strong.hsvHue()) > 6)
                    continue;
                const std::string& first = meanings.try_emplace(strong.rgb(), meaningOf(item.role)).first->second;
                require(first == meaningOf(item.role),
                        first + " and " + meaningOf(item.role) + " share a colour in: " + beat.words.toStdString());
            }
        }
    }
}

void requireCalloutClear(const Beat& beat)
{
    const auto callout = std::ranges::find(beat.picture.items, Role::Callout, &Item::role);
    for (const Item& item : beat.picture.items) {
        const auto* disc =
            item.target && item.target->subject.thing == Thing::Vertex ? std::get_if<Disc>(&item.shape) : nullptr;
        require(!disc || callout == beat.picture.items.end() ||
                    boundsOf(*callout).distanceTo(disc->centre) >= disc->radius,
                "a vertex is covered in: " + beat.words.toStdString());
    }
}

void requireSound(const Scene& scene, const Analysis& analysis)
{
    for (const Beat& beat : beatsOf(scene, analysis)) {
        requireNamedThingsDrawn(beat, contracts(analysis.position()));
        requireOneMeaningForEachColour(beat);
        requireCalloutClear(beat);
    }
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepDrawsWhatItNames_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game :
             {"nim 13 12 8", "misere nim 3 4 5", "moore(2) 3 5 6 10", "take(1,3,4) 5 9 11", "misere take(1..3) 21",
              "kayles 7 4", "misere kayles 4 5", "lasker 2 5 7", "stairs 2 1 3 4 2", "coins 1 5 6 9", "wythoff 12 9",
              "chomp 4 3", "digraph{a->{b c d}; b->{e h}; c->{e f h}; d->{f g}; e->{h i}; f->h; g->i; h->i} a",
              "digraph{a->b->c->a; c->d->e; f->{a e}} a",
              "nim 2 + stairs 1 2 1 + digraph{a->{b c d}; b->{c d}; c->d} a", "bridgit 4",
              "bridgit 5 claimed(3,8,13,21,30) deleted(4,12,20,31,35)", "shannon{s--a--t; s--b--t; s--c--t} s t",
              "shannon{s--{a b c}; t--{a b c}; a--b--c} s t turn(cut)"})
            QTest::newRow(game) << game;
    }

    void everyStepDrawsWhatItNames()
    {
        QFETCH(QString, game);
        const Scene scene = sceneOf(game);
        requireSound(scene, *analysisOf(scene.document.start));
    }

    void soDoesEveryStepThroughoutRandomShannonGames()
    {
        QVERIFY(holdsForAll(8, [] {
            Scene scene = sceneOf(pick(0, 1) == 0 ? "bridgit 3" : "shannon{s--{a b c}; t--{a b c}; a--b--c; a--b} s t");
            for (AnalysisPtr analysis = analysisOf(scene.document.start); !analysis->isOver;) {
                const std::vector<EdgeId> free = shannonOf(scene).freeEdges();
                scene = after(scene, free[pick(0, static_cast<int>(free.size()) - 1)]);
                analysis = analysisOf(scene.document.position(), analysis);
                requireSound(scene, *analysis);
            }
        }));
    }

    void theCallOutCoversNoVertexOfRandomGraphs()
    {
        QVERIFY(holdsForAll(25, [] {
            const int count = pick(3, 16);
            QString edges;
            for (int edge = 0; edge < 2 * count; ++edge) {
                const int from = pick(1, count - 1);
                edges += QString("%1->%2; ").arg(from).arg(pick(0, from - 1));
            }
            const Scene scene = sceneOf("digraph{" + edges + "}");
            const AnalysisPtr analysis = analysisOf(scene.document.start);
            for (std::size_t step = 0; step < analysis->explanations.front().length(); ++step)
                requireCalloutClear(beatOf(scene, *analysis, {0, step}));
        }));
    }

    void eachLayerCanBeSwitchedEvenWhileTheAnswerIsHidden()
    {
        const QString graph = "digraph{a->{b c}; b->c} a";
        const QString bridgit = "bridgit 3 claimed(1) deleted(7)";
        const std::vector<std::tuple<QString, Layer, Role>> cases{
            {bridgit, Layer::Trees, Role::FirstSet},    {bridgit, Layer::WinningMoves, Role::WinningEdge},
            {bridgit, Layer::EdgeNumbers, Role::Badge}, {graph, Layer::WinningMoves, Role::WinningEdge},
            {graph, Layer::Values, Role::Loss},         {graph, Layer::MovesLeft, Role::Loss}};
        for (const auto& [game, layer, role] : cases) {
            const Scene scene = sceneOf(game, Panes::Board);
            const AnalysisPtr analysis = analysisOf(scene.document.start);
            QVERIFY(!draws(beatOf(scene, *analysis, {.disclosure = Disclosure::Nothing}).picture, {role}));
            QVERIFY(
                draws(beatOf(scene, *analysis, {.disclosure = Disclosure::Nothing, .layers = {{layer, true}}}).picture,
                      {role}));
            QVERIFY(role == Role::Loss ||
                    !draws(beatOf(scene, *analysis, {.layers = {{layer, false}}}).picture, {role}));
        }
        const Scene scene = sceneOf(graph);
        const AnalysisPtr analysis = analysisOf(scene.document.start);
        QVERIFY(writes(beatOf(scene, *analysis, {}).picture, "2") &&
                !writes(beatOf(scene, *analysis, {.layers = {{Layer::Values, false}}}).picture, "2"));
        QVERIFY(
            writes(beatOf(scene, *analysis, {1}).picture, "1") &&
            !writes(beatOf(scene, *analysis, {.explanation = 1, .layers = {{Layer::MovesLeft, false}}}).picture, "1"));
    }

    void treesAndWinningMovesNeverShowTogether()
    {
        const Scene scene = sceneOf("bridgit 3 claimed(1) deleted(7)", Panes::Board);
        const AnalysisPtr analysis = analysisOf(scene.document.start);
        for (const Layer layer : {Layer::Trees, Layer::WinningMoves}) {
            for (std::size_t explanation = 0; explanation < analysis->explanations.size(); ++explanation)
                requireOneMeaningForEachColour(
                    beatOf(scene, *analysis, {.explanation = explanation, .layers = {{layer, true}}}));
        }
    }

    void theLastMoveIsMarkedOnEveryBoard()
    {
        for (const char* game :
             {"nim 3 4", "nim 500", "kayles 7", "stairs 2 1", "stairs 0 50", "coins 2 5", "wythoff 3 5", "chomp 4 3",
              "digraph{a->b->c} a", "bridgit 3", "shannon{s--a--t; s--t} s t"}) {
            for (const Panes panes : {Panes::Board, Panes::Contracted}) {
                Scene scene = sceneOf(game, panes);
                scene.marksLastMove = true;
                QVERIFY2(!draws(drawBoard(scene), {Role::LastMove, Role::LastMoveLine}), game);
                for (const Move& move : movesOf(*scene.document.start))
                    QVERIFY2(draws(drawBoard(after(scene, move)), {Role::LastMove, Role::LastMoveLine}), game);
            }
        }
    }

    void nimInBinaryHasEachStoneInTheColumnOfItsGroup()
    {
        const Scene scene = sceneOf("nim 13 12 8");
        const Picture picture = beatOf(scene, *analysisOf(scene.document.start), {}).picture;
        const Rect eights = boundsOf(itemKeyed(picture, Key("column")));
        std::map<std::size_t, std::pair<int, int>> stones;
        for (const Item& item : picture.items) {
            if (item.motion == Motion::Rise)
                ++(eights.contains(centreOf(item)) ? stones[item.target->subject.index].first
                                                   : stones[item.target->subject.index].second);
        }
        QVERIFY((stones == decltype(stones){{0, {8, 5}}, {1, {8, 4}}, {2, {8, 0}}}));
        for (const char* text : {"→ 4", "→ 5", "→ 1", "⊕ 9", "odd", "even"})
            QVERIFY2(writes(picture, text), text);
    }

    void labelsGrowOrGoButNeverStaySmall()
    {
        Picture picture;
        picture.add(Key("roomy"), Label{{0, 0}, "a", 14}, Role::Text);
        picture.add(Key("tiny"), Label{{100, 0}, "b", 6}, Role::Text);
        picture.add(Key("large"), Label{{200, 0}, "wide", 22}, Role::Text);
        picture.add(Key("crowded"), Label{{240, 0}, "next", 12}, Role::Text);
        const Picture staged = withLeastText(picture, 20);
        QCOMPARE(std::get<Label>(itemKeyed(staged, Key("roomy")).shape).size, 20);
        QVERIFY(writes(staged, "a") && writes(staged, "wide") && !writes(staged, "b") && !writes(staged, "next"));
    }
};

QTEST_MAIN(LayersTest)
#include "layers_test.moc"
