#include "ui/layout/layouts.h"
#include "ui/picture/theme.h"

#include <algorithm>
#include <unordered_map>

namespace nimbridge {
namespace {

/// Moves each pair that is too near apart by `strength` of what it lacks. False if no pair was.
bool pushApart(VertexPlaces& places, double spacing, double strength)
{
    const auto cellOf = [spacing](double coordinate) { return std::llround(std::floor(coordinate / spacing)); };
    constexpr long long stride = 1'000'003;
    // A heap of coinciding vertices is spread over several rounds, so that one round stays linear.
    constexpr std::size_t mostInCell = 12;
    std::unordered_map<long long, std::vector<VertexId>> cells;
    bool moved = false;
    for (const VertexId vertex : places.ids()) {
        const long long home = cellOf(places[vertex].x) * stride + cellOf(places[vertex].y);
        for (const long long offset :
             {-stride - 1, -stride, -stride + 1, -1LL, 0LL, 1LL, stride - 1, stride, stride + 1}) {
            const auto cell = cells.find(home + offset);
            if (cell == cells.end())
                continue;
            for (const VertexId other : cell->second) {
                const Point gap = places[vertex] - places[other];
                if (gap.length() >= spacing)
                    continue;
                constexpr double goldenTurn = 0.381966;
                const Point away =
                    gap.length() > 1e-6 ? gap.unit() : heading(goldenTurn * static_cast<double>(vertex.index()));
                const Point push = away * ((spacing * 1.01 - gap.length()) * strength / 2);
                places[vertex] += push;
                places[other] -= push;
                moved = true;
            }
        }
        if (cells[home].size() < mostInCell)
            cells[home].push_back(vertex);
    }
    return moved;
}

void pushOffEdges(VertexPlaces& places, const Edges& edges, double clearance)
{
    for (const auto [from, to] : edges) {
        const Rect near = Rect::spanning(places[from], places[to]).grown(clearance);
        for (const VertexId vertex : places.ids()) {
            if (vertex == from || vertex == to || from == to || !near.meets({places[vertex], places[vertex]}))
                continue;
            const Point gap = gapFromSegment(places[vertex], places[from], places[to]);
            if (gap.length() >= clearance)
                continue;
            const Point away = gap.length() > 1e-6 ? gap.unit() : (places[to] - places[from]).unit().normal();
            const Point push = away * ((clearance - gap.length()) * 0.3);
            places[vertex] += push;
            places[from] -= push * 0.4;
            places[to] -= push * 0.4;
        }
    }
}

/// How badly straight edges would run into vertices.
double crowding(const VertexPlaces& places, const Edges& edges)
{
    constexpr double clearance = metrics::vertexRadius + 14;
    double total = 0;
    for (const auto [from, to] : edges) {
        for (const VertexId vertex : places.ids()) {
            if (vertex != from && vertex != to)
                total += std::max(0.0, clearance - gapFromSegment(places[vertex], places[from], places[to]).length());
        }
    }
    return total;
}

/// Pushes vertices apart until no two are nearer than `spacing`, as far as a bounded number of rounds can.
/// Each round is almost linear.
VertexPlaces separated(VertexPlaces places, double spacing)
{
    constexpr std::size_t mostWork = 200'000;
    std::size_t roundsLeft = std::clamp<std::size_t>(mostWork / (places.size() + 1), 4, 500);
    while (roundsLeft > 0 && pushApart(places, spacing, 1))
        --roundsLeft;
    return places;
}

} // namespace

VertexPlaces relaxed(const VertexPlaces& anchors, const Edges& edges, double spacing)
{
    constexpr std::size_t mostPairs = 120'000;
    constexpr int rounds = 40;
    constexpr double homing = 0.04;
    VertexPlaces places = anchors;
    for (int round = 0; round < rounds && places.size() * edges.size() <= mostPairs; ++round) {
        for (const VertexId vertex : places.ids())
            places[vertex] = mix(places[vertex], anchors[vertex], homing);
        pushApart(places, spacing * 1.35, 0.4);
        pushOffEdges(places, edges, spacing * 0.65);
    }
    return separated(std::move(places), spacing);
}

VertexPlaces clearOfEdges(VertexPlaces places, const Edges& edges, double rowGap)
{
    constexpr std::size_t mostEdges = 200;
    constexpr double costOfMoving = 0.25;
    constexpr double leastGap = 4 * metrics::vertexRadius;
    const VertexPlaces rows = places;
    for (int pass = 0; pass < 2 && edges.size() <= mostEdges; ++pass) {
        for (const VertexId vertex : places.ids()) {
            const auto isRoomy = [&] {
                return std::ranges::count_if(
                           places, [&](Point other) { return (other - places[vertex]).length() < leastGap; }) == 1;
            };
            const auto cost = [&](double shift) {
                places[vertex].y = rows[vertex].y + shift * rowGap;
                return isRoomy() ? crowding(places, edges) + std::abs(shift) * rowGap * costOfMoving : Rect::infinity;
            };
            const double kept = (places[vertex].y - rows[vertex].y) / rowGap;
            cost(std::ranges::min({kept, 0.0, -0.22, 0.22, -0.45, 0.45}, {}, cost));
        }
    }
    return places;
}

VertexPlaces normalised(VertexPlaces places, double spacing)
{
    // The median distance to the nearest vertex, over a sample.
    constexpr std::size_t mostSampled = 200;
    std::vector<double> gaps;
    for (std::size_t i = 0; i < places.size(); i += places.size() / mostSampled + 1) {
        double least = Rect::infinity;
        for (const Point other : places) {
            if (const double gap = (other - places[VertexId(i)]).length(); gap > 1e-6)
                least = std::min(least, gap);
        }
        if (least < Rect::infinity)
            gaps.push_back(least);
    }
    std::ranges::sort(gaps);
    const Point corner = Rect::of(places).low;
    for (Point& place : places)
        place = (place - corner) * (gaps.empty() ? 1 : spacing / gaps[gaps.size() / 2]);
    return separated(std::move(places), spacing * 0.6);
}

} // namespace nimbridge
