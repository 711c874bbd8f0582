#include "ui/layout/plane_layout.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace nimbridge {
namespace {

/// A curve as straight pieces, without the ends that its vertices cover.
struct Trace {
    static constexpr std::size_t pieces = 20;

    std::array<Point, pieces + 1> points;
    Rect bounds;

    explicit Trace(const Cubic& curve)
    {
        constexpr double covered = 4;
        const Cubic shown = curve.trimmed(covered, covered);
        for (std::size_t i = 0; i <= pieces; ++i) {
            // Pieces are shortest near the ends, where edges run closest.
            points[i] = shown.at((1 - std::cos(std::numbers::pi * static_cast<double>(i) / pieces)) / 2);
            bounds.include(points[i]);
        }
    }

    bool crosses(const Trace& other) const
    {
        for (std::size_t i = 0; i < pieces && bounds.meets(other.bounds); ++i) {
            for (std::size_t j = 0; j < pieces; ++j) {
                if (segmentsCross(points[i], points[i + 1], other.points[j], other.points[j + 1]))
                    return true;
            }
        }
        return false;
    }
};

class PlaneRouter {
public:
    PlaneRouter(const VertexPlaces& places, const Edges& edges, double radius)
        : m_places(places), m_edges(edges), m_radius(radius)
    {
        for (const auto [from, to] : edges)
            m_traces.add(Trace(m_routes[m_routes.add(Cubic::line(places[from], places[to]))]));
    }

    const Routes& routes() const { return m_routes; }

    void fan(Edge ends, const std::vector<EdgeId>& bundle)
    {
        constexpr double narrowing = 0.8;
        constexpr double margin = 1.35;
        constexpr int tries = 20;
        const auto count = static_cast<double>(bundle.size());
        double spread = std::min(36.0, 130 / count);
        const auto curve = [&](double index, double scale) {
            const double bend = spread * scale * (index - (count - 1) / 2);
            return Cubic::bent(m_places[ends.from], m_places[ends.to], bend, bend);
        };
        const auto isClear = [&] {
            for (std::size_t i = 0; i < bundle.size(); ++i) {
                if (!fits(curve(static_cast<double>(i), 1), ends, false))
                    return false;
            }
            return fits(curve(0, margin), ends, false) && fits(curve(count - 1, margin), ends, false);
        };
        for (int attempt = 0; attempt < tries && !isClear(); ++attempt)
            spread *= narrowing;
        for (std::size_t i = 0; i < bundle.size(); ++i) {
            Cubic route = curve(static_cast<double>(i), 1);
            if (m_edges[bundle[i]] != ends)
                std::ranges::reverse(route.points);
            set(bundle[i], route);
        }
    }

    /// A loop for which there is no room at all stays under its vertex.
    void addLoop(EdgeId edge)
    {
        const Point centre = m_places[m_edges[edge].from];
        const auto gaps = gapsAt(m_edges[edge].from);
        for (const double reach : {m_radius + 30, m_radius + 20, m_radius + 10}) {
            for (const auto& [width, middle] : gaps) {
                const auto petal = [&](double scale) {
                    const Point out = heading(middle) * (reach * scale * 4 / 3);
                    const double slope = std::tan(std::min(width * 0.33, 0.075) * scale * 2 * std::numbers::pi);
                    return Cubic{
                        {centre, centre + out + out.normal() * slope, centre + out - out.normal() * slope, centre}};
                };
                if (fits(petal(1), m_edges[edge], true) && fits(petal(1.1), m_edges[edge], true)) {
                    set(edge, petal(1));
                    return;
                }
            }
        }
    }

private:
    void set(EdgeId edge, const Cubic& route)
    {
        m_routes[edge] = route;
        m_traces[edge] = Trace(route);
    }

    bool fits(const Cubic& curve, Edge ends, bool isLoop) const
    {
        const Trace trace(curve);
        for (const EdgeId edge : m_edges.ids()) {
            const bool isParallel = m_edges[edge] == ends || m_edges[edge] == Edge{ends.to, ends.from};
            if ((isLoop || !isParallel) && trace.crosses(m_traces[edge]))
                return false;
        }
        const Rect near = trace.bounds.grown(m_radius);
        for (const VertexId vertex : m_places.ids()) {
            if (!ends.touches(vertex) && near.contains(m_places[vertex]) &&
                curve.distanceTo(m_places[vertex]) < m_radius - 4)
                return false;
        }
        return true;
    }

    /// The width and the middle of each gap between the curves that leave a vertex, in turns, widest first.
    std::vector<std::pair<double, double>> gapsAt(VertexId vertex) const
    {
        const auto turnsTo = [&](Point point) {
            return std::atan2(point.y - m_places[vertex].y, point.x - m_places[vertex].x) / (2 * std::numbers::pi);
        };
        // Each end of a curve, and whether a loop lies between it and the next.
        std::vector<std::pair<double, bool>> ends;
        for (const EdgeId edge : m_edges.ids()) {
            const auto& points = m_routes[edge].points;
            if (m_edges[edge].from == vertex && points[1] != points[0])
                ends.emplace_back(turnsTo(points[1]), m_edges[edge].isLoop());
            if (m_edges[edge].to == vertex && points[2] != points[3])
                ends.emplace_back(turnsTo(points[2]), false);
        }
        if (ends.empty())
            return {{1, -0.25}};
        std::ranges::sort(ends);
        std::vector<std::pair<double, double>> gaps;
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const double width = (i + 1 < ends.size() ? ends[i + 1].first : ends[0].first + 1) - ends[i].first;
            if (!ends[i].second)
                gaps.emplace_back(width, ends[i].first + width / 2);
        }
        std::ranges::sort(gaps, std::greater());
        return gaps;
    }

    const VertexPlaces& m_places;
    const Edges& m_edges;
    double m_radius;
    Routes m_routes;
    IdVector<EdgeId, Trace> m_traces;
};

} // namespace

Routes routeInPlane(const VertexPlaces& places, const Edges& edges, double radius,
                    const IdVector<EdgeId, Point>& leaning)
{
    std::map<Edge, std::vector<EdgeId>> bundles;
    for (const EdgeId edge : edges.ids()) {
        if (!edges[edge].isLoop())
            bundles[edges[edge].undirected()].push_back(edge);
    }
    PlaneRouter router(places, edges, radius);
    for (auto& [ends, bundle] : bundles) {
        const Point left = (places[ends.to] - places[ends.from]).normal();
        std::ranges::sort(bundle, {}, [&](EdgeId edge) { return std::pair(leaning[edge].dot(left), edge); });
        if (bundle.size() > 1)
            router.fan(ends, bundle);
    }
    for (const EdgeId edge : edges.ids()) {
        if (edges[edge].isLoop())
            router.addLoop(edge);
    }
    return router.routes();
}

} // namespace nimbridge
