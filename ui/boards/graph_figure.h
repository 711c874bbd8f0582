#pragma once

#include "ui/boards/scene.h"
#include "ui/layout/routing.h"

#include <set>

namespace nimbridge {

/// A vertex's label as it is drawn: on one line, and cut short if it is very long.
QString drawnLabel(const Graph& graph, VertexId vertex);

/// Adds an item for each line of the label, centred on its anchor, and gives their bounds or an estimate of them.
Rect addLines(Picture& picture, const Key& key, const Label& label, Role role, bool isMeasured = true);

/// The keys of a graph's items, in every picture of it. They go by name, so an edit that renumbers vertices moves none
/// on screen.
class GraphKeys {
public:
    explicit GraphKeys(const GraphInPosition& graph);

    Key keyOf(VertexId vertex) const { return Key("vertex", m_term, m_named.name(vertex)); }
    Key keyOf(EdgeId edge) const { return m_edgeKeys[edge]; }
    /// The key of what a board draws in the place of a thing that it hides. Marks go to that.
    static Key standInFor(Key hidden) { return Key("stand-in", hidden); }

private:
    TermId m_term;
    const Graph& m_named;
    IdVector<EdgeId, Key> m_edgeKeys;
};

/// A graph where the document's layout puts it. It holds what the token board, the Shannon board and the editor share.
class GraphFigure : public GraphKeys {
public:
    GraphFigure(const Scene& scene, const GraphInPosition& graph);

    const VertexPlaces& places() const { return m_places; }
    const Routes& routes() const { return m_routes; }

    /// Each adds the item, and a halo if it is selected or pointed at.
    Item& addVertex(Picture& picture, VertexId vertex, Role role) const;
    Item& addEdge(Picture& picture, EdgeId edge, Role role) const;
    /// Adds the texts beside their vertices, and sets the frame. Gives the boxes of the labels unless they are very
    /// many.
    std::vector<Rect> addLabels(Picture& picture, const IdVector<VertexId, QString>& texts,
                                std::optional<Point> avoid = {}) const;

private:
    bool isLit(Subject subject) const;

    const Scene& m_scene;
    GraphInPosition m_graph;
    const VertexPlaces& m_places;
    Routes m_routes;
    std::set<Subject> m_selected;
};

} // namespace nimbridge
