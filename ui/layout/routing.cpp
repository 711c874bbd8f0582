#include "ui/layout/routing.h"

#include <algorithm>
#include <map>

namespace nimbridge {
namespace {

/// Careful routing and labelling are quadratic.
bool isSmall(const VertexPlaces& places, std::size_t edgeCount)
{
    return places.size() <= metrics::classroomVertices + 20 && edgeCount <= 300;
}

double intrusion(const Cubic& curve, Edge ends, const VertexPlaces& places, double clearance)
{
    const Rect near = curve.bounds().grown(clearance + 4);
    double total = 0;
    for (const VertexId vertex : places.ids()) {
        if (!ends.touches(vertex) && near.contains(places[vertex]))
            total += std::max(0.0, clearance - curve.distanceTo(places[vertex]));
    }
    return total;
}

/// Spreads the edges between two vertices. Each takes the gentlest bend that is clear and not yet taken.
std::vector<Cubic> fan(Edge ends, std::size_t count, const VertexPlaces& places, double radius, bool avoids)
{
    const Point from = places[ends.from];
    const Point to = places[ends.to];
    const double spread = std::clamp((to - from).length() * 0.3, 30.0, 44.0) * (count > 4 ? 0.75 : 1);
    std::vector<std::pair<double, double>> bends;
    for (std::size_t i = 0; i < count; ++i) {
        const double own = spread * (static_cast<double>(i) - static_cast<double>(count - 1) / 2);
        std::pair best{own, own};
        double least = Rect::infinity;
        const auto weigh = [&](double nearFrom, double nearTo) {
            const double effort =
                (std::abs(nearFrom - own) + std::abs(nearTo - own) + std::abs(nearFrom - nearTo) / 2) / 400;
            if (effort >= least || std::ranges::any_of(bends, [&](auto taken) {
                    return std::abs(taken.first + taken.second - nearFrom - nearTo) < spread * 1.5;
                }))
                return;
            if (const double cost =
                    effort + intrusion(Cubic::bent(from, to, nearFrom, nearTo), ends, places, radius + 9);
                cost < least) {
                least = cost;
                best = {nearFrom, nearTo};
            }
        };
        constexpr int steps = 9;
        constexpr double step = 20;
        for (int size = 0; avoids && size <= steps; ++size) {
            weigh(own + size * step, own + size * step);
            weigh(own - size * step, own - size * step);
        }
        for (int a = -steps; avoids && least > 1 && a <= steps; ++a) {
            for (int b = -steps; b <= steps; b += 2)
                weigh(own + a * step * 1.3, own + b * step * 1.3);
        }
        bends.push_back(best);
    }
    std::ranges::sort(bends, {}, [](auto bend) { return bend.first + bend.second; });
    std::vector<Cubic> curves;
    curves.reserve(count);
    for (const auto& [nearFrom, nearTo] : bends)
        curves.push_back(Cubic::bent(from, to, nearFrom, nearTo));
    return curves;
}

/// Longer moves arch higher, so arcs nest. Those that go to the right hang below.
Cubic arc(Point from, Point to, std::size_t ordinal)
{
    const double span = to.x - from.x;
    const double height = (44 + std::abs(span) * 0.55 + 24 * static_cast<double>(ordinal)) * (span < 0 ? -1 : 1);
    return {{from, from + Point{span * 0.12, height}, to + Point{-span * 0.12, height}, to}};
}

/// The direction from a vertex that is farthest from those already used.
Point freestDirection(const std::vector<Point>& used)
{
    constexpr int directions = 24;
    Point best;
    double least = Rect::infinity;
    for (int i = 0; i < directions; ++i) {
        const Point candidate = heading(static_cast<double>(i) / directions - 0.25);
        double nearest = -1;
        for (const Point other : used)
            nearest = std::max(nearest, candidate.dot(other));
        if (nearest < least - 1e-6) {
            least = nearest;
            best = candidate;
        }
    }
    return best;
}

void routeLoops(const VertexPlaces& places, const Edges& edges, double radius, Routes& routes)
{
    constexpr std::size_t mostRemembered = 32;
    std::map<VertexId, std::vector<Point>> used;
    for (const Edge edge : edges) {
        if (edge.isLoop())
            used[edge.from];
    }
    const auto note = [&](VertexId vertex, Point toward) {
        if (const auto found = used.find(vertex); found != used.end() && found->second.size() < mostRemembered)
            found->second.push_back((toward - places[vertex]).unit());
    };
    for (const EdgeId edge : edges.ids()) {
        if (!edges[edge].isLoop()) {
            note(edges[edge].from, routes[edge].points[1]);
            note(edges[edge].to, routes[edge].points[2]);
        }
    }
    std::map<VertexId, int> counts;
    for (const EdgeId edge : edges.ids()) {
        if (const VertexId vertex = edges[edge].from; edges[edge].isLoop()) {
            // Loops differ in size, so that each can be clicked even where two must overlap.
            routes[edge] =
                Cubic::loop(places[vertex], freestDirection(used[vertex]), radius + 26 + 7 * (counts[vertex]++ % 4));
            note(vertex, routes[edge].middle());
        }
    }
}

double clutter(const Rect& box, const VertexPlaces& places, const Routes& routes, const std::vector<Rect>& taken,
               double radius)
{
    double total = 0;
    for (const Point place : places)
        total += box.distanceTo(place) < radius + 1 ? 10 : 0;
    for (const Rect& other : taken)
        total += box.meets(other) ? 10 : 0;
    const Rect padded = box.grown(2);
    for (const Cubic& route : routes) {
        if (!route.bounds().grown(4).meets(padded))
            continue;
        const int samples = 24 + static_cast<int>(std::min(400.0, (route.points[3] - route.points[0]).length() / 4));
        for (int i = 0; i <= samples; ++i) {
            if (const Point point = route.at(static_cast<double>(i) / samples); padded.meets({point, point})) {
                total += 1;
                break;
            }
        }
    }
    return total;
}

/// A box that stands `distance` from the centre in this direction.
Rect boxToward(Point centre, Point direction, double distance, Point size)
{
    const auto shift = [](double component) { return std::clamp(component * 1.5, -1.0, 1.0) / 2; };
    return Rect::around(centre + direction * distance + Point{size.x * shift(direction.x), size.y * shift(direction.y)},
                        size.x, size.y);
}

/// Straight down first, then straight up, then the other ways round.
constexpr auto sides = std::to_array(
    {0.25, 0.75, 0.0, 0.5, 0.125, 0.375, 0.875, 0.625, 0.1875, 0.3125, 0.8125, 0.6875, 0.0625, 0.4375, 0.9375, 0.5625});

/// Whether the vertices stand in one row, and there are enough of them to make a number line.
bool isNumberLine(const VertexPlaces& places)
{
    return places.size() > 2 && Rect::of(places).height() == 0 && places.front().x > places.back().x;
}

} // namespace

Routes routeEdges(const VertexPlaces& places, const Edges& edges, double radius, const IdVector<EdgeId, Point>& leaning)
{
    std::vector<std::tuple<Edge, double, EdgeId>> order;
    for (const EdgeId edge : edges.ids()) {
        const Edge ends = edges[edge].undirected();
        const double lean = leaning.empty() ? 0 : leaning[edge].dot((places[ends.to] - places[ends.from]).normal());
        if (!ends.isLoop())
            order.emplace_back(ends, lean, edge);
    }
    std::ranges::sort(order);

    const bool onLine = isNumberLine(places);
    Routes routes(edges.size());
    for (auto first = order.begin(); first != order.end();) {
        const Edge ends = std::get<Edge>(*first);
        const auto last =
            std::find_if(first, order.end(), [&](const auto& entry) { return std::get<Edge>(entry) != ends; });
        const std::vector<Cubic> curves =
            fan(ends, last - first, places, radius, !onLine && isSmall(places, edges.size()));
        for (std::size_t i = 0; first != last; ++first, ++i) {
            const EdgeId edge = std::get<EdgeId>(*first);
            routes[edge] = onLine ? arc(places[edges[edge].from], places[edges[edge].to], i) : curves[i];
            if (!onLine && edges[edge] != ends)
                std::ranges::reverse(routes[edge].points);
        }
    }
    routeLoops(places, edges, radius, routes);
    return routes;
}

IdVector<VertexId, Label> placeLabels(const VertexPlaces& places, const IdVector<VertexId, QString>& texts,
                                      const Routes& routes, double radius, std::optional<Point> avoid)
{
    const bool onLine = isNumberLine(places);
    IdVector<VertexId, Label> labels;
    std::vector<Rect> taken;
    for (const VertexId vertex : places.ids()) {
        const Point centre = places[vertex];
        const double taller = metrics::lineSpacing * metrics::text * static_cast<double>(texts[vertex].count(u'\n'));
        if (onLine || texts[vertex].isEmpty()) {
            labels.add({centre + Point{0, radius + 16 + taller / 2}, texts[vertex]});
        } else if (places.size() > metrics::classroomVertices || !isSmall(places, routes.size())) {
            labels.add({centre + Point{radius + 5, 0}, texts[vertex], metrics::largeText, Align::Left});
        } else {
            Point size{0, metrics::text + taller};
            for (const QString& line : texts[vertex].split(u'\n'))
                size.x = std::max(size.x, textWidth(line, Role::QuietText, metrics::text));
            Rect best;
            double least = Rect::infinity;
            for (const double distance : {radius + 6, radius + 18}) {
                for (std::size_t i = 0; i < sides.size() && least > 0; ++i) {
                    const Rect box = boxToward(centre, heading(sides[i]), distance, size);
                    const bool isAvoided = avoid && heading(sides[i]).dot(*avoid) > 0.8;
                    if (const double cost = clutter(box, places, routes, taken, radius) + (isAvoided ? 2.5 : 0);
                        cost < least) {
                        least = cost;
                        best = box;
                    }
                }
            }
            taken.push_back(best.grown(2));
            labels.add({best.centre(), texts[vertex]});
        }
    }
    return labels;
}

Rect roomBeside(VertexId vertex, Point size, const VertexPlaces& places, const Routes& routes,
                const std::vector<Rect>& taken, const Rect& frame)
{
    const Rect inside{frame.low + size * 0.5, frame.high - size * 0.5};
    const Routes none;
    const Routes& weighed = isSmall(places, routes.size()) ? routes : none;
    // The edges out of the vertex are the ones that the box speaks of, so it moves away rather than cover them.
    Routes own;
    std::ranges::copy_if(weighed, std::back_inserter(own),
                         [&](const Cubic& route) { return route.points[0] == places[vertex]; });
    Rect best;
    double least = Rect::infinity;
    for (const double remove : {0.0, 1.0, 2.0, 4.0, 7.0, 11.0, 20.0, 40.0}) {
        if (1.5 * remove > least)
            break;
        const double distance = metrics::vertexRadius + metrics::haloMargin + 6 + remove * size.y / 2;
        for (const double side : sides) {
            const Point centre = boxToward(places[vertex], heading(side + 0.5), distance, size).centre();
            const Rect box = Rect::around(inside.nearestTo(centre), size.x, size.y);
            const double cost = clutter(box, places, weighed, taken, metrics::vertexRadius) +
                                6 * clutter(box, {}, own, {}, 0) +
                                20 * clutter(box.grown(4), places, {}, {}, metrics::vertexRadius) + 1.5 * remove;
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    return best;
}

} // namespace nimbridge
