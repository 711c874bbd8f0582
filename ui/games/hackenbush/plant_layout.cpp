#include "ui/games/hackenbush/plant_layout.h"

#include "core/graph/adjacency.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace nimbridge {
namespace {

/// A tree that is found breadth first. A loop is given a leaf of its own, to lean toward.
struct Twig {
    std::size_t parent = 0;
    EdgeId edge;
    std::optional<VertexId> vertex;
    double leaves = 0;
    Point place;
    double nextLeft = 0;
};

std::vector<Twig> twigsOf(const Plant& plant, VertexId ground)
{
    Edges present;
    std::vector<EdgeId> ids;
    for (const EdgeId id : plant.edges.ids()) {
        if (plant.edges[id]) {
            present.add(*plant.edges[id]);
            ids.push_back(id);
        }
    }
    const Adjacency links(plant.fusedInto.size(), present, Follow::BothWays);
    IdVector<VertexId, bool> isReached(plant.fusedInto.size());
    IdVector<EdgeId, bool> isUsed(present.size());
    isReached[ground] = true;
    std::vector<Twig> twigs{{.vertex = ground}};
    for (std::size_t parent = 0; parent < twigs.size(); ++parent) {
        for (const Link link : twigs[parent].vertex ? links[*twigs[parent].vertex] : std::span<const Link>()) {
            const bool isLoop = present[link.edge].isLoop();
            if (isUsed[link.edge] || (isReached[link.vertex] && !isLoop))
                continue;
            isUsed[link.edge] = isReached[link.vertex] = true;
            twigs.push_back({parent, ids[link.edge.index()], isLoop ? std::nullopt : std::optional(link.vertex)});
        }
    }
    for (Twig& twig : std::views::reverse(std::span(twigs).subspan(1)))
        twigs[twig.parent].leaves += twig.leaves = std::max(twig.leaves, 1.0);
    for (Twig& twig : std::span(twigs).subspan(1)) {
        Twig& parent = twigs[twig.parent];
        twig.nextLeft = parent.nextLeft;
        parent.nextLeft += twig.leaves;
        twig.place = {(twig.nextLeft + twig.leaves / 2) * PlantLayout::spread, parent.place.y - PlantLayout::rise};
    }
    return twigs;
}

} // namespace

PlantLayout PlantLayout::of(const Plant& plant, VertexId ground)
{
    const std::vector<Twig> twigs = twigsOf(plant, ground);
    PlantLayout layout{.width = std::max(twigs.front().leaves, 1.0) * spread};
    layout.vertices.resize(plant.fusedInto.size());
    layout.edges.resize(plant.edges.size());
    layout.vertices[ground] = Point{layout.width / 2, 0};
    for (const Twig& twig : std::span(twigs).subspan(1)) {
        const Point foot = twig.parent == 0 ? Point{twig.place.x, 0} : twigs[twig.parent].place;
        layout.edges[twig.edge] =
            twig.vertex ? Cubic::line(foot, twig.place) : Cubic::loop(foot, (twig.place - foot).unit(), 0.8 * rise);
        if (twig.vertex)
            layout.vertices[*twig.vertex] = twig.place;
        else if (twig.parent == 0)
            layout.vertices[ground] = foot;
    }
    // The other edges arch over their level, or bend away from those that join the same two vertices.
    std::map<Edge, int> earlier;
    for (const Twig& twig : std::span(twigs).subspan(1))
        earlier[plant.edges[twig.edge]->undirected()] = 1;
    for (const EdgeId id : plant.edges.ids()) {
        if (!plant.edges[id] || layout.edges[id])
            continue;
        auto [low, high] = *plant.edges[id];
        if (std::pair(-layout.vertices[high]->y, layout.vertices[high]->x) <
            std::pair(-layout.vertices[low]->y, layout.vertices[low]->x))
            std::swap(low, high);
        const Point to = *layout.vertices[high];
        const Point from = low == ground ? Point{to.x, 0} : *layout.vertices[low];
        const int rank = earlier[plant.edges[id]->undirected()]++;
        const bool passesVertex = from.y == to.y && std::ranges::any_of(twigs, [&](const Twig& twig) {
                                      return twig.place.y == to.y && twig.place.x > from.x && twig.place.x < to.x;
                                  });
        const int pairs = (rank + 1) / 2;
        const double bend = passesVertex ? 36.0 + 22 * rank : 30.0 * pairs * (rank % 2 == 1 ? 1 : -1);
        layout.edges[id] = Cubic::bent(from, to, bend, bend);
    }
    for (const VertexId vertex : plant.fusedInto.ids())
        layout.vertices[vertex] = layout.vertices[plant.fusedInto[vertex]];
    return layout;
}

} // namespace nimbridge
