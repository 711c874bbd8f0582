#include "ui/boards/graph_editor.h"
#include "ui/boards/graph_figure.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/games/shannon/view.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// The graph where the layout puts it, with nothing contracted.
Picture drawWholeGraph(const ShannonLook& look)
{
    const ShannonPosition& position = look.position();
    const Graph& graph = position.graph();
    const GraphFigure figure(look.scene(), position.graphs().front());
    Picture picture;
    picture.addLegend({LegendEntry::Sample::Dot, Role::LeftDot, Words::tr("terminal")});
    for (const EdgeId edge : graph.edges().ids()) {
        Item& item = figure.addEdge(picture, edge, look.roleOf(edge));
        if (position.states()[edge] == EdgeState::Deleted)
            item.motion = Motion::Snap;
    }
    for (const EdgeId edge : graph.edges().ids()) {
        look.decorate(picture, edge, figure.routes()[edge]);
        if (position.states()[edge] == EdgeState::Deleted)
            look.addCross(picture, edge, figure.routes()[edge]);
    }

    IdVector<VertexId, QString> captions;
    for (const VertexId vertex : graph.vertices()) {
        const bool isTerminal = position.terminals().touches(vertex);
        figure.addVertex(picture, vertex, isTerminal ? Role::LeftDot : Role::Win);
        look.shadeHalf(picture, vertex, figure.keyOf(vertex), {figure.places()[vertex], metrics::vertexRadius});
        if (look.isPointedAt(vertex))
            picture.add(Key("linked", figure.keyOf(vertex)),
                        Disc{figure.places()[vertex], metrics::vertexRadius + metrics::haloMargin}, Role::Halo);
        const QString name = drawnLabel(graph, vertex);
        const bool fitsInside = shownText(name).size() <= 2 || (name.size() == 3 && name.at(1) == u',');
        captions.add(fitsInside ? QString() : name);
        if (fitsInside)
            picture.add(look.nameKeyOf(vertex),
                        Label{figure.places()[vertex], name, name.size() > 2 ? metrics::text : metrics::largeText},
                        isTerminal ? Role::InverseText : Role::StrongText);
    }
    figure.addLabels(picture, captions);
    look.addExtraEdges(picture, figure.places()[position.terminals().from], figure.places()[position.terminals().to]);
    return picture;
}

/// Gives its items keys of their own, to stand beside another picture of the same things.
Picture asSecond(Picture picture)
{
    for (Item& item : picture.items) {
        item.key = Key("second", item.key);
        for (std::optional<Key>* other : {&item.carrier, &item.label}) {
            if (*other)
                *other = Key("second", **other);
        }
    }
    return picture;
}

} // namespace

Picture drawShannon(const TermScene& term)
{
    const Scene& scene = term.scene;
    const ShannonLook look(scene);
    if (isEditing(scene.tool) || scene.panes == Panes::Graph)
        return drawWholeGraph(look);
    // A step that builds on the board itself has nothing to show in the contracted graph.
    const bool needsBoard = scene.marks->has(Trait::Stage) || scene.marks->has(Trait::Partner);
    if (scene.panes == Panes::Contracted && !needsBoard)
        return drawContracted(look);
    Picture picture = look.isBridgit() ? drawBridgit(look) : drawWholeGraph(look);
    if (scene.panes != Panes::Both)
        return picture;

    // Both panes are placed by the layout alone, so neither shifts when the other changes.
    constexpr double leastHalfWidth = 130;
    const Rect whole = Rect::of(*scene.document.layout.at(TermId()));
    const double middle = whole.centre().x;
    const double divider = std::max(picture.frame.high.x, middle + leastHalfWidth) + 10;
    const double shift = divider - middle + std::max(whole.width() / 2 + 85, leastHalfWidth + 10);
    picture.append(asSecond(drawContracted(look)), {shift, 0});
    picture.frame.include(Point{middle - leastHalfWidth, whole.low.y});
    picture.frame.include(Point{middle + shift + leastHalfWidth, whole.low.y});

    const double size = std::max(metrics::text, whole.height() / 26);
    const double top = picture.frame.low.y - size / 2;
    picture.add(Key("left title"),
                Label{{middle, top}, look.isBridgit() ? Words::tr("Board") : Words::tr("Graph"), size},
                Role::QuietText);
    picture.add(Key("right title"), Label{{middle + shift, top}, Words::tr("Contracted graph"), size}, Role::QuietText);
    picture.frame.include(Point{middle, top - size});
    picture.add(Key("divider"), Polyline{{{divider, top}, {divider, picture.frame.high.y - 10}}}, Role::Rule);

    return picture;
}

Response respondOnShannon(const TermScene& term, const Gesture& gesture)
{
    const Scene& scene = term.scene;
    const bool isDrop = gesture.kind == Gesture::Kind::Drop;
    if (isDrop && gesture.origin && gesture.origin->subject.thing == Thing::Vertex)
        return gesture.origin->detail == 0 ? dragVertices(scene, gesture) : Response();
    // A click during which the pointer slid along its edge is still a click.
    if (!gesture.target || (isDrop && gesture.origin != gesture.target))
        return {};
    if (gesture.target->subject.thing != Thing::Edge)
        return Response::refusing(Words::tr("Click an edge to play it."));
    const auto& position = static_cast<const ShannonPosition&>(*scene.document.position());
    return play(scene, position.moveOn(EdgeId(gesture.target->subject.index)));
}

} // namespace nimbridge
