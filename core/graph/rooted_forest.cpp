#include "core/graph/rooted_forest.h"

namespace nimbridge {
namespace {

Link operator^(Link a, Link b)
{
    return {VertexId(a.vertex.index() ^ b.vertex.index()), EdgeId(a.edge.index() ^ b.edge.index())};
}

} // namespace

// Each vertex starts with the xor of its links. Once its children are plucked, the link to its parent is left. Unlike a
// walk down from the roots this needs no adjacency lists, and it knows early which memory it will read.
Status RootedForest::reset(const Edges& edges, const Forests& forests, Budget& budget)
{
    m_nodes.assign(m_trees.vertexCount(), {});
    const auto attach = [this](VertexId vertex, Link link) {
        m_nodes[vertex].up = m_nodes[vertex].up ^ link;
        ++m_nodes[vertex].links;
    };
    for (const EdgeId edge : edges.ids()) {
        if (!budget.spend())
            return budget.exhausted();
        if (forests[edge] == m_forest) {
            attach(edges[edge].from, {edges[edge].to, edge});
            attach(edges[edge].to, {edges[edge].from, edge});
        }
    }
    findLeaves();
    RETURN_IF_FAILED(pluckLeaves(budget));
    for (std::size_t i = m_plucked.size(); i-- > 0;) {
        Node& node = m_nodes[m_plucked[i]];
        node.root = m_nodes[node.up.vertex].root;
        node.depth = m_nodes[node.up.vertex].depth + 1;
    }
    return {};
}

void RootedForest::findLeaves()
{
    m_plucked.clear();
    IdVector<VertexId, bool> hasRoot(m_nodes.size());
    for (const VertexId vertex : m_nodes.ids()) {
        Node& node = m_nodes[vertex];
        node.root = node.top = vertex;
        if (const VertexId tree = m_trees.find(vertex); !hasRoot[tree]) {
            hasRoot[tree] = true;
            node.links += 2; // So a root never becomes a leaf.
        } else if (node.links == 1) {
            m_plucked.push_back(vertex);
        }
    }
}

Status RootedForest::pluckLeaves(Budget& budget)
{
    constexpr std::size_t lookAhead = 12;
    for (std::size_t i = 0; i < m_plucked.size(); ++i) {
        if (!budget.spend())
            return budget.exhausted();
        if (i + 2 * lookAhead < m_plucked.size()) {
            __builtin_prefetch(&m_nodes[m_plucked[i + 2 * lookAhead]]);
            __builtin_prefetch(&m_nodes[m_nodes[m_plucked[i + lookAhead]].up.vertex]);
        }
        const Link up = m_nodes[m_plucked[i]].up;
        Node& parent = m_nodes[up.vertex];
        parent.up = parent.up ^ Link { m_plucked[i], up.edge };
        if (--parent.links == 1)
            m_plucked.push_back(up.vertex);
    }
    return {};
}

} // namespace nimbridge
