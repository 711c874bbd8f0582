#include "ui/boards/graph_edits.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/graph_file.h"
#include "ui/layout/layered_layout.h"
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

Result<GraphFile> readPasted(const std::string& text)
{
    Notices notices;
    Scanner scanner(text);
    TRY_VALUE(file, startsAsDot(scanner) ? readDot(scanner, notices) : readEdgeList(text, {}, notices));
    const Graph& graph = file.graph;
    if (graph.vertexCount() > limits::drawnVertices || graph.edges().size() > limits::drawnEdges)
        return overLimit({BasePhrase::TooLargeToDraw, graph.vertexCount(), graph.edges().size(), limits::drawnVertices,
                          limits::drawnEdges});
    if (file.places.empty())
        file.places = layeredLayout(graph.vertexCount(), graph.edges(), metrics::vertexRadius);
    return std::move(file);
}

} // namespace

Point snapped(const Scene& scene, Point point)
{
    if (!scene.snaps)
        return point;
    return Point{std::round(point.x / metrics::gridStep), std::round(point.y / metrics::gridStep)} * metrics::gridStep;
}

TermId nearestGraph(const Scene& scene, Point point)
{
    // A graph with no vertex yet could not be given one otherwise.
    return std::ranges::min_element(
               scene.document.layout, {},
               [&](const auto& entry) { return entry.second->empty() ? 0 : distanceToNearest(*entry.second, point); })
        ->first;
}

bool GraphEdits::hasTerminals() const
{
    return m_scene.document.position()->graphs().front().terminals.has_value();
}

Point GraphEdits::freePlaceNear(Point point) const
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

Response GraphEdits::addVertex(Point place, std::optional<VertexId> from) const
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

Response GraphEdits::connect(const std::vector<VertexId>& path) const
{
    GraphDraft edited = draft();
    if (path.size() == 1)
        edited.connect({path.front(), path.front()});
    for (std::size_t i = 1; i < path.size(); ++i)
        edited.connect({path[i - 1], path[i]});
    return commit(edited, {Subject::of(path.back(), m_term)});
}

Response GraphEdits::rename(VertexId vertex) const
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
            .question = Response::Question{Words::tr("Name of the vertex"), toQString(graph.label(vertex)), respond}};
}

Response GraphEdits::addTokens(const std::vector<VertexId>& vertices) const
{
    if (hasTerminals())
        return Response::refusing(Words::tr("This game has no tokens."));
    GraphDraft edited = draft();
    for (const VertexId vertex : vertices)
        edited.addToken(vertex);
    return commit(edited, m_scene.selection);
}

Response GraphEdits::removeTokens(const std::vector<VertexId>& vertices) const
{
    GraphDraft edited = draft();
    bool removed = false;
    for (const VertexId vertex : vertices)
        removed = edited.removeToken(vertex) || removed;
    return removed ? commit(edited, m_scene.selection) : Response::refusing(Words::tr("There is no token here."));
}

Response GraphEdits::setTerminal(VertexId Edge::* which, const std::vector<VertexId>& vertices) const
{
    if (!hasTerminals())
        return Response::refusing(Words::tr("This game has no terminals."));
    GraphDraft edited = draft();
    edited.setTerminal(which, vertices.back());
    return commit(edited, m_scene.selection);
}

QString GraphEdits::copy(const std::vector<VertexId>& vertices) const
{
    return toQString(draft().copy({vertices.begin(), vertices.end()}));
}

Response GraphEdits::paste(const QString& text) const
{
    auto file = readPasted(text.toStdString());
    if (!file)
        return Response::refusing(say(file.error()));
    if (file->places.empty())
        return Response::refusing(Words::tr("The clipboard holds no graph."));
    const Rect present = Rect::of(places());
    const Rect pasted = Rect::of(file->places);
    const Point corner =
        present.isEmpty() ? Point() : Point{present.high.x + roomForVertex, present.centre().y - pasted.height() / 2};
    for (Point& place : file->places)
        place = snapped(m_scene, place - pasted.low + corner);

    GraphDraft edited = draft();
    Selection selection;
    for (const VertexId vertex : edited.paste(file->graph, file->places).vertices)
        selection.push_back(Subject::of(vertex, m_term));
    return commit(edited, std::move(selection));
}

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

} // namespace nimbridge
