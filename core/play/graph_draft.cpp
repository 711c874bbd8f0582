#include "core/play/graph_draft.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/dot_writer.h"
#include "core/play/phrases.h"

#include <algorithm>
#include <utility>

namespace nimbridge {

GraphDraft::GraphDraft(const Document& document, TermId term)
    : m_position(document.position()), m_layout(document.layout), m_term(term)
{
    const std::vector<GraphInPosition> graphs = m_position->graphs();
    const GraphInPosition& found = *std::ranges::find(graphs, term, &GraphInPosition::term);
    m_directedness = found.directedness;
    for (const VertexId vertex : found.graph.vertices())
        add(found.graph.name(vertex), found.graph.label(vertex), (*m_layout.at(term))[vertex]);
    m_edges = found.graph.edges();
    for (const EdgeId edge : m_edges.ids())
        m_formerEdges.add(edge);
    m_terminals = found.terminals;
    for (const Number token : found.tokens)
        m_tokens.emplace_back(token);
}

VertexId GraphDraft::add(std::string name, std::string label, Point place)
{
    m_names.insert(name);
    return m_vertices.add({std::move(name), std::move(label), place});
}

// a to z, then a1 to z1, and so on.
std::string GraphDraft::freeName()
{
    constexpr std::size_t letters = 26;
    for (;; ++m_namesTried) {
        std::string name(1, static_cast<char>('a' + m_namesTried % letters));
        if (m_namesTried >= letters)
            name += toText(m_namesTried / letters);
        if (!m_names.contains(name))
            return name;
    }
}

VertexId GraphDraft::addVertex(Point place)
{
    const std::string name = freeName();
    return add(name, name, place);
}

EdgeId GraphDraft::connect(Edge edge)
{
    m_formerEdges.add(std::nullopt);
    return m_edges.add(edge);
}

Status GraphDraft::rename(VertexId vertex, const std::string& name)
{
    if (name.empty())
        return badInput(StudyPhrase::NameEmpty);
    if (name != m_vertices[vertex].name && m_names.contains(name))
        return badInput({StudyPhrase::NameTaken, name});
    m_names.erase(m_vertices[vertex].name);
    m_names.insert(name);
    m_vertices[vertex].name = m_vertices[vertex].label = name;
    return {};
}

Status GraphDraft::remove(const GraphSelection& selection)
{
    const auto goes = [&](VertexId vertex) { return selection.vertices.contains(vertex); };
    if (m_terminals && (goes(m_terminals->from) || goes(m_terminals->to)))
        return badInput(StudyPhrase::TerminalStays);

    IdVector<VertexId, VertexId> renumbered(m_vertices.size());
    const auto vertices = std::exchange(m_vertices, {});
    m_names.clear();
    for (const VertexId vertex : vertices.ids()) {
        if (!goes(vertex))
            renumbered[vertex] = add(vertices[vertex].name, vertices[vertex].label, vertices[vertex].place);
    }
    const Edges edges = std::exchange(m_edges, {});
    const auto former = std::exchange(m_formerEdges, {});
    for (const EdgeId edge : edges.ids()) {
        const auto [from, to] = edges[edge];
        if (!selection.edges.contains(edge) && !goes(from) && !goes(to))
            m_formerEdges[connect({renumbered[from], renumbered[to]})] = former[edge];
    }
    std::erase_if(m_tokens, goes);
    for (VertexId& token : m_tokens)
        token = renumbered[token];
    if (m_terminals)
        m_terminals = Edge{renumbered[m_terminals->from], renumbered[m_terminals->to]};
    return {};
}

void GraphDraft::addToken(VertexId vertex)
{
    m_tokens.push_back(vertex);
}

bool GraphDraft::removeToken(VertexId vertex)
{
    const auto last = std::find(m_tokens.rbegin(), m_tokens.rend(), vertex);
    if (last == m_tokens.rend())
        return false;
    m_tokens.erase(std::prev(last.base()));
    return true;
}

void GraphDraft::setTerminal(VertexId Edge::* which, VertexId vertex)
{
    Edge& terminals = m_terminals.value();
    if (terminals.*which != vertex && (terminals.from == vertex || terminals.to == vertex))
        std::swap(terminals.from, terminals.to);
    terminals.*which = vertex;
}

std::string GraphDraft::copy(const std::set<VertexId>& vertices) const
{
    GraphDraft part = *this;
    part.m_terminals.reset();
    GraphSelection rest;
    for (const VertexId vertex : m_vertices.ids()) {
        if (!vertices.contains(vertex))
            rest.vertices.insert(vertex);
    }
    const Graph graph = part.remove(rest).and_then([&] { return part.build(); }).value();
    std::string body = dotBody(graph, m_directedness);
    for (const VertexId vertex : graph.vertices()) {
        const Point place = part.m_vertices[vertex].place;
        body += "; " + dotName(graph.name(vertex)) + "[pos=\"" + toText(std::lround(place.x)) + "," +
                toText(std::lround(-place.y)) + "\"]";
    }
    return (m_directedness == Directedness::Directed ? "digraph{" : "graph{") + body + "}";
}

GraphSelection GraphDraft::paste(const Graph& graph, const VertexPlaces& places)
{
    GraphSelection added;
    IdVector<VertexId, VertexId> copies;
    for (const VertexId vertex : graph.vertices()) {
        const std::string name = m_names.contains(graph.name(vertex)) ? freeName() : graph.name(vertex);
        copies.add(add(name, graph.label(vertex) == graph.name(vertex) ? name : graph.label(vertex), places[vertex]));
        added.vertices.insert(copies.back());
    }
    for (const auto [from, to] : graph.edges())
        connect({copies[from], copies[to]});
    return added;
}

Result<Graph> GraphDraft::build() const
{
    Graph graph;
    for (const VertexId id : m_vertices.ids()) {
        TRY_VALUE(vertex, graph.addVertex(m_vertices[id].name));
        // Two names can differ only in what DOT cannot write.
        if (vertex != id)
            return badInput({StudyPhrase::NameTaken, graph.name(vertex)});
        graph.setLabel(vertex, m_vertices[id].label);
    }
    for (const Edge edge : m_edges)
        RETURN_IF_FAILED(graph.addEdge(edge));
    return graph;
}

Result<Replace> GraphDraft::commit() const
{
    if (m_vertices.size() > limits::drawnVertices || m_edges.size() > limits::drawnEdges)
        return overLimit(
            {BasePhrase::TooLargeToDraw, m_vertices.size(), m_edges.size(), limits::drawnVertices, limits::drawnEdges});
    TRY_VALUE(graph, build());
    VertexPlaces places;
    for (const Vertex& vertex : m_vertices)
        places.add(vertex.place);
    Layout layout = m_layout;
    layout[m_term] = std::make_shared<const VertexPlaces>(std::move(places));

    State tokens;
    std::ranges::transform(m_tokens, std::back_inserter(tokens), tokenOn);
    TRY_VALUE(position,
              m_position->withGraph(m_term, {std::move(graph), m_terminals, std::move(tokens), m_formerEdges}));
    return Replace{position, std::move(layout)};
}

} // namespace nimbridge
