#pragma once

#include "core/formats/rows.h"
#include "core/graph/graph.h"

// Nearly every line of a large file is one edge between two simple names. These find such an edge without the full
// grammar, and give nothing for anything that the grammar might read in another way.
namespace nimbridge {

/// The two fields of a row that holds nothing else.
std::optional<NamedEdge> plainRow(std::string_view row, Separator separator);

/// The DOT statement at the start of the text, which is then passed. The `;` after it is left.
std::optional<NamedEdge> takePlainStatement(std::string_view& text, Directedness directedness);

/// Gathers edges for `Graph::addEdges`. It must be flushed before any other use of the graph.
class EdgeQueue {
public:
    explicit EdgeQueue(Graph& graph) : m_graph(graph) {}

    Status add(NamedEdge edge)
    {
        m_edges.push_back(edge);
        return m_edges.size() < longest ? Status() : flush();
    }

    Status flush()
    {
        Status status = m_edges.empty() ? Status() : m_graph.addEdges(m_edges);
        m_edges.clear();
        return status;
    }

private:
    static constexpr std::size_t longest = 1024;

    Graph& m_graph;
    std::vector<NamedEdge> m_edges;
};

} // namespace nimbridge
