
#include "core/graph/adjacency.h"
#include "ui/layout/layouts.h"
#include "ui/layout/plane_layout.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

#include <set>

namespace nimbridge {
namespace {

constexpr double edgeLength = 125;
constexpr std::size_t mostUntangled = 80;

/// Empty if there is none.
QString neatoPath()
{
    return QStandardPaths::findExecutable(QStringLiteral("neato"));
}

/// Vertices go by number, so that nothing that a user wrote reaches the other program.
QByteArray dotFor(std::size_t vertexCount, const Edges& edges, int seed)
{
    QByteArray dot = "graph{node[shape=point];pack=40;start=" + QByteArray::number(seed) + ';';
    for (std::size_t vertex = 0; vertex < vertexCount; ++vertex)
        dot += QByteArray::number(vertex) + ';';
    std::set<std::pair<VertexId, VertexId>> seen;
    for (const auto& [from, to] : edges) {
        if (from != to && seen.insert(std::minmax(from, to)).second)
            dot += QByteArray::number(from.index()) + "--" + QByteArray::number(to.index()) + ';';
    }
    return dot + '}';
}

std::size_t crossingsOf(const VertexPlaces& places, const Edges& edges)
{
    std::size_t count = 0;
    for (const auto& [a, b] : edges.size() <= mostUntangled ? edges : Edges()) {
        for (const auto& [c, d] : edges)
            count += a != c && a != d && b != c && b != d && segmentsCross(places[a], places[b], places[c], places[d])
                         ? 1
                         : 0;
    }
    return count;
}

/// Each drawing begins with a line `graph …`, and has a line `node NAME X Y …` for each vertex in the order given.
std::vector<VertexPlaces> drawingsIn(const QByteArray& output, std::size_t vertexCount)
{
    std::vector<VertexPlaces> drawings;
    for (const QByteArray& line : output.split('\n')) {
        const auto fields = line.split(' ');
        if (fields[0] == "graph")
            drawings.emplace_back();
        else if (fields.size() > 3 && fields[0] == "node" && !drawings.empty() &&
                 fields[1].toULongLong() == drawings.back().size())
            drawings.back().add({fields[2].toDouble(), fields[3].toDouble()});
    }
    std::erase_if(drawings, [&](const VertexPlaces& places) {
        return places.size() != vertexCount || !std::isfinite(Rect::of(places).width());
    });
    return drawings;
}

std::optional<VertexPlaces> runNeato(std::size_t vertexCount, const Edges& edges, Budget& budget)
{
    constexpr std::size_t mostVertices = 1000;
    constexpr int pollMilliseconds = 20;
    const QString program = neatoPath();
    if (program.isEmpty() || vertexCount > mostVertices)
        return std::nullopt;
    QProcess neato;
    neato.start(program, {QStringLiteral("-Tplain")});
    if (!neato.waitForStarted())
        return std::nullopt;
    // One start can settle with even a square twisted, so a small graph gets several.
    const int starts = edges.size() <= mostUntangled ? 12 : 1;
    for (int seed = 1; seed <= starts; ++seed)
        neato.write(dotFor(vertexCount, edges, seed));
    neato.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds(8));
    while (!neato.waitForFinished(pollMilliseconds) && neato.state() != QProcess::NotRunning) {
        if (deadline.hasExpired() || !budget.spend(1'000'000)) {
            neato.kill();
            neato.waitForFinished();
            return std::nullopt;
        }
    }

    const std::vector<VertexPlaces> drawings = drawingsIn(neato.readAllStandardOutput(), vertexCount);
    if (drawings.empty())
        return std::nullopt;
    return std::ranges::min(drawings, {}, [&](const VertexPlaces& places) { return crossingsOf(places, edges); });
}

VertexPlaces layersFrom(VertexId source, std::size_t vertexCount, const Edges& edges)
{
    const Adjacency neighbours(vertexCount, edges, Follow::BothWays);
    IdVector<VertexId, std::optional<std::size_t>> distance(vertexCount);
    distance[source] = 0;
    std::vector queue{source};
    Edges inward;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Link link : neighbours[queue[i]]) {
            if (!distance[link.vertex]) {
                distance[link.vertex] = *distance[queue[i]] + 1;
                queue.push_back(link.vertex);
            }
            if (distance[link.vertex] > distance[queue[i]])
                inward.add({link.vertex, queue[i]});
        }
    }
    return layeredLayout(vertexCount, inward, 0);
}

} // namespace

bool hasGraphviz()
{
    return !neatoPath().isEmpty();
}

VertexPlaces undirectedLayout(std::size_t vertexCount, const Edges& edges, Edge terminals, Budget& budget)
{
    auto found = runNeato(vertexCount, edges, budget);
    VertexPlaces places = found ? std::move(*found) : layersFrom(terminals.from, vertexCount, edges);
    const Point up = (places[terminals.to] - places[terminals.from]).unit();
    for (Point& place : places)
        place = {place.dot(up.normal()), -place.dot(up)};
    return relaxed(normalised(std::move(places), edgeLength), edges, edgeLength * 0.6);
}

} // namespace nimbridge
