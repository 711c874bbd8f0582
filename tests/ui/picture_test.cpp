#include "core/play/graph_draft.h"
#include "core/play/reveal.h"
#include "tests/support/helpers.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "ui/games/boards.h"
#include "ui/games/shannon/cluster_layout.h"
#include "ui/layout/plane_layout.h"
#include "ui/layout/routing.h"
#include "ui/picture/picture.h"
#include "ui/render/paint.h"
#include "ui/widgets/canvas/backdrop.h"
#include "ui/widgets/canvas/picture_view.h"

#include <QPainter>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

/// Whether a click on the middle of each free edge plays that edge.
bool everyEdgeIsClickable(const Scene& scene)
{
    const Picture picture = drawBoard(scene);
    for (const EdgeId edge : shannonOf(scene).states().ids()) {
        if (!shannonOf(scene).isFree(edge))
            continue;
        const Item* item = itemWith(picture, {Subject::of(edge)});
        if (!item || itemAt(picture, centreOf(*item), 12) != item)
            return false;
        const auto command = respond(scene, {.target = item->target}).command;
        if (!command || std::get<Play>(*command).move != shannonOf(scene).moveOn(edge))
            return false;
    }
    return true;
}

constexpr QSize imageSize(900, 500);

Camera cameraFor(const Picture& picture)
{
    return Camera::fitting(picture.frame, QRect(QPoint(), imageSize), 1);
}

QImage imageOf(const Picture& picture, const std::function<void(QPainter&)>& draw)
{
    QImage image(imageSize, QImage::Format_RGB32);
    image.fill(Theme::light().palette().paper);
    QPainter painter(&image);
    painter.setTransform(cameraFor(picture).transform());
    draw(painter);
    return image;
}

/// The pixels that differ enough to be seen.
int differences(const QImage& a, const QImage& b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 60 ? 1 : 0;
    }
    return count;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void smallPlanarGraphsAreDrawnWithoutCrossings()
    {
        for (const char* game : {"shannon{s--a; a--t; s--b; b--t} s t", "shannon{s--a; s--b; a--b; a--t; b--t} s t",
                                 "shannon{s--a--b--t--c--d--s; a--d} s t"}) {
            const Scene scene = sceneOf(game);
            const VertexPlaces& places = *scene.document.layout.at(TermId());
            const Edges edges = scene.document.start->graphs().front().graph.edges();
            for (const auto& [a, b] : edges) {
                for (const auto& [c, d] : edges)
                    QVERIFY2(a == c || a == d || b == c || b == d ||
                                 !segmentsCross(places[a], places[b], places[c], places[d]),
                             game);
            }
        }
    }

    void aSketchLooksLikeThePainting()
    {
        Scene scene = sceneOf("bridgit 5");
        scene.marks = std::make_shared<const Marks>(reveal(*analysisOf("bridgit 5"), {}).marks);
        const Picture picture = drawBoard(scene);
        const QImage fine =
            imageOf(picture, [&](QPainter& painter) { paint(painter, picture, Theme::light(), picture.frame); });
        const QImage quick =
            imageOf(picture, [&](QPainter& painter) { sketch(painter, picture, Theme::light(), picture.frame); });
        const int inked = differences(fine, imageOf(picture, [](QPainter&) {}));
        QVERIFY2(8 * differences(fine, quick) < inked,
                 qPrintable(QString("%1 of %2").arg(differences(fine, quick)).arg(inked)));
    }

    void theLastSketchOfAnAnimationGivesWayToThePainting()
    {
        const Picture after = drawBoard(sceneOf("bridgit 12 claimed(144)"));
        PictureView still;
        PictureView moving;
        for (PictureView* view : {&still, &moving}) {
            view->resize(imageSize);
            view->show();
        }
        still.setPicture(after);
        moving.setPicture(drawBoard(sceneOf("bridgit 12")));
        moving.setPicture(after, PictureView::Transition::Animate);
        QVERIFY(moving.isAnimating());
        QVERIFY(differences(moving.grab().toImage(), still.grab().toImage()) > 0);
        QTRY_VERIFY_WITH_TIMEOUT(
            !moving.isAnimating() && differences(moving.grab().toImage(), still.grab().toImage()) == 0, 60'000);
    }

    void aBackdropShowsAMovedItemAtOnceAndThenForgetsWhereItWas()
    {
        auto picture = std::make_shared<Picture>(drawBoard(sceneOf("digraph{a->b->c; a->c} a")));
        const Camera camera = cameraFor(*picture);
        Backdrop backdrop([] {});
        const auto shown = [&] {
            return imageOf(*picture, [&](QPainter& painter) { backdrop.paint(painter, {picture, camera, imageSize}); });
        };
        const auto truth = [&] {
            return imageOf(*picture,
                           [&](QPainter& painter) { paint(painter, *picture, Theme::light(), picture->frame); });
        };
        QTRY_COMPARE(differences(shown(), truth()), 0);

        picture = std::make_shared<Picture>(*picture);
        Item& token = *std::ranges::find(picture->items, Role::Token, &Item::role);
        translate(token.shape, {60, 0});
        QCOMPARE(shown().pixelColor(camera.toScreen(centreOf(token)).toPoint()), Theme::light().palette().vermilion);
        QTRY_COMPARE(differences(shown(), truth()), 0);
    }

    void verticesNeverPileUpInBridgit()
    {
        QVERIFY(holdsForAll(40, [] {
            Scene scene = sceneOf("bridgit 5");
            const VertexPlaces whole = *scene.document.layout.at(TermId());
            const bool isPerfect = pick(0, 3) == 0;
            Budget unlimited;
            for (auto moves = movesOf(shannonOf(scene)); !moves.empty(); moves = movesOf(shannonOf(scene))) {
                const bool isRandom = !isPerfect || scene.document.cursor == 0;
                scene = after(scene, isRandom ? moves[pick(0, static_cast<int>(moves.size()) - 1)]
                                              : analysisOf(scene.document.position())->perfectMove(unlimited).value());
                const VertexPlaces places = clusterPlaces(scene.document, {});
                for (const VertexId one : places.ids()) {
                    for (const VertexId other : IdRange<VertexId>(one.index()))
                        require((places[one] - places[other]).length() >= contractedSpacing, shannonOf(scene).text());
                }
            }
        }));
    }

    void aClaimedEdgeShortensSmoothly()
    {
        const Scene start = sceneOf("bridgit 3", Panes::Contracted);
        const EdgeId edge(6);
        const Picture before = drawBoard(start);
        const Picture claimed = drawBoard(after(start, edge));
        std::vector<double> lengths;
        for (int frame = 0; frame <= 20; ++frame) {
            const Cubic cubic =
                std::get<Curve>(itemKeyed(tween(before, claimed, frame / 20.0), edgeKey(start, edge)).shape).cubic;
            lengths.push_back((cubic.points[3] - cubic.points[0]).length());
            QVERIFY(frame == 0 ||
                    (lengths[frame] < lengths[frame - 1] && lengths[frame - 1] - lengths[frame] < lengths[0] / 10));
        }
        QCOMPARE(lengths.back(), 0);
    }

    void parallelEdgesAndLoopsStayClickable()
    {
        QVERIFY(everyEdgeIsClickable(sceneOf("shannon{s--t; s--t} s t", Panes::Graph)));
        QVERIFY(everyEdgeIsClickable(
            sceneOf("shannon{s--a; s--s; a--a; a--a; a--t; a--t; s--t} s t claimed(1)", Panes::Contracted)));
    }

    void aContractedTriangleHasTwoEdges()
    {
        const Scene scene = after(sceneOf("shannon{s--a; a--t; s--t} s t", Panes::Contracted), EdgeId(0));
        const Picture picture = drawBoard(scene);
        const Cubic one = std::get<Curve>(itemKeyed(picture, edgeKey(scene, EdgeId(1))).shape).cubic;
        const Cubic other = std::get<Curve>(itemKeyed(picture, edgeKey(scene, EdgeId(2))).shape).cubic;
        QVERIFY(one.points.front() == other.points.front() && one.points.back() == other.points.back());
        QVERIFY(one.distanceTo(other.middle()) > 12);
        QVERIFY(everyEdgeIsClickable(scene));
    }

    void anInterruptedAnimationGoesOnFromWhatIsOnScreen()
    {
        const Scene start = sceneOf("stairs 0 2");
        const Picture halfway = tween(drawBoard(start), drawBoard(after(start, {PartId(), {1, 1}})), 0.5);
        const Key stone("stone", TermId(), 1);
        QVERIFY(centreOf(itemKeyed(tween(halfway, drawBoard(start), 0), stone)) == centreOf(itemKeyed(halfway, stone)));
        // Halfway down, a stone is higher than it stood: it hops.
        QVERIFY(centreOf(itemKeyed(halfway, stone)).y < centreOf(itemKeyed(drawBoard(start), stone)).y);
    }

    void onlyChangedValuesFlash()
    {
        const auto labelled = [](const QString& text) {
            Scene scene = sceneOf(text);
            scene.marks = std::make_shared<const Marks>(reveal(*analysisOf(scene.document.start), {}).marks);
            return drawBoard(scene);
        };
        const Picture frame =
            tween(labelled("digraph{a->b->c} a"), labelled("digraph{a->b->c; a->c} a"), 0.5, Changes::Flash);
        QCOMPARE(std::ranges::count(frame.items, Role::Flash, &Item::role), 1);
    }

    void classroomLayoutsKeepEdgesAndLabelsOffVertices()
    {
        QVERIFY(holdsForAll(100, [] {
            const int count = pick(3, 40);
            QString text = "digraph{";
            for (int i = pick(count, 3 * count / 2); i > 0; --i) {
                const int from = pick(0, count - 2);
                text += QString("v%1->v%2;").arg(from).arg(pick(from + 1, std::min(count - 1, from + 12)));
            }
            const Scene scene = sceneOf(text + "}");
            const VertexPlaces& places = *scene.document.layout.at(TermId());
            const Edges& edges = scene.document.start->graphs().front().graph.edges();
            const Routes routes = routeEdges(places, edges, metrics::vertexRadius);
            std::vector<Rect> names;
            for (const Item& item : drawBoard(scene).items) {
                if (const auto* label = std::get_if<Label>(&item.shape); label && label->text.startsWith('v'))
                    names.push_back(boundsOf(item).grown(-2));
            }
            for (const VertexId vertex : places.ids()) {
                for (const EdgeId edge : edges.ids())
                    require(edges[edge].from == vertex || edges[edge].to == vertex ||
                                routes[edge].distanceTo(places[vertex]) > metrics::vertexRadius,
                            text.toStdString());
                for (const Rect& name : names)
                    require(name.distanceTo(places[vertex]) > metrics::vertexRadius &&
                                std::ranges::count_if(names, [&](const Rect& other) { return other.meets(name); }) == 1,
                            "labels of " + text.toStdString());
            }
        }));
    }

    void aCalloutLeavesTheMovesThatItSpeaksOfInSight()
    {
        for (const std::vector<std::size_t>& amounts : {std::vector<std::size_t>{1, 3, 4}, {1, 2}, {2, 3, 4}, {1}}) {
            VertexPlaces places;
            Edges edges;
            for (std::size_t vertex = 0; vertex < 15; ++vertex) {
                places.add({-70.0 * static_cast<double>(vertex), 0});
                for (const std::size_t amount : amounts) {
                    if (vertex + amount < 15)
                        edges.add({VertexId(vertex), VertexId(vertex + amount)});
                }
            }
            const Routes routes = routeEdges(places, edges, metrics::vertexRadius);
            for (const EdgeId edge : edges.ids()) {
                const Rect box =
                    roomBeside(edges[edge].from, {190, 36}, places, routes, {}, Rect::of(places).grown(220));
                for (int i = 0; i <= 50; ++i)
                    QVERIFY(box.distanceTo(routes[edge].at(i / 50.0)) > 0);
            }
        }
    }

    void withoutGraphvizAGraphIsStillLaidOut()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/no/such/folder");
        const Scene scene = sceneOf("shannon{s--{a b}--t; a--b; x} s t", Panes::Graph);
        qputenv("PATH", path);
        const VertexPlaces& places = *scene.document.layout.at(TermId());
        QVERIFY(places[VertexId(0)].y > places[VertexId(3)].y);
        QVERIFY(everyEdgeIsClickable(scene));
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
