#include "core/games/shannon/game.h"
#include "core/play/board_text.h"
#include "core/play/study.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "ui/text/words.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Annotation markOn(const PositionPtr& board, const std::string& text)
{
    return parseAnnotation(text, *board).value();
}

QStringList afterEdit(const QString& before, const QString& after, const std::vector<std::string>& marks)
{
    Study study(position(before), {});
    Annotations annotations;
    for (const std::string& mark : marks)
        annotations.push_back(markOn(study.document().start, mark));
    applyNow(study, Annotate{annotations});
    applyNow(study, Replace{position(after), {}});
    QStringList kept;
    for (const Annotation& mark : study.document().annotations)
        kept += toQString(textOf(mark, *study.document().start));
    return kept;
}

using Ends = std::pair<int, int>;

/// The least vertex that each is joined to by the chosen edges.
std::vector<int> partsOf(int vertices, const std::vector<Ends>& edges, const std::vector<EdgeId>& chosen)
{
    std::vector<int> parts(vertices);
    std::iota(parts.begin(), parts.end(), 0);
    for (const EdgeId edge : chosen) {
        const int one = parts[edges[edge.index()].first];
        const int other = parts[edges[edge.index()].second];
        std::ranges::replace(parts, std::max(one, other), std::min(one, other));
    }
    return parts;
}

/// Tries every game of Cut's, and holds the computer to mending with the other tree. Gives whether Short always wins.
bool beatsEveryCut(const Document& game, const OwnSets& sets)
{
    Budget unlimited;
    for (const Move& cut : movesOf(*game.position())) {
        Document next = game;
        require(next.play(cut).has_value(), "an illegal cut");
        if (movesOf(*next.position()).empty())
            return false;
        const Move reply = analyseInGame(next, nullptr, unlimited).value()->perfectMove(unlimited).value();
        require(next.play(reply).has_value(), "an illegal reply");
        const bool isOver = movesOf(*next.position()).empty();
        const auto has = [](const std::vector<EdgeId>& set, const Move& move) {
            return std::ranges::count(set, EdgeId(move.changes.front().part.index())) > 0;
        };
        if (game.cursor == 0)
            require((!has(sets.first, cut) || has(sets.second, reply)) &&
                        (!has(sets.second, cut) || has(sets.first, reply)),
                    "another reply in " + next.position()->text());
        if (!isOver && !beatsEveryCut(next, sets))
            return false;
    }
    return true;
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkReadsBackAsItWasWritten()
    {
        const PositionPtr board = position("nim 3 + digraph{\"a \\\"b\\\"\"->c} c");
        for (const char* text : {"highlight item 1 piece -1", "highlight term 2 vertex \"a \\\"b\\\"\"",
                                 R"(arrow term 2 edge 1 at -4 5 to board at 0 7)", "label board \"50% \\\\ to | $x$\"",
                                 "pen item 1 piece 2 through 0 0, -3 4, 9 9"})
            QCOMPARE(textOf(markOn(board, text), *board), text);
        for (const char* text : {"", "circle item 1", "highlight board", "highlight edge 1", "arrow item 1",
                                 "label item 1", "label item 1 \"open", "pen board through 1 1", "tree_a term 2 edge 1",
                                 "highlight item 0", "highlight item 1 at 3", "highlight item 1 more"})
            QVERIFY2(!parseAnnotation(text, *board), text);
    }

    void marksFollowTheirThingsThroughAnEdit()
    {
        const std::vector<std::string> marks{"highlight vertex \"c\"", "highlight edge 3",
                                             "arrow vertex \"a\" to vertex \"b\""};
        QCOMPARE(afterEdit("digraph{a->b; b->c; b->c} b", "digraph{b->c; b->c} b", marks),
                 QStringList({"highlight vertex \"c\"", "highlight edge 2"}));
        QCOMPARE(afterEdit("digraph{a->b; b->c; b->c} a", "digraph{a->b; b->z; b->z} a", marks).first(2),
                 QStringList({"highlight vertex \"z\"", "highlight edge 3"}));
        QCOMPARE(afterEdit("digraph{a->b; b->c; b->c} a", "nim 3", marks), QStringList());
        QCOMPARE(afterEdit("nim 3", "stairs 3", {"highlight item 1"}), QStringList());
        QCOMPARE(afterEdit("bridgit 2", "bridgit 2 turn(cut)", {"tree_a edge 2"}), QStringList("tree_a edge 2"));
    }

    void whatIsWrongWithTreesIsSaid()
    {
        const PositionPtr board = position("shannon{s--a; a--t; s--t; s--b; b--t; a--b} s t turn(cut)");
        const auto verdict = [&](const std::vector<std::size_t>& a, const std::vector<std::size_t>& b) {
            OwnSets sets;
            for (const std::size_t edge : a)
                sets.first.emplace_back(edge - 1);
            for (const std::size_t edge : b)
                sets.second.emplace_back(edge - 1);
            return say(board->judgeSets(sets).value());
        };
        QCOMPARE(verdict({1, 2, 3}, {4}), "Edge 3 closes a cycle in tree A.");
        QCOMPARE(verdict({1, 2}, {4}), "Tree B does not join the terminals.");
        QVERIFY(verdict({1, 2}, {4, 5}).startsWith("Tree A does not join the ends of edge 4 of tree B."));
        QVERIFY(verdict({1, 5, 6}, {2, 3, 4}).startsWith("These trees win"));
    }

    void treesThatPassTheCheckWinEveryGame()
    {
        int passed = 0;
        QVERIFY(holdsForAll(3000, [&] {
            const int vertices = pick(2, 4);
            std::vector<Ends> edges(pick(2, 7));
            std::string text = "shannon{0; 1";
            OwnSets sets;
            Annotations marks;
            for (std::size_t index = 0; index < edges.size(); ++index) {
                edges[index].first = pick(0, vertices - 1);
                edges[index].second = (edges[index].first + pick(1, vertices - 1)) % vertices;
                text += "; " + toText(edges[index].first) + "--" + toText(edges[index].second);
                if (const int colour = pick(0, 4); colour < 4) {
                    (colour % 2 == 0 ? sets.first : sets.second).emplace_back(index);
                    marks.push_back({colour % 2 == 0 ? Annotation::Kind::FirstSet : Annotation::Kind::SecondSet,
                                     {{Subject::of(EdgeId(index))}}});
                }
            }
            const PositionPtr board = position(toQString(text + "} 0 1 turn(cut)"));
            const std::vector<int> parts = partsOf(vertices, edges, sets.first);
            const std::size_t joins = vertices - std::set(parts.begin(), parts.end()).size();
            const bool areTrees = parts[1] == 0 && parts == partsOf(vertices, edges, sets.second) &&
                                  sets.first.size() == joins && sets.second.size() == joins;
            require(board->judgeSets(sets)->is(ShannonPhrase::TreesWin) == areTrees, text);
            require(!areTrees || beatsEveryCut({.start = board, .annotations = marks}, sets), text);
            passed += areTrees ? 1 : 0;
        }));
        QVERIFY(passed > 50);
    }
};

QTEST_GUILESS_MAIN(MarksTest)
#include "marks_test.moc"
