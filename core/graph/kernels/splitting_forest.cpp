#include "core/graph/kernels/splitting_forest.h"

namespace nimbridge {

SplittingForest::SplittingForest(const ForestPacking& packing, Forest forest)
{
    const Adjacency& adjacency = packing.adjacency();
    const std::size_t count = adjacency.vertexCount();
    const Rank none(count);
    m_rank.assign(count, none);
    m_nodes.resize(count + 1);
    m_tree.reserve(count);
    m_chords.reserve(2 * count);
    IdVector<Rank, Rank> parents;
    parents.reserve(count);
    std::vector<std::pair<VertexId, Rank>> stack;
    for (const VertexId root : adjacency.vertices()) {
        if (m_rank[root] != none)
            continue;
        for (stack.emplace_back(root, none); !stack.empty();) {
            const auto [vertex, parent] = stack.back();
            stack.pop_back();
            const Rank rank = m_rank[vertex] = parents.add(parent);
            m_tree.add(TreeId(m_treeCount));
            for (const auto [far, edge] : adjacency[vertex]) {
                // The far end of a chord may have no rank yet, so its vertex stands in until all have.
                if (const Forest owner = packing.forests()[edge]; owner == forest && m_rank[far] == none)
                    stack.emplace_back(far, rank);
                else if (owner != forest && owner != Forest::Neither)
                    m_chords.push_back({Rank(far.index()), edge});
            }
            m_nodes[Rank(rank.index() + 1)].firstChord = static_cast<std::uint32_t>(m_chords.size());
            link(rank, stack.empty() ? m_rank[root] : Rank(rank.index() + 1));
        }
        ++m_treeCount;
    }
    for (Chord& chord : m_chords)
        chord.far = m_rank[VertexId(chord.far.index())];
    for (std::size_t rank = count; rank-- > 0;)
        m_nodes[parents[Rank(rank)]].size += m_nodes[Rank(rank)].size;
}

void SplittingForest::link(Rank from, Rank to)
{
    m_nodes[from].next = to;
    m_nodes[to].previous = from;
}

std::size_t SplittingForest::cut(Edge edge, std::vector<EdgeId>& parted)
{
    const Rank child = std::max(m_rank[edge.from], m_rank[edge.to]);
    const auto isBelow = [child, size = m_nodes[child].size](Rank rank) { return rank.index() - child.index() < size; };
    const Rank lastAbove = m_nodes[child].previous;
    Rank lastBelow = child;
    Rank firstAbove = lastAbove;
    std::size_t size = 1;
    for (; isBelow(m_nodes[lastBelow].next) && !isBelow(m_nodes[firstAbove].previous); ++size) {
        lastBelow = m_nodes[lastBelow].next;
        firstAbove = m_nodes[firstAbove].previous;
    }
    const bool isLowerSmaller = !isBelow(m_nodes[lastBelow].next);
    if (isLowerSmaller)
        firstAbove = m_nodes[lastBelow].next;
    else
        lastBelow = m_nodes[firstAbove].previous;
    link(lastBelow, child);
    link(lastAbove, firstAbove);

    const TreeId old = m_tree[child];
    const TreeId fresh(m_treeCount++);
    Rank at = isLowerSmaller ? child : firstAbove;
    for (std::size_t i = 0; i < size; ++i, at = m_nodes[at].next) {
        m_tree[at] = fresh;
        for (auto chord = m_nodes[at].firstChord; chord < m_nodes[Rank(at.index() + 1)].firstChord; ++chord) {
            if (const auto [far, id] = m_chords[chord]; isBelow(far) != isLowerSmaller && m_tree[far] == old)
                parted.push_back(id);
        }
    }
    return size;
}

} // namespace nimbridge
