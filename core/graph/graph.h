#pragma once

#include "core/base/index_table.h"
#include "core/base/result.h"
#include "core/graph/kernels/short_text.h"

#include <map>
#include <span>

namespace nimbridge {

struct Edge {
    VertexId from;
    VertexId to;

    bool isLoop() const { return from == to; }
    bool touches(VertexId vertex) const { return from == vertex || to == vertex; }
    /// With the lesser end first, so that it is the same whichever way it runs.
    Edge undirected() const { return to < from ? Edge{to, from} : *this; }
    auto operator<=>(const Edge&) const = default;
};

using Edges = IdVector<EdgeId, Edge>;

struct NamedEdge {
    std::string_view from;
    std::string_view to;
};

enum class Directedness : std::uint8_t { Directed, Undirected };

/// A multigraph with named vertices. Parallel edges and loops are kept, and so is the order of everything.
/// The game that uses it says whether its edges have a direction.
class Graph {
public:
    /// The vertex of this name, made if it is new. Fails past the limit on vertices.
    /// A name that DOT cannot write on one line gains escapes, and its first spelling becomes the label.
    Result<VertexId> addVertex(std::string_view name);
    /// Fails past the limit on edges.
    Status addEdge(Edge edge);
    /// Adds each edge after its two vertices. On a large graph it is several times quicker than one at a time.
    Status addEdges(std::span<const NamedEdge> edges);
    /// A label changes only what is drawn.
    void setLabel(VertexId vertex, std::string label);

    std::size_t vertexCount() const { return m_names.size(); }
    IdRange<VertexId> vertices() const { return m_names.ids(); }
    const Edges& edges() const { return m_edges; }
    const std::string& name(VertexId vertex) const { return m_names[vertex]; }
    /// The vertex's label, or its name if it has none.
    const std::string& label(VertexId vertex) const;
    std::optional<VertexId> find(std::string_view name) const;

private:
    /// The index holds each short name, so that finding it waits for memory once and not twice.
    struct Entry {
        VertexId vertex;
        ShortText name;
    };

    std::optional<VertexId> find(std::string_view name, std::size_t hash) const;
    Result<VertexId> addVertex(std::string_view name, std::size_t hash);

    IdVector<VertexId, std::string> m_names;
    std::map<VertexId, std::string> m_labels;
    IndexTable<Entry> m_index;
    Edges m_edges;
};

} // namespace nimbridge
