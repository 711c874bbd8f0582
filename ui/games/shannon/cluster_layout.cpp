#include "ui/games/shannon/cluster_layout.h"

#include "ui/games/shannon/shannon_parts.h"
#include "ui/layout/layouts.h"
#include "ui/layout/plane_layout.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace nimbridge {
namespace {

VertexPlaces centresOf(const Clusters& clusters, const ShannonPosition& position, const VertexPlaces& whole)
{
    // A side of Bridg-it stands for a whole row of dots.
    const auto sideWeight = static_cast<double>(position.network()->bridgitOrder.value_or(1));
    VertexPlaces centres;
    for (const auto& members : clusters.members) {
        Point total;
        double weight = 0;
        for (const VertexId vertex : members) {
            const double own = position.terminals().touches(vertex) ? sideWeight : 1;
            total += whole[vertex] * own;
            weight += own;
        }
        centres.add(total * (1 / weight));
    }
    return centres;
}

VertexPlaces untangled(const Clusters& clusters, const ShannonPosition& position, const std::vector<EdgeId>& claimed,
                       const VertexPlaces& whole)
{
    const Rect bounds = Rect::of(whole);
    const VertexPlaces ofVertices =
        tuttePlaces(bridgitPlaces(*position.network()->bridgitOrder), position.graph().edges(), claimed,
                    position.terminals(), bounds.grown(bounds.height() / 2));
    VertexPlaces places;
    for (const auto& members : clusters.members)
        places.add(ofVertices[members.front()]);
    return places;
}

// Deleted edges keep their room, so that a deletion moves nothing and the final cut can be drawn.
VertexPlaces inPlane(const Clusters& clusters, const ShannonPosition& position, const VertexPlaces& whole)
{
    std::vector<EdgeId> claimed;
    Edges edges;
    for (const EdgeId edge : position.states().ids()) {
        if (position.states()[edge] == EdgeState::Claimed)
            claimed.push_back(edge);
        else
            edges.add(clusters.between(position.graph().edges()[edge]));
    }

    // Every hover and every step draws the same position again.
    struct Known {
        std::vector<EdgeId> claimed;
        VertexPlaces whole;
        VertexPlaces places;
    };
    constexpr std::size_t mostKnown = 64;
    static std::mutex mutex;
    static std::deque<Known> known;
    {
        const std::scoped_lock lock(mutex);
        const auto found =
            std::ranges::find_if(known, [&](const Known& one) { return one.claimed == claimed && one.whole == whole; });
        if (found != known.end())
            return found->places;
    }
    VertexPlaces places = planePlaces(centresOf(clusters, position, whole), edges, contractedSpacing,
                                      [&] { return untangled(clusters, position, claimed, whole); });
    const std::scoped_lock lock(mutex);
    known.push_front({claimed, whole, places});
    known.resize(std::min(known.size(), mostKnown));
    return places;
}

} // namespace

Clusters::Clusters(const ShannonPosition& position) : of(position.graph().vertexCount())
{
    UnionFind sets = position.clusters();
    IdVector<VertexId, std::optional<VertexId>> clusterOfSet(of.size());
    const Edge terminals = position.terminals();
    const auto place = [&](VertexId vertex) {
        auto& cluster = clusterOfSet[sets.find(vertex)];
        if (!cluster)
            cluster = members.add({});
        of[vertex] = *cluster;
        members[*cluster].push_back(vertex);
    };
    place(terminals.from);
    place(terminals.to);
    for (const VertexId vertex : of.ids()) {
        if (!terminals.touches(vertex))
            place(vertex);
    }
}

bool isDrawnPlane(const ShannonPosition& position)
{
    return position.network()->bridgitOrder.value_or(mostPlaneOrder + 1) <= mostPlaneOrder;
}

VertexPlaces clusterPlaces(const Clusters& clusters, const ShannonPosition& position, const VertexPlaces& whole)
{
    if (isDrawnPlane(position))
        return inPlane(clusters, position, whole);
    Edges edges;
    for (const EdgeId edge : position.freeEdges())
        edges.add(clusters.between(position.graph().edges()[edge]));
    return relaxed(centresOf(clusters, position, whole), edges, contractedSpacing);
}

} // namespace nimbridge
