#include "ui/games/shannon/cluster_layout.h"

#include "ui/games/shannon/shannon_parts.h"
#include "ui/layout/layouts.h"
#include "ui/layout/plane_layout.h"

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>
#include <span>
#include <utility>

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

VertexPlaces untangled(const Clusters& clusters, const ShannonPosition& position, const VertexPlaces& whole)
{
    std::vector<EdgeId> claimed;
    for (const EdgeId edge : position.states().ids()) {
        if (position.states()[edge] == EdgeState::Claimed)
            claimed.push_back(edge);
    }
    const Rect bounds = Rect::of(whole);
    const VertexPlaces ofVertices =
        tuttePlaces(bridgitPlaces(*position.network()->bridgitOrder), position.graph().edges(), claimed,
                    position.terminals(), bounds.grown(bounds.height() / 2));
    VertexPlaces places;
    for (const auto& members : clusters.members)
        places.add(ofVertices[members.front()]);
    return places;
}

/// Readable places near the anchors. Deleted edges keep their room, so that the final cut can be drawn.
VertexPlaces settled(const VertexPlaces& anchors, const Clusters& clusters, const ShannonPosition& position,
                     const VertexPlaces& whole)
{
    Edges edges;
    for (const EdgeId edge : position.states().ids()) {
        if (position.states()[edge] != EdgeState::Claimed)
            edges.add(clusters.between(position.graph().edges()[edge]));
    }
    if (isDrawnPlane(position))
        return planePlaces(anchors, edges, contractedSpacing, [&] { return untangled(clusters, position, whole); });
    // A merged vertex is wider, for the names in it.
    return relaxed(anchors, edges, contractedSpacing + (anchors.size() < whole.size() ? 36 : 0));
}

/// A position, and where each of its clusters stands.
struct Stand {
    ShannonPosition position;
    VertexPlaces places;
};

Stand standAfresh(const ShannonPosition& position, const VertexPlaces& whole)
{
    const Clusters clusters(position);
    return {position, settled(centresOf(clusters, position, whole), clusters, position, whole)};
}

/// Whether a point that goes straight from one place to another meets a segment whose ends do the same.
bool passesThrough(const std::array<Point, 3>& before, const std::array<Point, 3>& after)
{
    constexpr int moments = 16;
    double lastSide = 0;
    for (int moment = 0; moment <= moments; ++moment) {
        const double t = static_cast<double>(moment) / moments;
        const Point from = mix(before[1], after[1], t);
        const Point along = mix(before[2], after[2], t) - from;
        const Point offset = mix(before[0], after[0], t) - from;
        const double side = along.normal().dot(offset);
        if (side * std::exchange(lastSide, side) < 0 && along.dot(offset) > 0 && along.dot(offset) < along.dot(along))
            return true;
    }
    return false;
}

/// How often a vertex goes through a free edge that it does not touch, on the way from one stand to the next.
std::size_t collisionsBetween(const Stand& before, const Stand& after)
{
    const Clusters old(before.position);
    const Clusters merged(after.position);
    std::size_t collisions = 0;
    for (const EdgeId edge : after.position.freeEdges()) {
        const Edge ends = after.position.graph().edges()[edge];
        const auto placesIn = [&](const Stand& stand, const Clusters& clusters, VertexId vertex) {
            return std::array{stand.places[clusters.of[vertex]], stand.places[clusters.of[ends.from]],
                              stand.places[clusters.of[ends.to]]};
        };
        for (const auto& members : old.members) {
            const VertexId vertex = members.front();
            if (!merged.between(ends).touches(merged.of[vertex]) &&
                passesThrough(placesIn(before, old, vertex), placesIn(after, merged, vertex)))
                ++collisions;
        }
    }
    return collisions;
}

Stand standAfter(const Stand& before, EdgePlay play, const VertexPlaces& whole)
{
    const ShannonPosition position = before.position.after(play);
    const Clusters old(before.position);
    const Edge ends = old.between(position.graph().edges()[play.edge]);
    if (play.side == Side::Cut || ends.isLoop())
        return {position, before.places};

    const Clusters clusters(position);
    const auto meetingAt = [&](double share) {
        VertexPlaces anchors;
        for (const auto& members : clusters.members) {
            const VertexId own = old.of[members.front()];
            anchors.add(ends.touches(own) ? mix(before.places[ends.from], before.places[ends.to], share)
                                          : before.places[own]);
        }
        return Stand{position, settled(anchors, clusters, position, whole)};
    };
    // The heavier end moves less.
    const auto weightOf = [&](VertexId cluster) {
        return static_cast<double>(old.members[cluster].size()) +
               (position.terminals().touches(old.members[cluster].front()) ? 2 : 0);
    };
    Stand best = meetingAt(weightOf(ends.to) / (weightOf(ends.from) + weightOf(ends.to)));
    std::size_t fewest = collisionsBetween(before, best);
    for (const double share : {0.5, 0.25, 0.75, 0.0, 1.0, -1.0}) {
        if (fewest == 0)
            break;
        Stand other = share < 0 ? standAfresh(position, whole) : meetingAt(share);
        if (const std::size_t collisions = collisionsBetween(before, other); collisions < fewest) {
            fewest = collisions;
            best = std::move(other);
        }
    }
    return best;
}

/// Every hover and every step draws the same position again, and every move goes on from the one before.
class KnownStands {
public:
    Stand after(const ShannonPosition& start, std::span<const EdgePlay> plays, const VertexPlaces& whole)
    {
        if (auto known = find(start, plays, whole))
            return std::move(*known);
        Stand stand = plays.empty()
                          ? standAfresh(start, whole)
                          : standAfter(after(start, plays.first(plays.size() - 1), whole), plays.back(), whole);
        constexpr std::size_t mostKnown = 128;
        const std::scoped_lock lock(m_mutex);
        m_known.push_front({start, {plays.begin(), plays.end()}, whole, stand});
        if (m_known.size() > mostKnown)
            m_known.pop_back();
        return stand;
    }

private:
    struct Known {
        ShannonPosition start;
        std::vector<EdgePlay> plays;
        VertexPlaces whole;
        Stand stand;
    };

    std::optional<Stand> find(const ShannonPosition& start, std::span<const EdgePlay> plays, const VertexPlaces& whole)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_known, [&](const Known& one) {
            return one.start.network() == start.network() && std::ranges::equal(one.plays, plays) &&
                   one.start.states() == start.states() && one.whole == whole;
        });
        return found == m_known.end() ? std::nullopt : std::optional(found->stand);
    }

    std::mutex m_mutex;
    std::deque<Known> m_known;
};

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

VertexPlaces clusterPlaces(const Document& document, const std::vector<EdgePlay>& further)
{
    const auto positionAfter = [&](std::size_t moves) -> const ShannonPosition& {
        return static_cast<const ShannonPosition&>(*document.positionAfter(moves));
    };
    const VertexPlaces& whole = *document.layout.at(TermId());
    static KnownStands known;

    // Going move by move is for a graph that is small enough to watch.
    constexpr std::size_t mostFollowed = 100;
    if (positionAfter(0).states().size() > mostFollowed) {
        ShannonPosition position = positionAfter(document.cursor);
        for (const EdgePlay play : further)
            position = position.after(play);
        return isDrawnPlane(position) ? known.after(position, {}, whole).places : standAfresh(position, whole).places;
    }
    std::vector<EdgePlay> plays;
    for (std::size_t moves = 0; moves < document.cursor; ++moves)
        plays.push_back({ShannonPosition::edgeOf(document.plies[moves]->move), positionAfter(moves).turn()});
    plays.insert(plays.end(), further.begin(), further.end());
    return known.after(positionAfter(0), plays, whole).places;
}

} // namespace nimbridge
