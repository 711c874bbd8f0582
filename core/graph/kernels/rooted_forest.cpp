#include "core/graph/kernels/rooted_forest.h"

#include <algorithm>

namespace nimbridge {
namespace {

constexpr std::int32_t rootBonus = 2;

} // namespace

void RootedForest::Links::toggle(Link link, std::int32_t change)
{
    sum = {VertexId(sum.vertex.index() ^ link.vertex.index()), EdgeId(sum.edge.index() ^ link.edge.index())};
    count += change;
}

RootedForest::RootedForest(std::size_t vertexCount)
    : m_trees(vertexCount), m_roots(vertexCount), m_links(vertexCount, {.count = rootBonus})
{
    for (const VertexId vertex : m_roots.ids())
        m_roots[vertex] = vertex;
}

void RootedForest::add(EdgeId id, Edge edge)
{
    m_hasChanged = true;
    m_links[edge.from].toggle({edge.to, id}, 1);
    m_links[edge.to].toggle({edge.from, id}, 1);
}

void RootedForest::remove(EdgeId id, Edge edge)
{
    m_hasChanged = true;
    m_links[edge.from].toggle({edge.to, id}, -1);
    m_links[edge.to].toggle({edge.from, id}, -1);
}

bool RootedForest::reserveSlot(Edge edge)
{
    const Edge trees{m_trees.find(edge.from), m_trees.find(edge.to)};
    if (!m_trees.unite(trees))
        return false;
    m_links[std::max(m_roots[trees.from], m_roots[trees.to])].count -= rootBonus;
    m_roots[m_trees.find(trees.from)] = std::min(m_roots[trees.from], m_roots[trees.to]);
    return true;
}

Status RootedForest::reset(Budget& budget)
{
    if (!budget.spend(m_links.size()))
        return budget.exhausted();
    if (!m_hasChanged) {
        for (const VertexId vertex : m_nodes.ids())
            m_nodes[vertex].top = vertex;
        return {};
    }
    RETURN_IF_FAILED(pluckLeaves(budget));
    m_nodes.resize(m_links.size());
    for (const VertexId vertex : m_nodes.ids())
        m_nodes[vertex] = {.up = m_unplucked[vertex].sum, .root = vertex, .top = vertex};
    for (std::size_t i = m_plucked.size(); i-- > 0;) {
        Node& node = m_nodes[m_plucked[i]];
        node.root = m_nodes[node.up.vertex].root;
        node.depth = m_nodes[node.up.vertex].depth + 1;
    }
    m_hasChanged = false;
    return {};
}

// Once the children of a vertex are plucked, the xor of its links is the link to its parent. Unlike a walk down from
// the roots this needs no adjacency lists, and no branch that is a matter of chance: each vertex is written at the end
// of the list, and the list takes it in only if it is a leaf.
Status RootedForest::pluckLeaves(Budget& budget)
{
    m_unplucked = m_links;
    m_plucked.resize(m_links.size() + 1);
    std::size_t size = 0;
    const auto offer = [&](VertexId vertex) {
        m_plucked[size] = vertex;
        size += m_unplucked[vertex].count == 1 ? 1 : 0;
    };
    for (const VertexId vertex : m_links.ids())
        offer(vertex);
    for (std::size_t i = 0; i < size; ++i) {
        if (!budget.spend())
            return budget.exhausted();
        const Link up = m_unplucked[m_plucked[i]].sum;
        m_unplucked[up.vertex].toggle({m_plucked[i], up.edge}, -1);
        offer(up.vertex);
    }
    m_plucked.resize(size);
    return {};
}

} // namespace nimbridge
