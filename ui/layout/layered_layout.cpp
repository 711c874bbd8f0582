#include "core/graph/adjacency.h"
#include "ui/layout/layouts.h"
#include "ui/picture/theme.h"

#include <algorithm>

namespace nimbridge {
namespace {

using Layers = std::vector<std::vector<VertexId>>;

constexpr double wantedAspect = 1.75;

/// Layers by the longest path to a dead end, the highest first. An edge that closes a cycle does not count.
Layers layersOf(std::size_t vertexCount, const Edges& edges)
{
    const Adjacency successors(vertexCount, edges, Follow::Forward);
    enum class Visit : std::uint8_t { New, Open, Done };
    IdVector<VertexId, Visit> visit(vertexCount);
    IdVector<VertexId, std::size_t> height(vertexCount);
    Layers layers;
    std::vector<std::pair<VertexId, std::size_t>> path;
    for (const VertexId root : successors.vertices()) {
        if (visit[root] == Visit::New)
            path.emplace_back(root, 0);
        while (!path.empty()) {
            auto& [vertex, next] = path.back();
            visit[vertex] = Visit::Open;
            if (next == successors[vertex].size()) {
                visit[vertex] = Visit::Done;
                layers.resize(std::max(layers.size(), height[vertex] + 1));
                layers[height[vertex]].push_back(vertex);
                path.pop_back();
            } else if (const VertexId successor = successors[vertex][next].vertex; visit[successor] == Visit::New) {
                path.emplace_back(successor, 0);
            } else {
                if (visit[successor] == Visit::Done)
                    height[vertex] = std::max(height[vertex], height[successor] + 1);
                ++next;
            }
        }
    }
    std::ranges::reverse(layers);
    return layers;
}

/// Gives the row of each vertex, counted from the middle of its layer.
IdVector<VertexId, double> sweep(Layers& layers, const Adjacency& neighbours)
{
    IdVector<VertexId, double> row(neighbours.vertexCount());
    const auto number = [&](const std::vector<VertexId>& layer) {
        for (std::size_t i = 0; i < layer.size(); ++i)
            row[layer[i]] = static_cast<double>(i) - static_cast<double>(layer.size() - 1) / 2;
    };
    std::ranges::for_each(layers, number);

    constexpr int sweeps = 12;
    IdVector<VertexId, double> pull(neighbours.vertexCount());
    for (int pass = 0; pass < sweeps; ++pass) {
        for (std::size_t i = 0; i < layers.size(); ++i) {
            auto& layer = layers[pass % 2 == 0 ? i : layers.size() - 1 - i];
            for (const VertexId vertex : layer) {
                double total = 0;
                for (const Link link : neighbours[vertex])
                    total += row[link.vertex];
                pull[vertex] =
                    neighbours[vertex].empty() ? row[vertex] : total / static_cast<double>(neighbours[vertex].size());
            }
            std::ranges::stable_sort(layer, {}, [&](VertexId vertex) { return pull[vertex]; });
            number(layer);
        }
    }
    return row;
}

} // namespace

VertexPlaces layeredLayout(std::size_t vertexCount, const Edges& edges, double labelWidth)
{
    Layers layers = layersOf(vertexCount, edges);
    if (layers.empty())
        return {};
    const auto row = sweep(layers, Adjacency(vertexCount, edges, Follow::BothWays));
    const auto widest = static_cast<double>(std::ranges::max(layers, {}, &std::vector<VertexId>::size).size());

    // A large graph has its labels beside its vertices, and a small one has room for them all round.
    const bool isDense = vertexCount > metrics::classroomVertices;
    Point gap = isDense ? Point{2 * metrics::vertexRadius + 16 + 1.3 * labelWidth, 54}
                        : Point{std::max(125.0, labelWidth + 40), 100};

    // A long, thin graph winds to and fro in bands.
    const double length = gap.x * static_cast<double>(layers.size());
    const double bandHeight = gap.y * (widest + 0.4);
    const auto bands = static_cast<std::size_t>(
        layers.size() > 9 ? std::max(1.0, std::floor(std::sqrt(length / (wantedAspect * bandHeight)))) : 1);
    const std::size_t perBand = (layers.size() + bands - 1) / bands;
    if (const double aspect = length / (gap.y * widest); bands == 1 && aspect < wantedAspect)
        gap.x *= std::min(wantedAspect / aspect, isDense ? 20.0 : 2.5);
    else if (bands == 1)
        gap.y *= std::min(aspect / wantedAspect, 1.6);

    VertexPlaces places(vertexCount);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::size_t band = i / perBand;
        const std::size_t column = band % 2 == 0 ? i % perBand : perBand - 1 - i % perBand;
        for (const VertexId vertex : layers[i])
            places[vertex] = {gap.x * static_cast<double>(column),
                              gap.y * row[vertex] + bandHeight * static_cast<double>(band)};
    }
    return isDense ? places : clearOfEdges(std::move(places), edges, gap.y);
}

VertexPlaces numberLineLayout(const IdVector<VertexId, Number>& heaps)
{
    constexpr double unit = 2 * metrics::vertexRadius + 18;
    constexpr Number longestGap = 3;
    std::vector<VertexId> order;
    for (const VertexId vertex : heaps.ids())
        order.push_back(vertex);
    std::ranges::sort(order, {}, [&](VertexId vertex) { return heaps[vertex]; });
    VertexPlaces places(heaps.size());
    for (std::size_t i = 1; i < order.size(); ++i)
        places[order[i]].x = places[order[i - 1]].x +
                             unit * static_cast<double>(std::min(heaps[order[i]] - heaps[order[i - 1]], longestGap));
    return places;
}

} // namespace nimbridge
