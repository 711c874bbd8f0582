#include "core/play/reveal.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "ui/games/boards.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/layout/plane_layout.h"
#include "ui/picture/picture.h"

#include <QLineF>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Scene contracted(const QString& text)
{
    Scene scene = sceneOf(text, Panes::Contracted);
    scene.marksLastMove = true;
    return scene;
}

const Item& edgeItem(const Scene& scene, const Picture& picture, EdgeId edge)
{
    return itemKeyed(picture, edgeKey(scene, edge));
}

/// The pieces of a curve that lie outside the smallest disc that a vertex has.
QList<QLineF> piecesOf(const Cubic& curve)
{
    constexpr int count = 48;
    QList<QLineF> pieces;
    for (int i = 0; i < count; ++i) {
        const Point from = curve.at(static_cast<double>(i) / count);
        const Point to = curve.at(static_cast<double>(i + 1) / count);
        if ((from - curve.points[0]).length() > 8 && (to - curve.points[3]).length() > 8)
            pieces += QLineF(from.x, from.y, to.x, to.y);
    }
    return pieces;
}

bool cross(const Cubic& one, const Cubic& other)
{
    if (!one.bounds().grown(5).meets(other.bounds()))
        return false;
    const QList<QLineF> others = piecesOf(other);
    return std::ranges::any_of(piecesOf(one), [&](const QLineF& piece) {
        return std::ranges::any_of(others, [&](const QLineF& line) {
            // Pieces of one straight line are parallel only to within rounding.
            const bool isAligned = std::abs(piece.dx() * line.dy() - piece.dy() * line.dx()) < 1e-6;
            return !isAligned && piece.intersects(line) == QLineF::BoundedIntersection;
        });
    });
}

void requireReadable(const Scene& scene)
{
    const Picture picture = drawBoard(scene);
    const ShannonPosition& game = shannonOf(scene);
    const Rect board = Rect::of(*scene.document.layout.at(TermId()));
    require(picture.frame.height() < 1.5 * board.height() + 300, "too large: " + game.text());
    std::vector<Cubic> curves;
    for (const EdgeId edge : game.states().ids()) {
        const Item& item = edgeItem(scene, picture, edge);
        if (item.opacity == 0)
            continue;
        const Cubic curve = std::get<Curve>(item.shape).cubic;
        const std::string where = "edge " + toText(edge) + " of " + game.text();
        require(std::ranges::none_of(curves, [&](const Cubic& other) { return cross(curve, other); }),
                "crossed: " + where);
        curves.push_back(curve);
        for (const Item& other : picture.items) {
            const auto* disc = other.target && other.opacity > 0 ? std::get_if<Disc>(&other.shape) : nullptr;
            require(!disc || disc->centre == curve.points[0] || disc->centre == curve.points[3] ||
                        curve.distanceTo(disc->centre) > disc->radius,
                    "through a vertex: " + where);
        }
        require(!game.isFree(edge) || itemAt(picture, curve.middle(), 12) == &item, "hidden: " + where);
    }
}

} // namespace

/// Whether, in any frame of the animation, the centre of a vertex lies on an edge that neither ends in it nor will.
bool hasCollision(const Scene& before, const Scene& after)
{
    const Picture first = drawBoard(before);
    const Picture last = drawBoard(after);
    UnionFind merged = shannonOf(after).clusters();
    constexpr int frames = 40;
    for (int i = 1; i < frames; ++i) {
        const Picture frame = tween(first, last, static_cast<double>(i) / frames);
        for (const Item& edge : frame.items) {
            const auto* curve = edge.target && edge.opacity > 0 ? std::get_if<Curve>(&edge.shape) : nullptr;
            const auto isOnIt = [&](const Item& body) {
                if (!body.target || body.target->subject.thing != Thing::Vertex || body.opacity == 0)
                    return false;
                const auto [from, to] = shannonOf(after).graph().edges()[EdgeId(edge.target->subject.index)];
                const VertexId vertex(body.target->subject.index);
                const Point centre = std::get<Disc>(body.shape).centre;
                return !merged.joins({vertex, from}) && !merged.joins({vertex, to}) &&
                       curve->cubic.bounds().grown(5).contains(centre) && curve->cubic.distanceTo(centre) < 5;
            };
            if (curve && std::ranges::any_of(frame.items, isOnIt))
                return true;
        }
    }
    return false;
}

class ContractionTest : public QObject {
    Q_OBJECT

private slots:
    void bridgitNeverCrosses_data()
    {
        QTest::addColumn<int>("games");
        for (const auto& [order, games] : {std::pair{2, 10}, {3, 60}, {4, 60}, {5, 60}, {6, 10}, {8, 3}, {12, 1}})
            QTest::addRow("bridgit %d", order) << games;
    }

    void bridgitNeverCrosses()
    {
        QFETCH(int, games);
        QVERIFY(holdsForAll(games, [] {
            Scene scene = contracted(QTest::currentDataTag() + QString(pick(0, 1) == 0 ? "" : " turn(cut)"));
            const int perfectShare = pick(0, 4);
            Budget unlimited;
            for (auto analysis = analysisOf(scene.document.start); !analysis->isOver;) {
                const std::vector<EdgeId> free = shannonOf(scene).freeEdges();
                scene = after(scene, pick(0, 4) < perfectShare
                                         ? ShannonPosition::edgeOf(analysis->perfectMove(unlimited).value())
                                         : free[pick(0, static_cast<int>(free.size()) - 1)]);
                analysis = analysisOf(scene.document.position(), analysis);
                scene.marks = std::make_shared<const Marks>(reveal(*analysis, {}).marks);
                requireReadable(scene);
            }
        }));
    }

    void aVertexThatLandsExactlyOnAnEdgeIsMovedOff()
    {
        const Scene scene = contracted("bridgit 4 claimed(1,4,8,15,22,25) deleted(2,3,6,16,18,24) turn(cut)");
        QVERIFY_THROWS_NO_EXCEPTION(requireReadable(scene));
    }

    void tuttesDrawingOfAnyContractionHasNoCrossing()
    {
        QVERIFY(holdsForAll(200, [] {
            const Scene scene = contracted(QString("bridgit %1").arg(pick(2, 5)));
            const ShannonPosition& game = shannonOf(scene);
            std::vector<EdgeId> claimed = game.freeEdges();
            std::erase_if(claimed, [](EdgeId) { return pick(0, 2) > 0; });
            const VertexPlaces places = tuttePlaces(*scene.document.layout.at(TermId()), game.graph().edges(), claimed,
                                                    game.terminals(), Rect::around({}, 5000, 5000));
            std::vector<Cubic> lines;
            for (const auto [from, to] : game.graph().edges()) {
                const Cubic line = Cubic::line(places[from], places[to]);
                require(std::ranges::none_of(lines, [&](const Cubic& other) { return cross(line, other); }),
                        game.text() + " " + join(claimed, ","));
                lines.push_back(line);
            }
        }));
    }

    void theCheckSeesACrossing()
    {
        QVERIFY(cross(Cubic::line({0, 0}, {100, 90}), Cubic::bent({0, 100}, {100, 0}, 20, 20)));
        QVERIFY(!cross(Cubic::line({0, 0}, {100, 0}), Cubic::bent({0, 0}, {100, 0}, 20, 20)));
    }

    void aLoopFormsThenShrinksAwayAndStaysPlayableOnTheBoard()
    {
        const Scene start = contracted("shannon{s--a; s--a; a--t} s t");
        Scene merged = after(start, EdgeId(0));
        const EdgeId loop(1);
        const auto sizeAt = [&](double t) {
            const Picture frame = tween(drawBoard(start), drawBoard(merged), t);
            const Item& item = edgeItem(start, frame, loop);
            const Cubic curve = std::get<Curve>(item.shape).cubic;
            require((curve.points[0] - curve.points[3]).length() < 1e-6, "its ends have not met");
            return item.opacity * (curve.middle() - curve.points[0]).length();
        };
        QVERIFY(sizeAt(0.7) > 40);
        QVERIFY(sizeAt(0.85) < sizeAt(0.7) && sizeAt(0.95) < sizeAt(0.85));
        QCOMPARE(sizeAt(1), 0);

        merged.panes = Panes::Board;
        const Picture board = drawBoard(merged);
        const Item* clicked = itemAt(board, centreOf(edgeItem(start, board, loop)), 12);
        QVERIFY(std::get<Play>(respond(merged, {.target = clicked->target}).command.value()).move ==
                shannonOf(merged).moveOn(loop));
    }

    void noVertexGoesThroughAnEdgeAtAnyFirstClaim()
    {
        for (const char* game :
             {"bridgit 2", "bridgit 3", "bridgit 4", "bridgit 5", "shannon{s--{a b c}; t--{a b c}; a--b--c} s t"}) {
            const Scene start = contracted(game);
            for (const EdgeId edge : shannonOf(start).freeEdges())
                QVERIFY2(!hasCollision(start, after(start, edge)),
                         qPrintable(QString("%1, edge %2").arg(game).arg(edge.number())));
        }
    }

    void fewClaimsOfWholeGamesSendAVertexThroughAnEdge()
    {
        int claims = 0;
        int collisions = 0;
        QVERIFY(holdsForAll(15, [&] {
            for (Scene scene = contracted("bridgit 4"); !shannonOf(scene).winner();) {
                const std::vector<EdgeId> free = shannonOf(scene).freeEdges();
                const Scene next = after(scene, free[pick(0, static_cast<int>(free.size()) - 1)]);
                if (shannonOf(scene).turn() == Side::Short) {
                    ++claims;
                    collisions += hasCollision(scene, next) ? 1 : 0;
                }
                scene = next;
            }
        }));
        qInfo("%d of %d claims", collisions, claims);
        QVERIFY(10 * collisions < claims);
    }

    void theBoardTurnsIntoItsGraphByTravelling()
    {
        const Scene graph = contracted("bridgit 3 claimed(4)");
        const Picture board = drawBoard(sceneOf("bridgit 3 claimed(4)", Panes::Board));
        for (const Item& item : drawBoard(graph).items) {
            if (item.target)
                QCOMPARE(itemKeyed(board, item.key).shape.index(), item.shape.index());
        }
    }

    void aMergedVertexHoldsTheNamesOfItsMembers()
    {
        const Scene scene = contracted("shannon{s--a--b--c--t; s--c; a--t} s t claimed(2,3)");
        const Picture picture = drawBoard(scene);
        const Disc merged = std::get<Disc>(
            itemWith(picture, ShannonLook::pointerTo(shannonOf(scene).graph().find("a").value()))->shape);
        QStringList inside;
        for (const Item& item : picture.items) {
            const auto* label = std::get_if<Label>(&item.shape);
            if (label && item.opacity > 0 && item.role == Role::StrongText &&
                (label->anchor - merged.centre).length() < merged.radius - 10)
                inside += label->text;
        }
        QCOMPARE(inside, (QStringList{"a", "b", "c"}));
    }

    void aDeletedEdgeSnapsAndUndoMendsIt()
    {
        const Scene start = contracted("bridgit 3 turn(cut)");
        const Picture whole = drawBoard(start);
        const Picture broken = drawBoard(after(start, EdgeId(6)));
        const auto gapIn = [](const Picture& frame) {
            const auto half = std::ranges::find(frame.items, Role::WrongEdge, &Item::role);
            return half == frame.items.end()
                       ? 0
                       : (std::get<Curve>(half->shape).cubic.points[3] - std::get<Curve>(half[1].shape).cubic.points[0])
                             .length();
        };
        QVERIFY(gapIn(tween(whole, broken, 0.2)) > 0);
        QVERIFY(gapIn(tween(whole, broken, 0.6)) > gapIn(tween(whole, broken, 0.2)));
        QCOMPARE(gapIn(tween(broken, whole, 0.75)), gapIn(tween(whole, broken, 0.25)));
    }

    void aNewHaloStaysOnItsEdgeAsThatGlides()
    {
        const Scene start = contracted("shannon{s--a; a--t; s--t} s t deleted(3)");
        Scene merged = after(start, EdgeId(1));
        merged.marks = std::make_shared<const Marks>(reveal(*analysisOf(merged.document.position()), {}).marks);
        const Picture frame = tween(drawBoard(start), drawBoard(merged), 0.4);
        const Item& halo =
            frame.items.at(std::ranges::find(frame.items, Role::EdgeHalo, &Item::role) - frame.items.begin());
        QVERIFY((centreOf(halo) - centreOf(edgeItem(start, frame, EdgeId(0)))).length() < 1e-6);
    }

    void pointingAtAMergedVertexLightsItsDots()
    {
        // Edges 4 and 5 join the three dots of the lowest inner row.
        Scene scene = sceneOf("bridgit 3 claimed(4,5)");
        scene.hover = ShannonLook::pointerTo(VertexId(2));
        const Picture picture = drawBoard(scene);
        QCOMPARE(std::ranges::count(picture.items, Role::Flash, &Item::role), 3);
        QCOMPARE(std::ranges::count_if(
                     picture.items, [](const Item& item) { return item.role == Role::MemberDot && item.opacity > 0; }),
                 3);
    }
};

QTEST_MAIN(ContractionTest)
#include "contraction_test.moc"
