#include "core/graph/adjacency.h"
#include "core/graph/union_find.h"
#include "ui/layout/plane_layout.h"

#include <algorithm>
#include <set>

namespace nimbridge {
namespace {

/// One end of an edge: twice its index at `from`, and one more at `to`.
using Dart = std::size_t;

/// The order of the edges round each vertex, after contraction and without loops or parallel edges.
class Rotation {
public:
    Rotation(const VertexPlaces& drawn, const Edges& edges, const std::vector<EdgeId>& contracted)
        : m_edges(edges), m_clusters(drawn.size()), m_next(2 * edges.size())
    {
        IdVector<VertexId, std::vector<std::pair<double, Dart>>> round(drawn.size());
        for (Dart dart = 0; dart < m_next.size(); ++dart) {
            const Point along = drawn[endOf(dart ^ 1)] - drawn[endOf(dart)];
            round[endOf(dart)].emplace_back(std::atan2(along.y, along.x), dart);
        }
        for (auto& darts : round) {
            std::ranges::sort(darts);
            for (std::size_t i = 0; i < darts.size(); ++i)
                m_next[darts[i].second] = darts[(i + 1) % darts.size()].second;
        }
        for (const EdgeId edge : contracted) {
            if (m_clusters.unite(edges[edge]))
                std::swap(m_next[2 * edge.index()], m_next[2 * edge.index() + 1]);
        }
        std::set<Edge> seen;
        for (const auto [from, to] : edges) {
            const Edge joined{m_clusters.find(from), m_clusters.find(to)};
            m_isKept.push_back(!joined.isLoop() && seen.insert(joined.undirected()).second);
        }
        m_isWalked.resize(m_next.size());
    }

    VertexId clusterOf(VertexId vertex) { return m_clusters.find(vertex); }
    bool isKept(Dart dart) const { return m_isKept[dart / 2]; }

    /// The clusters round the face beside this dart. Empty if that face has been walked.
    std::vector<VertexId> walkFace(Dart dart)
    {
        std::vector<VertexId> corners;
        while (isKept(dart) && !m_isWalked[dart]) {
            m_isWalked[dart] = true;
            corners.push_back(clusterOf(endOf(dart)));
            dart = m_next[dart ^ 1];
            while (!isKept(dart))
                dart = m_next[dart];
        }
        return corners;
    }

private:
    VertexId endOf(Dart dart) const
    {
        const Edge edge = m_edges[EdgeId(dart / 2)];
        return dart % 2 == 0 ? edge.from : edge.to;
    }

    const Edges& m_edges;
    UnionFind m_clusters;
    std::vector<Dart> m_next;
    std::vector<bool> m_isKept;
    std::vector<bool> m_isWalked;
};

/// Extra vertices cut every face into triangles, which is what makes the drawing sound.
struct Mesh {
    VertexPlaces places;
    Edges springs;

    /// A face may meet a vertex twice, and its ring never does.
    std::vector<VertexId> addRing(const std::vector<VertexId>& face)
    {
        std::vector<VertexId> ring(face.size());
        std::ranges::generate(ring, [this] { return places.add({}); });
        for (std::size_t i = 0; i < face.size(); ++i) {
            const std::size_t next = (i + 1) % face.size();
            springs.insert(springs.end(), {{ring[i], face[i]}, {ring[i], face[next]}, {ring[i], ring[next]}});
        }
        return ring;
    }

    void fill(const std::vector<VertexId>& face)
    {
        const bool isCycle = std::set(face.begin(), face.end()).size() == face.size();
        const std::vector<VertexId> rim = isCycle ? face : addRing(face);
        const VertexId hub = places.add({});
        for (const VertexId vertex : rim)
            springs.add({hub, vertex});
    }

    /// Moves every vertex that is not pinned to the mean of its neighbours, by over-relaxation.
    void settle(const std::vector<VertexId>& pinned)
    {
        constexpr int mostRounds = 5000;
        constexpr double overshoot = 1.7;
        const Adjacency adjacency(places.size(), springs, Follow::BothWays);
        double largest = 1;
        for (int round = 0; round < mostRounds && largest > 1e-12; ++round) {
            largest = 0;
            for (const VertexId vertex : places.ids()) {
                if (adjacency[vertex].empty() || std::ranges::binary_search(pinned, vertex))
                    continue;
                Point total;
                for (const Link link : adjacency[vertex])
                    total += places[link.vertex];
                const Point gap = total * (1 / static_cast<double>(adjacency[vertex].size())) - places[vertex];
                places[vertex] += gap * overshoot;
                largest = std::max(largest, gap.dot(gap));
            }
        }
    }
};

} // namespace

VertexPlaces tuttePlaces(const VertexPlaces& drawn, Edges edges, const std::vector<EdgeId>& contracted, Edge poles,
                         const Rect& frame)
{
    // A stalk on each pole marks the outer face, whatever is contracted.
    VertexPlaces stalked = drawn;
    const EdgeId bottom = edges.add({stalked.add(drawn[poles.from] + Point{0, 1}), poles.from});
    const VertexId top = stalked.add(drawn[poles.to] - Point{0, 1});
    edges.add({top, poles.to});
    Rotation rotation(stalked, edges, contracted);

    Mesh mesh{VertexPlaces(stalked.size())};
    const std::vector<VertexId> outside = rotation.walkFace(2 * bottom.index());
    const std::vector<VertexId> ring = mesh.addRing(outside);
    const auto count = static_cast<double>(ring.size());
    const auto topAt = static_cast<double>(std::ranges::find(outside, top) - outside.begin());
    const double half = topAt < count ? topAt : count / 2;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const double at = static_cast<double>(i) + 0.5;
        const Point way = heading(0.25 + (at < half ? at / half : 1 + (at - half) / (count - half)) / 2);
        mesh.places[ring[i]] = frame.centre() + Point{way.x * frame.width() / 2, way.y * frame.height() / 2};
    }
    for (const EdgeId edge : edges.ids()) {
        if (rotation.isKept(2 * edge.index()))
            mesh.springs.add({rotation.clusterOf(edges[edge].from), rotation.clusterOf(edges[edge].to)});
        for (const Dart dart : {2 * edge.index(), 2 * edge.index() + 1}) {
            if (const std::vector<VertexId> face = rotation.walkFace(dart); face.size() > 3)
                mesh.fill(face);
        }
    }
    mesh.settle(ring);

    VertexPlaces places;
    for (const VertexId vertex : drawn.ids())
        places.add(mesh.places[rotation.clusterOf(vertex)]);
    return places;
}

} // namespace nimbridge
