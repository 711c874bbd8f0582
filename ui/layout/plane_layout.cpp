#include "ui/layout/plane_layout.h"

#include <algorithm>
#include <map>

namespace nimbridge {
namespace {

constexpr double costOfCrossing = 1e12;
constexpr int rounds = 60;

/// All the edges between two vertices.
struct Bundle {
    Edge ends;
    double clearance;
};

/// Grows without bound as the distance shrinks, so that nothing is pressed flat.
double crowding(Point gap, double wanted)
{
    if (gap.dot(gap) >= wanted * wanted)
        return 0;
    const double distance = gap.length();
    return (wanted - distance) * (wanted - distance) * wanted / (distance + 1e-3);
}

class Descent {
public:
    Descent(const VertexPlaces& anchors, const Edges& edges, double spacing)
        : m_anchors(anchors), m_spacing(spacing), m_own(anchors.size()), m_room(anchors.size(), spacing * 0.7)
    {
        std::map<Edge, int> counts;
        for (const Edge edge : edges) {
            if (edge.isLoop())
                m_room[edge.from] = spacing * 0.9;
            else
                ++counts[edge.undirected()];
        }
        for (const auto& [ends, count] : counts) {
            m_bundles.push_back({ends, spacing * (0.62 + 0.2 * std::min(count - 1, 3))});
            m_own[ends.from].push_back(m_bundles.back());
            m_own[ends.to].push_back({{ends.to, ends.from}, m_bundles.back().clearance});
        }
    }

    VertexPlaces from(VertexPlaces start)
    {
        m_places = std::move(start);
        IdVector<VertexId, double> steps(m_places.size(), m_spacing / 2);
        for (int round = 0; round < rounds; ++round) {
            // Now and then every vertex tries long steps again, since its neighbours may have made room.
            if (round % 10 == 0 && round < rounds - 10)
                std::ranges::fill(steps, m_spacing * (round % 20 == 0 ? 0.5 : 1.5));
            for (const VertexId vertex : m_places.ids()) {
                if (steps[vertex] > 0.2)
                    steps[vertex] *= improve(vertex, steps[vertex], round) ? 1.2 : 0.4;
            }
        }
        return m_places;
    }

    /// The least distance from a vertex to an edge that is not its own, which is 0 if any edges cross.
    double clearance() const
    {
        double least = Rect::infinity;
        for (const Bundle& bundle : m_bundles) {
            if (std::ranges::any_of(m_bundles, [&](const Bundle& other) { return cross(bundle, other); }))
                return 0;
            const Point from = m_places[bundle.ends.from];
            const Point to = m_places[bundle.ends.to];
            for (const VertexId vertex : m_places.ids()) {
                if (!bundle.ends.touches(vertex))
                    least = std::min(least, gapFromSegment(m_places[vertex], from, to).length());
            }
        }
        return least;
    }

private:
    bool cross(const Bundle& one, const Bundle& other) const
    {
        return !other.ends.touches(one.ends.from) && !other.ends.touches(one.ends.to) &&
               segmentsCross(m_places[one.ends.from], m_places[one.ends.to], m_places[other.ends.from],
                             m_places[other.ends.to]);
    }

    double pressure(VertexId vertex, const Bundle& bundle) const
    {
        const Point at = m_places[vertex];
        const Point from = m_places[bundle.ends.from];
        const Point to = m_places[bundle.ends.to];
        const double reach = bundle.clearance;
        if (at.x + reach < std::min(from.x, to.x) || at.x - reach > std::max(from.x, to.x) ||
            at.y + reach < std::min(from.y, to.y) || at.y - reach > std::max(from.y, to.y))
            return 0;
        return 2 * crowding(gapFromSegment(at, from, to), reach);
    }

    void gatherNear(VertexId vertex, double step)
    {
        Rect reach = Rect::around(m_places[vertex], 2 * step, 2 * step);
        for (const Bundle& bundle : m_own[vertex])
            reach.include(m_places[bundle.ends.to]);
        reach = reach.grown(2 * m_spacing);
        m_nearBundles.clear();
        m_nearVertices.clear();
        for (const Bundle& bundle : m_bundles) {
            const Point from = m_places[bundle.ends.from];
            Rect box{from, from};
            box.include(m_places[bundle.ends.to]);
            if (!bundle.ends.touches(vertex) && reach.meets(box))
                m_nearBundles.push_back(bundle);
        }
        for (const VertexId other : m_places.ids()) {
            if (other != vertex && reach.meets({m_places[other], m_places[other]}))
                m_nearVertices.push_back(other);
        }
    }

    /// The part of the drawing's cost that depends on this vertex. It stops counting at `enough`.
    double costAt(VertexId vertex, double enough) const
    {
        constexpr double homing = 0.03;
        const Point astray = m_places[vertex] - m_anchors[vertex];
        double cost = homing * astray.dot(astray);
        for (const VertexId other : m_nearVertices)
            cost += 2 * crowding(m_places[vertex] - m_places[other], m_room[vertex] + m_room[other]);
        for (const Bundle& bundle : m_nearBundles)
            cost += pressure(vertex, bundle);
        for (const Bundle& own : m_own[vertex]) {
            if (cost >= enough)
                return cost;
            for (const VertexId other : m_nearVertices)
                cost += other == own.ends.to ? 0 : pressure(other, own);
        }
        for (const Bundle& own : m_own[vertex]) {
            if (cost >= enough)
                return cost;
            for (const Bundle& bundle : m_nearBundles)
                cost += cross(own, bundle) ? costOfCrossing : 0;
        }
        return cost;
    }

    bool improve(VertexId vertex, double step, int round)
    {
        constexpr int directions = 6;
        gatherNear(vertex, step);
        const Point start = m_places[vertex];
        const Point home = m_anchors[vertex] - start;
        Point best = start;
        double least = costAt(vertex, Rect::infinity);
        for (int i = 0; i <= directions && least > 0; ++i) {
            m_places[vertex] = start + (i == 0 ? home.unit() * std::min(step, home.length())
                                               : heading((i + 0.382 * round) / directions) * step);
            if (const double cost = costAt(vertex, least); cost < least) {
                least = cost;
                best = m_places[vertex];
            }
        }
        m_places[vertex] = best;
        return best != start;
    }

    const VertexPlaces& m_anchors;
    double m_spacing;
    std::vector<Bundle> m_bundles;
    IdVector<VertexId, std::vector<Bundle>> m_own; ///< Each leads from the vertex.
    IdVector<VertexId, double> m_room;
    VertexPlaces m_places;
    std::vector<Bundle> m_nearBundles;
    std::vector<VertexId> m_nearVertices;
};

/// Enlarging a drawing cannot make it cross.
VertexPlaces enlarged(VertexPlaces places, double spacing)
{
    double least = spacing * 1.001;
    for (const VertexId one : places.ids()) {
        for (const VertexId other : IdRange<VertexId>(one.index()))
            least = std::min(least, (places[one] - places[other]).length());
    }
    const Point centre = Rect::of(places).centre();
    for (Point& place : places)
        place = centre + (place - centre) * (spacing * 1.001 / std::max(least, 1e-3));
    return places;
}

} // namespace

VertexPlaces planePlaces(const VertexPlaces& anchors, const Edges& edges, double spacing,
                         const std::function<VertexPlaces()>& untangled)
{
    Descent descent(anchors, edges, spacing);
    VertexPlaces places = descent.from(anchors);
    if (const double clearance = descent.clearance(); clearance < 0.4 * spacing) {
        VertexPlaces other = descent.from(descent.from(untangled()));
        if (descent.clearance() >= clearance)
            places = std::move(other);
    }
    return enlarged(std::move(places), spacing);
}

} // namespace nimbridge
