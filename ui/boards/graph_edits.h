#pragma once

#include "core/play/graph_draft.h"
#include "ui/boards/scene.h"

namespace nimbridge {

/// Turns one edit of one graph into a response: the command, what is selected afterwards, or why it is refused.
class GraphEdits {
public:
    GraphEdits(const Scene& scene, TermId term) : m_scene(scene), m_term(term) {}

    bool hasTerminals() const;
    Point placeOf(VertexId vertex) const { return places()[vertex]; }
    /// The nearest place to `point` with room for a vertex.
    Point freePlaceNear(Point point) const;

    /// With an edge to it from `from`, if that is given.
    Response addVertex(Point place, std::optional<VertexId> from) const;
    /// Joins each vertex to the next. One alone gets a loop.
    Response connect(const std::vector<VertexId>& path) const;
    Response rename(VertexId vertex) const;
    Response addTokens(const std::vector<VertexId>& vertices) const;
    Response removeTokens(const std::vector<VertexId>& vertices) const;
    Response setTerminal(VertexId Edge::* which, const std::vector<VertexId>& vertices) const;
    QString copy(const std::vector<VertexId>& vertices) const;
    /// Adds a graph in DOT or as an edge list, beside what is there.
    Response paste(const QString& text) const;

private:
    const VertexPlaces& places() const { return *m_scene.document.layout.at(m_term); }
    GraphDraft draft() const { return {m_scene.document, m_term}; }

    const Scene& m_scene;
    TermId m_term;
};

/// Removes what is selected, in however many graphs, as one command.
Response removeSelection(const Scene& scene);

/// The graph that a vertex added here would join.
TermId nearestGraph(const Scene& scene, Point point);
/// On the grid, if the scene snaps.
Point snapped(const Scene& scene, Point point);

} // namespace nimbridge
