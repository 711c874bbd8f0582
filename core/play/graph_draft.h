#pragma once

#include "core/play/study.h"

#include <set>

namespace nimbridge {

struct GraphSelection {
    std::set<VertexId> vertices;
    std::set<EdgeId> edges;

    bool empty() const { return vertices.empty() && edges.empty(); }
};

/// A copy of one graph of a document, to be edited. The same edits serve every game, and none
/// moves a vertex that it does not name.
class GraphDraft {
public:
    /// The term must be a graph that has places in the layout.
    GraphDraft(const Document& document, TermId term);

    /// Gives the vertex the first name that is free.
    VertexId addVertex(Point place);
    EdgeId connect(Edge edge);
    Status rename(VertexId vertex, const std::string& name);
    /// Removes vertices with their edges and tokens. Terminals cannot go.
    Status remove(const GraphSelection& selection);
    void addToken(VertexId vertex);
    /// False if the vertex has none.
    bool removeToken(VertexId vertex);
    /// Makes the vertex s or t. If it is the other terminal, the two swap.
    void setTerminal(VertexId Edge::* which, VertexId vertex);

    /// The chosen vertices and the edges among them in DOT, with their places.
    std::string copy(const std::set<VertexId>& vertices) const;
    /// Adds another graph. A vertex whose name is taken gets a new one.
    GraphSelection paste(const Graph& graph, const VertexPlaces& places);

    /// The command that makes the edited position the document's new start. Fails past the limits on drawing.
    Result<Replace> commit() const;

private:
    struct Vertex {
        std::string name;
        std::string label;
        Point place;
    };

    Result<Graph> build() const;
    VertexId add(std::string name, std::string label, Point place);
    std::string freeName();

    PositionPtr m_position;
    Layout m_layout;
    TermId m_term;
    Directedness m_directedness = Directedness::Directed;
    IdVector<VertexId, Vertex> m_vertices;
    std::set<std::string> m_names;
    std::size_t m_namesTried = 0;
    Edges m_edges;
    IdVector<EdgeId, std::optional<EdgeId>> m_formerEdges;
    std::vector<VertexId> m_tokens;
    std::optional<Edge> m_terminals;
};

} // namespace nimbridge
