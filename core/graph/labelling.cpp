#include "core/graph/labelling.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// Counts each vertex's successors, and puts the dead ends in `order`.
IdVector<VertexId, std::uint32_t> startFromDeadEnds(const Adjacency& successors, std::vector<VertexId>& order)
{
    IdVector<VertexId, std::uint32_t> waiting(successors.vertexCount());
    order.reserve(successors.vertexCount());
    for (const VertexId vertex : successors.vertices()) {
        waiting[vertex] = static_cast<std::uint32_t>(successors[vertex].size());
        if (waiting[vertex] == 0)
            order.push_back(vertex);
    }
    return waiting;
}

} // namespace

Result<OutcomeLabels> labelOutcomes(const Adjacency& successors, const Adjacency& predecessors, Budget& budget)
{
    OutcomeLabels labels;
    labels.outcome.assign(successors.vertexCount(), Outcome::Draw);
    labels.movesLeft.resize(successors.vertexCount());
    auto waiting = startFromDeadEnds(successors, labels.order);
    for (const VertexId deadEnd : labels.order)
        labels.outcome[deadEnd] = Outcome::Loss;

    // Breadth first, so a win is found by its quickest move and a loss by its slowest.
    for (std::size_t i = 0; i < labels.order.size(); ++i) {
        predecessors.prefetchAhead(labels.order, i, waiting);
        const VertexId known = labels.order[i];
        if (!budget.spend(1 + predecessors[known].size()))
            return budget.exhausted();
        const bool isLoss = labels.outcome[known] == Outcome::Loss;
        for (const Link link : predecessors[known]) {
            if (labels.outcome[link.vertex] == Outcome::Draw && (isLoss || --waiting[link.vertex] == 0)) {
                labels.outcome[link.vertex] = isLoss ? Outcome::Win : Outcome::Loss;
                labels.movesLeft[link.vertex] = labels.movesLeft[known] + 1;
                labels.order.push_back(link.vertex);
            }
        }
    }
    return labels;
}

Result<ValueLabels> labelValues(const Adjacency& successors, const Adjacency& predecessors, Budget& budget)
{
    ValueLabels labels;

    auto waiting = startFromDeadEnds(successors, labels.order);
    // A value is less than the number of vertices. Entry v is i + 1 if the i-th vertex has an option of value v.
    std::vector<std::uint32_t> seenBy(successors.vertexCount() + 1);
    IdVector<VertexId, std::uint32_t> values(successors.vertexCount());

    for (std::uint32_t i = 0; i < labels.order.size(); ++i) {
        successors.prefetchAhead(labels.order, i, values);
        predecessors.prefetchAhead(labels.order, i, waiting);
        const VertexId vertex = labels.order[i];
        if (!budget.spend(1 + successors[vertex].size()))
            return budget.exhausted();
        for (const Link link : successors[vertex])
            seenBy[values[link.vertex]] = i + 1;
        std::uint32_t mex = 0;
        while (seenBy[mex] == i + 1)
            ++mex;
        values[vertex] = mex;
        for (const Link link : predecessors[vertex]) {
            if (--waiting[link.vertex] == 0)
                labels.order.push_back(link.vertex);
        }
    }
    labels.value.reserve(values.size());
    for (const VertexId vertex : values.ids())
        labels.value.add(waiting[vertex] == 0 ? std::optional(Grundy{values[vertex]}) : std::nullopt);
    return labels;
}

Result<LoopyLabels> labelLoopyValues(const Adjacency& successors, const Adjacency& predecessors, Budget& budget)
{
    const std::size_t count = successors.vertexCount();
    LoopyLabels labels{IdVector<VertexId, std::optional<Grundy>>(count), IdVector<VertexId, std::uint32_t>(count)};
    // The vertices whose options have every value so far. One that then gets no value is infinite.
    IdVector<VertexId, bool> isOpen(count, true);
    std::uint32_t found = 0;
    for (Number value = 0; std::find(isOpen.begin(), isOpen.end(), true) != isOpen.end(); ++value) {
        // A vertex gets this value once each of its options that has none has a move to one that has this.
        IdVector<VertexId, std::size_t> waiting(count);
        IdVector<VertexId, bool> reaches(count);
        std::vector<VertexId> ready;
        for (const VertexId vertex : successors.vertices()) {
            if (!budget.spend(1 + 3 * successors[vertex].size()))
                return budget.exhausted();
            waiting[vertex] =
                std::ranges::count_if(successors[vertex], [&](Link link) { return !labels.value[link.vertex]; });
            if (waiting[vertex] == 0)
                ready.push_back(vertex);
        }
        for (std::size_t i = 0; i < ready.size(); ++i) {
            const VertexId vertex = ready[i];
            if (!isOpen[vertex] || reaches[vertex])
                continue;
            labels.value[vertex] = Grundy{value};
            labels.rank[vertex] = found++;
            for (const Link option : predecessors[vertex]) {
                if (reaches[option.vertex] || labels.value[option.vertex])
                    continue;
                reaches[option.vertex] = true;
                for (const Link earlier : predecessors[option.vertex]) {
                    if (--waiting[earlier.vertex] == 0)
                        ready.push_back(earlier.vertex);
                }
            }
        }
        for (const VertexId vertex : successors.vertices())
            isOpen[vertex] = isOpen[vertex] && reaches[vertex];
    }
    return labels;
}

std::vector<EdgeId> cycleFrom(VertexId start, const Adjacency& successors, const ValueLabels& labels)
{
    // A vertex with no value has a successor with none, so the walk must come back on itself.
    IdVector<VertexId, bool> visited(successors.vertexCount());
    VertexId at = start;
    while (!visited[at]) {
        visited[at] = true;
        at = std::ranges::find_if(successors[at], [&](Link link) { return !labels.value[link.vertex]; })->vertex;
    }
    std::vector<EdgeId> cycle = shortestPath(successors, at, at);
    std::ranges::reverse(cycle);
    return cycle;
}

} // namespace nimbridge
