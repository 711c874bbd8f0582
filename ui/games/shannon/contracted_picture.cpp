#include "ui/boards/graph_figure.h"
#include "ui/games/shannon/cluster_layout.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/layout/plane_layout.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

class ContractedDrawing {
public:
    explicit ContractedDrawing(const ShannonLook& look)
        : m_look(look), m_position(look.position()), m_graph(m_position.graph()),
          m_whole(*look.scene().document.layout.at(TermId())), m_clusters(m_position),
          m_places(clusterPlaces(m_clusters, m_position, m_whole)), m_miniaturePlaces(m_whole.size())
    {}

    Picture draw()
    {
        IdVector<VertexId, QString> captions;
        for (const VertexId cluster : m_places.ids())
            captions.add(addCluster(cluster));
        const Routes routes = addEdges();
        const auto labels = placeLabels(m_places, captions, routes, metrics::vertexRadius);

        m_picture.frame = Rect::of(m_whole).grown(metrics::vertexRadius + metrics::margin + 22);
        for (const VertexId cluster : labels.ids()) {
            if (labels[cluster].text.isEmpty())
                continue;
            const VertexId leader = m_clusters.members[cluster].front();
            Item& caption = m_picture.add(Key("members", leader), labels[cluster], Role::QuietText);
            caption.carrier = Key("contracted vertex", leader);
            m_picture.frame.include(boundsOf(caption));
        }
        for (const Cubic& route : routes)
            m_picture.frame.include(route.bounds().grown(12));
        m_picture.frame.include(Rect::of(m_places).grown(metrics::vertexRadius + 12));
        return std::move(m_picture);
    }

private:
    static constexpr double smallRadius = 11;
    static constexpr double loopOpacity = 0.4;

    bool isTerminal(VertexId vertex) const { return m_position.terminals().touches(vertex); }
    static Key keyOf(EdgeId edge) { return Key("contracted edge", edge); }

    /// A deleted edge leaves a trace while it is the last move or part of the final cut.
    bool isDrawn(EdgeId edge) const
    {
        return m_position.isFree(edge) || (!m_clusters.between(m_graph.edges()[edge]).isLoop() &&
                                           (m_look.wasJustPlayed(edge) || m_look.has(edge, Trait::Focus)));
    }

    Routes addEdges()
    {
        Edges edges;
        IdVector<EdgeId, EdgeId> original;
        // Parallel edges keep the order in which they lie in the whole graph, so they do not swap as they close up.
        IdVector<EdgeId, Point> leaning;
        for (const EdgeId edge : m_position.states().ids()) {
            const Edge ends = m_graph.edges()[edge];
            const Edge joined = m_clusters.between(ends);
            if (!isDrawn(edge)) {
                addPlayedEdge(edge, Cubic::line(m_places[joined.from], m_places[joined.to]));
                continue;
            }
            edges.add(joined);
            original.add(edge);
            leaning.add(mix(m_whole[ends.from], m_whole[ends.to], 0.5));
        }
        Routes routes = isDrawnPlane(m_position) ? routeInPlane(m_places, edges, metrics::vertexRadius + 4, leaning)
                                                 : routeEdges(m_places, edges, metrics::vertexRadius, leaning);
        for (const EdgeId id : routes.ids()) {
            const EdgeId edge = original[id];
            if (!m_position.isFree(edge)) {
                addPlayedEdge(edge, routes[id]);
                continue;
            }
            Item& item = m_picture.add(keyOf(edge), Curve{routes[id]}, m_look.roleOf(edge), Target{Subject::of(edge)});
            // A loop can no longer matter. It fades once it has formed, and is still a legal move.
            if (edges[id].isLoop()) {
                item.motion = Motion::Merge;
                item.opacity = loopOpacity;
            }
        }
        for (const EdgeId id : routes.ids()) {
            const EdgeId edge = original[id];
            if (!edges[id].isLoop() || !m_look.isBridgit() || m_look.isPreviewed(edge))
                m_look.decorate(m_picture, keyOf(edge), edge, routes[id], ShannonLook::smallBadge);
            if (!m_position.isFree(edge))
                m_look.addCross(m_picture, keyOf(edge), routes[id]);
        }
        return routes;
    }

    /// A claimed edge has shrunk to a point, and a deleted one has snapped.
    void addPlayedEdge(EdgeId edge, const Cubic& route)
    {
        const bool isClaimed = m_position.states()[edge] == EdgeState::Claimed;
        Item& item = m_picture.add(keyOf(edge), Curve{route}, m_look.roleOf(edge));
        item.motion = isClaimed ? Motion::Merge : Motion::Snap;
        item.opacity = isDrawn(edge) ? 1 : 0;
        if (isClaimed && m_look.isBridgit()) {
            const auto [from, to] = m_graph.edges()[edge];
            m_picture
                .add(Key("inner edge", edge), Curve{Cubic::line(m_miniaturePlaces[from], m_miniaturePlaces[to])},
                     m_look.has(from, Trait::FirstHalf) ? Role::InverseMemberLine : Role::MemberLine)
                .carrier = Key("contracted vertex", from);
        }
    }

    /// Bridg-it's dots have no names, so a merged vertex holds a small copy of its part of the board.
    void addMiniature(const std::vector<VertexId>& members, const Disc& disc, bool isFilled)
    {
        Rect bounds;
        for (const VertexId vertex : members)
            bounds.include(m_whole[vertex]);
        double farthest = 1;
        for (const VertexId vertex : members)
            farthest = std::max(farthest, (m_whole[vertex] - bounds.centre()).length());
        for (const VertexId vertex : members) {
            m_miniaturePlaces[vertex] =
                disc.centre + (m_whole[vertex] - bounds.centre()) * ((disc.radius - 8) / farthest);
            const Disc dot{m_miniaturePlaces[vertex], members.size() > 6 ? 2.2 : 3.2};
            m_picture.add(Key("member", vertex), dot, isFilled ? Role::InverseMemberDot : Role::MemberDot).opacity =
                members.size() > 1 ? 1 : 0;
        }
    }

    /// Gives what should be written beside it.
    QString addCluster(VertexId cluster)
    {
        const std::vector<VertexId>& members = m_clusters.members[cluster];
        const VertexId leader = members.front();
        const bool isMerged = members.size() > 1;
        const Disc disc{m_places[cluster], isTerminal(leader)                ? metrics::vertexRadius
                                           : isMerged || !m_look.isBridgit() ? metrics::vertexRadius - 3
                                                                             : smallRadius};
        const bool isFilled = m_look.has(leader, Trait::FirstHalf);
        if (isFilled)
            m_picture.addLegend({LegendEntry::Sample::Dot, Role::Loss, Words::tr("one half of the split tree")});
        if (m_look.isPointedAt(leader))
            m_picture.add(Key("contracted hover", leader), Disc{disc.centre, disc.radius + metrics::haloMargin},
                          Role::Halo);
        if (isTerminal(leader))
            m_picture.add(Key("contracted ring", leader), Disc{disc.centre, disc.radius + 5},
                          m_look.has(leader, Trait::Focus) ? Role::Flash : Role::HoverHalo);
        if (m_look.isBridgit() && (isMerged || isDrawnPlane(m_position)))
            addMiniature(members, disc, isFilled);

        // Every vertex keeps its item, so that it is seen to travel into its cluster and out again.
        for (const VertexId vertex : members) {
            Item& body = m_picture.add(Key("contracted vertex", vertex), disc, isFilled ? Role::Loss : Role::Win,
                                       ShannonLook::pointerTo(vertex));
            body.motion = Motion::Merge;
            body.opacity = vertex == leader ? 1 : 0;
            if (!m_look.isBridgit() || isTerminal(vertex))
                addName(vertex, disc, isFilled);
        }
        return m_look.isBridgit() ? QString() : captionOf(members);
    }

    void addName(VertexId vertex, const Disc& disc, bool isFilled)
    {
        const std::vector<VertexId>& members = m_clusters.members[m_clusters.of[vertex]];
        const QString name = drawnLabel(m_graph, vertex);
        const Key key("contracted name", vertex);
        if (m_look.isBridgit() && members.size() > 1) {
            const Point rim =
                disc.centre + Point{0, (disc.radius + 3) * (vertex == m_position.terminals().from ? 1 : -1)};
            m_picture.add(Key("contracted tag", vertex), Disc{rim, 11}, Role::Stone).carrier =
                Key("contracted vertex", vertex);
            m_picture.add(key, Label{rim, name}, Role::InverseText);
            return;
        }
        Item& text = m_picture.add(key, Label{disc.centre, shownText(name).size() <= 2 ? name : QString()},
                                   isFilled ? Role::InverseText : Role::StrongText);
        text.motion = Motion::Merge;
        text.opacity = vertex == members.front() ? 1 : 0;
    }

    QString captionOf(const std::vector<VertexId>& members) const
    {
        constexpr std::size_t mostNamed = 5;
        QStringList names;
        for (const VertexId vertex : std::span(members).first(std::min(members.size(), mostNamed)))
            names += drawnLabel(m_graph, vertex).simplified();
        if (members.size() > mostNamed)
            names += QStringLiteral("…");
        return members.size() == 1 && shownText(names.front()).size() <= 2 ? QString()
                                                                           : names.join(QStringLiteral(", "));
    }

    const ShannonLook& m_look;
    const ShannonPosition& m_position;
    const Graph& m_graph;
    const VertexPlaces& m_whole;
    Clusters m_clusters;
    VertexPlaces m_places;
    VertexPlaces m_miniaturePlaces; ///< Of each vertex, in the miniature of its cluster.
    Picture m_picture;
};

} // namespace

Picture drawContracted(const ShannonLook& look)
{
    return ContractedDrawing(look).draw();
}

} // namespace nimbridge
