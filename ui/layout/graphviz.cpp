
#include "ui/layout/layouts.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

#include <set>

namespace nimbridge {
namespace {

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

} // namespace

bool hasGraphviz()
{
    return !neatoPath().isEmpty();
}

std::vector<VertexPlaces> neatoDrawings(std::size_t vertexCount, const Edges& edges, int starts, Budget& budget)
{
    constexpr std::size_t mostVertices = 1000;
    constexpr int pollMilliseconds = 20;
    const QString program = neatoPath();
    if (program.isEmpty() || vertexCount > mostVertices)
        return {};
    QProcess neato;
    neato.start(program, {QStringLiteral("-Tplain")});
    if (!neato.waitForStarted())
        return {};
    for (int seed = 1; seed <= starts; ++seed)
        neato.write(dotFor(vertexCount, edges, seed));
    neato.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds(8));
    while (!neato.waitForFinished(pollMilliseconds) && neato.state() != QProcess::NotRunning) {
        if (deadline.hasExpired() || !budget.spend(1'000'000)) {
            neato.kill();
            neato.waitForFinished();
            return {};
        }
    }
    return drawingsIn(neato.readAllStandardOutput(), vertexCount);
}

} // namespace nimbridge
