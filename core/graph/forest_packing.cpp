#include "core/graph/forest_packing.h"

#include "core/base/prefetch.h"

#include <algorithm>
#include <utility>

namespace nimbridge {
namespace {

constexpr std::array bothForests{Forest::A, Forest::B};

} // namespace

struct ForestPacking::Visit {
    EdgeId edge;
    std::uint32_t source; ///< The place in the queue of the spare edge that starts its chain.
    std::uint32_t cause;  ///< The place in the queue of the edge that would replace it.
};

ForestPacking::ForestPacking(std::size_t vertexCount, Edges edges)
    : m_edges(std::move(edges)), m_adjacency(vertexCount, m_edges, Follow::BothWays),
      m_forests(m_edges.size(), Forest::Neither), m_rooted{RootedForest(vertexCount), RootedForest(vertexCount)}
{}

void ForestPacking::place(EdgeId edge, Forest forest)
{
    if (m_forests[edge] == Forest::Neither && rooted(forest).reserveSlot(m_edges[edge]))
        move(edge, forest);
}

Status ForestPacking::pack(std::vector<EdgeId> candidates, Budget& budget)
{
    for (const Forest forest : bothForests) {
        if (!budget.spend(m_edges.size()))
            return budget.exhausted();
        for (const EdgeId edge : candidates)
            place(edge, forest);
    }
    m_greedyStart = m_forests;
    m_exchanges.clear();
    std::vector<Visit> queue;
    for (bool grew = true; grew;) {
        std::erase_if(candidates, [&](EdgeId edge) { return m_forests[edge] != Forest::Neither; });
        const std::size_t before = m_exchanges.size();
        RETURN_IF_FAILED(augment(candidates, queue, budget));
        grew = m_exchanges.size() > before;
    }
    return {};
}

Forest ForestPacking::move(EdgeId edge, Forest into)
{
    if (m_forests[edge] != Forest::Neither)
        rooted(m_forests[edge]).remove(edge, m_edges[edge]);
    rooted(into).add(edge, m_edges[edge]);
    return std::exchange(m_forests[edge], into);
}

// An edge is reached from the first edge whose tree path holds it, and a path is always visited whole. So no edge
// that a chain pushes out lies on the path of an earlier one, and all the chains of a phase can be applied together.
Status ForestPacking::augment(const std::vector<EdgeId>& spare, std::vector<Visit>& queue, Budget& budget)
{
    m_reached.assign(m_edges.size(), false);
    if (spare.empty())
        return {};

    queue.clear();
    queue.reserve(m_edges.size());
    for (const EdgeId edge : spare) {
        const auto place = static_cast<std::uint32_t>(queue.size());
        queue.push_back({edge, place, place});
    }
    for (RootedForest& forest : m_rooted)
        RETURN_IF_FAILED(forest.reset(budget));
    std::vector<bool> served(spare.size());

    for (std::uint32_t i = 0; i < queue.size(); ++i) {
        if (!budget.spend())
            return budget.exhausted();
        constexpr std::size_t lookAhead = 12;
        if (i + 2 * lookAhead < queue.size()) {
            prefetchMemory(&m_edges[queue[i + 2 * lookAhead].edge]);
            const EdgeId soon = queue[i + lookAhead].edge;
            rooted(m_forests[soon] == Forest::A ? Forest::B : Forest::A).prefetch(m_edges[soon]);
        }
        const Visit visit = queue[i];
        const Edge ends = m_edges[visit.edge];
        m_reached[visit.edge] = true;
        for (const Forest forest : bothForests) {
            RootedForest& target = rooted(forest);
            if (served[visit.source] || forest == m_forests[visit.edge])
                continue;
            if (target.joins(ends)) {
                target.visitNewPathEdges(ends, [&](EdgeId edge) { queue.push_back({edge, visit.source, i}); });
            } else if (target.reserveSlot(ends)) {
                // Each edge of the chain takes the place that the one after it has left.
                Forest vacancy = forest;
                const auto chainStart = std::ssize(m_exchanges);
                std::optional<EdgeId> left;
                for (std::uint32_t link = i; vacancy != Forest::Neither; link = queue[link].cause) {
                    m_exchanges.push_back({queue[link].edge, vacancy, std::exchange(left, queue[link].edge)});
                    vacancy = move(queue[link].edge, vacancy);
                }
                std::reverse(m_exchanges.begin() + chainStart, m_exchanges.end());
                served[visit.source] = true;
            }
        }
    }
    return {};
}

} // namespace nimbridge
