#include "ui/boards/graph_editor.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/graph_file.h"
#include "core/play/graph_draft.h"
#include "ui/layout/layouts.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

constexpr double roomForVertex = 3 * metrics::gridStep;

Response commit(const GraphDraft& draft, Selection selection)
{
    auto command = draft.commit();
    if (!command)
        return Response::refusing(say(command.error()));
    return {.command = std::move(*command), .selection = std::move(selection)};
}

double distanceToNearest(const VertexPlaces& places, Point point)
{
    double least = Rect::infinity;
    for (const Point place : places)
        least = std::min(least, (place - point).length());
    return least;
}

/// On the grid, if the scene snaps.
Point snapped(const Scene& scene, Point point)
{
    if (!scene.snaps)
        return point;
    return Point{std::round(point.x / metrics::gridStep), std::round(point.y / metrics::gridStep)} * metrics::gridStep;
}

/// The graph that a vertex added here would join.
TermId nearestGraph(const Scene& scene, Point point)
{
    // A graph with no vertex yet could not be given one otherwise.
    return std::ranges::min_element(
               scene.document.layout, {},
               [&](const auto& entry) { return entry.second->empty() ? 0 : distanceToNearest(*entry.second, point); })
        ->first;
}

/// Turns one edit of one graph into a response: the command, what is selected afterwards, or why it is refused.
class GraphEdits {
public:
    GraphEdits(const Scene& scene, TermId term) : m_scene(scene), m_term(term) {}

    bool hasTerminals() const { return m_scene.document.position()->graphs().front().terminals.has_value(); }

    Point placeOf(VertexId vertex) const { return places()[vertex]; }

    /// The nearest place to `point` with room for a vertex.
    Point freePlaceNear(Point point) const
    {
        constexpr int directions = 8;
        for (int i = -1;; ++i) {
            const int ring = i < 0 ? 0 : 1 + i / directions;
            const Point place =
                snapped(m_scene, point + heading(static_cast<double>(i) / directions) * (roomForVertex * ring));
            if (distanceToNearest(places(), place) >= roomForVertex * 0.7)
                return place;
        }
    }

    /// With an edge to it from `from`, if that is given.
    Response addVertex(Point place, std::optional<VertexId> from) const
    {
        place = snapped(m_scene, place);
        if (distanceToNearest(places(), place) < 2 * metrics::vertexRadius)
            return Response::refusing(Words::tr("There is no room for a vertex here."));
        GraphDraft edited = draft();
        const VertexId vertex = edited.addVertex(place);
        if (from)
            edited.connect({*from, vertex});
        return commit(edited, {Subject::of(vertex, m_term)});
    }

    /// Joins each vertex to the next. One alone gets a loop.
    Response connect(const std::vector<VertexId>& path) const
    {
        GraphDraft edited = draft();
        if (path.size() == 1)
            edited.connect({path.front(), path.front()});
        for (std::size_t i = 1; i < path.size(); ++i)
            edited.connect({path[i - 1], path[i]});
        return commit(edited, {Subject::of(path.back(), m_term)});
    }

    Response rename(VertexId vertex) const
    {
        const auto respond = [before = draft(), vertex, term = m_term](const QString& name) {
            GraphDraft edited = before;
            if (const Status renamed = edited.rename(vertex, name.trimmed().toStdString()); !renamed)
                return Response::refusing(say(renamed.error()));
            return commit(edited, {Subject::of(vertex, term)});
        };
        const auto graphs = m_scene.document.position()->graphs();
        const Graph& graph = std::ranges::find(graphs, m_term, &GraphInPosition::term)->graph;
        return {.selection = Selection{Subject::of(vertex, m_term)},
                .question =
                    Response::Question{Words::tr("Name of the vertex"), toQString(graph.label(vertex)), respond}};
    }

    Response addTokens(const std::vector<VertexId>& vertices) const
    {
        if (hasTerminals())
            return Response::refusing(Words::tr("This game has no tokens."));
        GraphDraft edited = draft();
        for (const VertexId vertex : vertices)
            edited.addToken(vertex);
        return commit(edited, m_scene.selection);
    }

    Response removeTokens(const std::vector<VertexId>& vertices) const
    {
        GraphDraft edited = draft();
        bool removed = false;
        for (const VertexId vertex : vertices)
            removed = edited.removeToken(vertex) || removed;
        return removed ? commit(edited, m_scene.selection) : Response::refusing(Words::tr("There is no token here."));
    }

    Response setTerminal(VertexId Edge::* which, const std::vector<VertexId>& vertices) const
    {
        if (!hasTerminals())
            return Response::refusing(Words::tr("This game has no terminals."));
        GraphDraft edited = draft();
        edited.setTerminal(which, vertices.back());
        return commit(edited, m_scene.selection);
    }

    QString copy(const std::vector<VertexId>& vertices) const
    {
        return toQString(draft().copy({vertices.begin(), vertices.end()}));
    }

    /// Adds a graph in DOT or as an edge list, beside what is there.
    Response paste(GraphFile file) const
    {
        const Graph& graph = file.graph;
        if (graph.vertexCount() > limits::drawnVertices || graph.edges().size() > limits::drawnEdges)
            return Response::refusing(say(Message{BasePhrase::TooLargeToDraw, graph.vertexCount(), graph.edges().size(),
                                                  limits::drawnVertices, limits::drawnEdges}));
        if (graph.vertexCount() == 0)
            return Response::refusing(Words::tr("The clipboard holds no graph."));
        if (file.places.empty())
            file.places = layeredLayout(graph.vertexCount(), graph.edges(), metrics::vertexRadius);
        const Rect present = Rect::of(places());
        const Rect pasted = Rect::of(file.places);
        const Point corner = present.isEmpty()
                                 ? Point()
                                 : Point{present.high.x + roomForVertex, present.centre().y - pasted.height() / 2};
        for (Point& place : file.places)
            place = snapped(m_scene, place - pasted.low + corner);

        GraphDraft edited = draft();
        Selection selection;
        for (const VertexId vertex : edited.paste(file.graph, file.places).vertices)
            selection.push_back(Subject::of(vertex, m_term));
        return commit(edited, std::move(selection));
    }

private:
    const VertexPlaces& places() const { return *m_scene.document.layout.at(m_term); }
    GraphDraft draft() const { return {m_scene.document, m_term}; }

    const Scene& m_scene;
    TermId m_term;
};

/// Removes what is selected, in however many graphs, as one command.
Response removeSelection(const Scene& scene)
{
    std::map<TermId, GraphSelection> byGraph;
    for (const Subject subject : scene.selection) {
        if (subject.thing == Thing::Vertex)
            byGraph[subject.term].vertices.emplace(subject.index);
        else if (subject.thing == Thing::Edge)
            byGraph[subject.term].edges.emplace(subject.index);
    }
    Document document = scene.document;
    for (const auto& [term, selection] : byGraph) {
        GraphDraft edited(document, term);
        const auto command = edited.remove(selection).and_then([&] { return edited.commit(); });
        if (!command)
            return Response::refusing(say(command.error()));
        document = {command->position, command->layout};
    }
    return {.command = Replace{document.position(), document.layout}, .selection = Selection()};
}

bool isVertex(const std::optional<Target>& target)
{
    return target && target->subject.thing == Thing::Vertex;
}

/// A token stands for the vertex under it, and a heap or a step for nothing.
std::optional<Target> graphTarget(const Scene& scene, const std::optional<Target>& target)
{
    if (!target || !scene.document.layout.contains(target->subject.term))
        return std::nullopt;
    if (target->subject.thing == Thing::Item)
        return Target{Subject::of(VertexId(target->detail), target->subject.term)};
    return Target{target->subject};
}

Response select(const Scene& scene, const Gesture& click)
{
    Selection selection = click.extends ? scene.selection : Selection();
    if (click.target && std::erase(selection, click.target->subject) == 0)
        selection.push_back(click.target->subject);
    return {.selection = std::move(selection)};
}

Response click(const Scene& scene, const Gesture& gesture)
{
    if (scene.tool == Tool::Draw && !gesture.target)
        return GraphEdits(scene, nearestGraph(scene, gesture.point)).addVertex(gesture.point, {});
    if (scene.tool != Tool::Tokens || !isVertex(gesture.target))
        return select(scene, gesture);
    const Subject subject = gesture.target->subject;
    GraphEdits edits(scene, subject.term);
    const std::vector vertices{VertexId(subject.index)};
    if (edits.hasTerminals())
        return edits.setTerminal(gesture.extends ? &Edge::to : &Edge::from, vertices);
    return gesture.extends ? edits.removeTokens(vertices) : edits.addTokens(vertices);
}

Response selectBand(const Scene& scene, const Gesture& drop)
{
    const Rect band = Rect::spanning(drop.start, drop.point);
    Selection selection = drop.extends ? scene.selection : Selection();
    const std::set<Subject> kept(selection.begin(), selection.end());
    for (const auto& [term, places] : scene.document.layout) {
        for (const VertexId vertex : places->ids()) {
            if (band.contains((*places)[vertex]) && !kept.contains(Subject::of(vertex, term)))
                selection.push_back(Subject::of(vertex, term));
        }
    }
    return {.selection = std::move(selection)};
}

Response drop(const Scene& scene, const Gesture& gesture)
{
    if (!isVertex(gesture.origin))
        return scene.tool == Tool::Select ? selectBand(scene, gesture) : Response();
    if (scene.tool != Tool::Draw || gesture.extends)
        return dragVertices(scene, gesture);
    const Subject from = gesture.origin->subject;
    GraphEdits edits(scene, from.term);
    if (!isVertex(gesture.target))
        return edits.addVertex(gesture.point, VertexId(from.index));
    if (gesture.target->subject.term != from.term)
        return Response::refusing(Words::tr("An edge cannot join two different graphs."));
    // A drag that ends where it began has been thought better of.
    if (gesture.target->subject == from)
        return {.selection = Selection{from}};
    return edits.connect({VertexId(from.index), VertexId(gesture.target->subject.index)});
}

Response moveBy(const Scene& scene, const Selection& subjects, Point offset)
{
    std::map<TermId, VertexPlaces> moved;
    for (const Subject subject : subjects) {
        if (subject.thing != Thing::Vertex)
            continue;
        if (!moved.contains(subject.term))
            moved[subject.term] = *scene.document.layout.at(subject.term);
        Point& place = moved[subject.term][VertexId(subject.index)];
        place = snapped(scene, place + offset);
    }
    Layout layout = scene.document.layout;
    for (auto& [term, places] : moved)
        layout[term] = std::make_shared<const VertexPlaces>(std::move(places));
    return moved.empty() ? Response() : Response{.command = Arrange{std::move(layout)}};
}

Response selectAll(const Scene& scene)
{
    Selection all;
    for (const auto& [term, places] : scene.document.layout) {
        for (const VertexId vertex : places->ids())
            all.push_back(Subject::of(vertex, term));
    }
    return {.selection = std::move(all)};
}

Response editSelection(const Scene& scene, const Gesture& gesture)
{
    const TermId term = scene.selection.empty() ? nearestGraph(scene, gesture.point) : scene.selection.front().term;
    GraphEdits edits(scene, term);
    std::vector<VertexId> vertices;
    for (const Subject subject : scene.selection) {
        if (subject.term == term && subject.thing == Thing::Vertex)
            vertices.emplace_back(subject.index);
    }
    const bool needsVertex =
        gesture.edit != Edit::AddVertex && gesture.edit != Edit::Paste && gesture.edit != Edit::SelectAll;
    if (gesture.edit == Edit::Delete ? scene.selection.empty() : needsVertex && vertices.empty())
        return Response::refusing(Words::tr("Select a vertex first."));
    const bool actsOnAll = gesture.edit == Edit::Delete || gesture.edit >= Edit::NudgeLeft || !needsVertex;
    if (!actsOnAll && std::ranges::count(scene.selection, term, &Subject::term) != std::ssize(scene.selection))
        return Response::refusing(Words::tr("Select vertices of one graph only."));

    const double step = scene.snaps ? metrics::gridStep : metrics::gridStep / 4;
    switch (gesture.edit) {
    case Edit::AddVertex:
        return edits.addVertex(edits.freePlaceNear(vertices.empty() ? gesture.point : edits.placeOf(vertices.back())),
                               {});
    case Edit::Connect: return edits.connect(vertices);
    case Edit::Rename: return edits.rename(vertices.back());
    case Edit::Delete: return removeSelection(scene);
    case Edit::AddToken: return edits.addTokens(vertices);
    case Edit::RemoveToken: return edits.removeTokens(vertices);
    case Edit::MakeFirstTerminal: return edits.setTerminal(&Edge::from, vertices);
    case Edit::MakeSecondTerminal: return edits.setTerminal(&Edge::to, vertices);
    case Edit::SelectAll: return selectAll(scene);
    case Edit::Copy: return {.clipboard = edits.copy(vertices)};
    case Edit::Cut: {
        Response response = removeSelection(scene);
        response.clipboard = response.command ? edits.copy(vertices) : QString();
        return response;
    }
    case Edit::Paste: return edits.paste(gesture.pasted);
    case Edit::NudgeLeft: return moveBy(scene, scene.selection, {-step, 0});
    case Edit::NudgeRight: return moveBy(scene, scene.selection, {step, 0});
    case Edit::NudgeUp: return moveBy(scene, scene.selection, {0, -step});
    case Edit::NudgeDown: return moveBy(scene, scene.selection, {0, step});
    }
    return {};
}

void addGrid(Picture& picture)
{
    // It reaches well past the graph, since the view may show more than the frame.
    constexpr long mostLines = 100;
    const Point centre = picture.frame.centre() * (1 / metrics::gridStep);
    const Point reach = Point{1, 1} * (mostLines * metrics::gridStep);
    const Rect area{picture.frame.centre() - reach, picture.frame.centre() + reach};
    for (long i = -mostLines; i <= mostLines; ++i) {
        const long column = std::lround(centre.x) + i;
        const long row = std::lround(centre.y) + i;
        const Point at = Point{static_cast<double>(column), static_cast<double>(row)} * metrics::gridStep;
        picture.add(Key("column", column), Polyline{{{at.x, area.low.y}, {at.x, area.high.y}}}, Role::Grid);
        picture.add(Key("row", row), Polyline{{{area.low.x, at.y}, {area.high.x, at.y}}}, Role::Grid);
    }
}

} // namespace

Response dragVertices(const Scene& scene, const Gesture& drop)
{
    const Subject held = drop.origin->subject;
    return moveBy(scene, scene.isSelected(held) ? scene.selection : Selection{held}, drop.point - drop.start);
}

Response editGraph(const Scene& scene, const Gesture& gesture)
{
    Gesture onGraph = gesture;
    onGraph.target = graphTarget(scene, gesture.target);
    onGraph.origin = graphTarget(scene, gesture.origin);
    switch (gesture.kind) {
    case Gesture::Kind::DoubleClick:
        if (scene.tool != Tool::Tokens && isVertex(onGraph.target))
            return GraphEdits(scene, onGraph.target->subject.term).rename(VertexId(onGraph.target->subject.index));
        [[fallthrough]];
    case Gesture::Kind::Click:
        if (gesture.target && !onGraph.target)
            return Response::refusing(Words::tr("Heaps and steps are changed in the position bar."));
        return click(scene, onGraph);
    case Gesture::Kind::Drop: return drop(scene, onGraph);
    case Gesture::Kind::Edit: return editSelection(scene, onGraph);
    }
    return {};
}

void addEditorAids(Picture& picture, const Scene& scene)
{
    if (scene.snaps)
        addGrid(picture);
    if (std::ranges::all_of(scene.document.layout, [](const auto& entry) { return entry.second->empty(); })) {
        const Point centre = picture.frame.centre();
        picture.add(Key("begin"), Label{centre, Words::tr("Click anywhere to add a vertex"), metrics::largeText},
                    Role::Text);
        picture.add(Key("go on"), Label{centre + Point{0, 34}, Words::tr("Then drag from it to draw an edge")},
                    Role::QuietText);
    }
    if (!scene.drag)
        return;
    const Gesture& drag = *scene.drag;
    const auto origin = graphTarget(scene, drag.origin);
    if (isVertex(origin) && scene.tool == Tool::Draw && !drag.extends) {
        const Point from = (*scene.document.layout.at(origin->subject.term))[VertexId(origin->subject.index)];
        const bool isDirected = scene.document.position()->graphs().front().directedness == Directedness::Directed;
        picture.add(Key("new edge"), Curve{Cubic::line(from, drag.point), isDirected ? Tip::Arrow : Tip::Plain},
                    Role::FocusEdge);
        if (!isVertex(graphTarget(scene, drag.target)))
            picture.add(Key("new vertex"), Disc{snapped(scene, drag.point), metrics::vertexRadius}, Role::Unknown)
                .opacity = 0.6;
    } else if (!isVertex(origin) && scene.tool == Tool::Select) {
        picture.add(Key("band"), Box{Rect::spanning(drag.start, drag.point)}, Role::Band);
    }
}

} // namespace nimbridge
