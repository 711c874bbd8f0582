#include "ui/boards/graph_figure.h"
#include "ui/games/shannon/cluster_layout.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/layout/plane_layout.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"

#include <algorithm>
#include <utility>

namespace nimbridge {
namespace {

class ContractedDrawing {
public:
    explicit ContractedDrawing(const ShannonLook& look)
        : m_look(look), m_position(look.position()), m_graph(m_position.graph()),
          m_whole(*look.scene().document.layout.at(TermId())), m_clusters(m_position),
          m_places(clusterPlaces(look.scene().document, look.supposed()))
    {}

    Picture draw()
    {
        m_picture.pace = 3;
        IdVector<VertexId, QString> captions;
        for (const VertexId cluster : m_places.ids())
            captions.add(addCluster(cluster));
        const Routes routes = addEdges();
        const auto labels = placeLabels(m_places, captions, routes, m_widest);

        // Alone it fills the view, which eases in as the graph shrinks. Beside the board it keeps to its half.
        const bool isAlone = m_look.scene().panes != Panes::Both;
        const Rect spread = Rect::of(isAlone ? m_places : m_whole);
        m_picture.frame = spread.grown(isAlone ? 38 : 64);
        // The room at the sides is for virtual edges.
        if (isAlone)
            m_picture.frame.include(Rect::around(
                spread.centre(), std::max(spread.width() + std::min(220.0, 0.72 * spread.height()), 300.0), 240));
        for (const VertexId cluster : labels.ids()) {
            if (labels[cluster].text.isEmpty())
                continue;
            const Key leader = m_look.keyOf(m_clusters.members[cluster].front());
            Item& caption = m_picture.add(Key("name", leader), labels[cluster], Role::QuietText);
            caption.carrier = leader;
            m_picture.frame.include(boundsOf(caption));
        }
        for (const Item& item : m_picture.items) {
            if (item.target && item.opacity > 0)
                m_picture.frame.include(boundsOf(item).grown(12));
        }
        const Edge terminals = m_clusters.between(m_position.terminals());
        m_look.addExtraEdges(m_picture, m_places[terminals.from], m_places[terminals.to]);
        return std::move(m_picture);
    }

private:
    bool isTerminal(VertexId vertex) const { return m_position.terminals().touches(vertex); }

    /// A deleted edge leaves a trace while it is the last move, or the words are about it.
    bool isRouted(EdgeId edge) const
    {
        return m_position.isFree(edge) || (!m_clusters.between(m_graph.edges()[edge]).isLoop() &&
                                           (m_look.isLastMove(edge) || m_look.has(edge, Trait::Supposed) ||
                                            m_look.has(edge, Trait::Focus) || m_look.has(edge, Trait::Named)));
    }

    /// A loop that a claim has made can no longer matter, unless the marks say that it does.
    bool shrinksAway(EdgeId edge) const
    {
        const Edge ends = m_graph.edges()[edge];
        const Role role = m_look.roleOf(edge);
        const Annotation highlight{Annotation::Kind::Highlight, {Anchor{Subject::of(edge)}}};
        return m_clusters.between(ends).isLoop() && !ends.isLoop() && role != Role::FirstSet &&
               role != Role::SecondSet && !m_look.has(edge, Trait::Named) && !m_look.isPreviewed(edge) &&
               std::ranges::count(m_look.scene().document.annotations, highlight) == 0;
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
            if (!isRouted(edge)) {
                addPlayedEdge(edge, Cubic::line(m_places[joined.from], m_places[joined.to]));
                continue;
            }
            edges.add(joined);
            original.add(edge);
            leaning.add(mix(m_whole[ends.from], m_whole[ends.to], 0.5));
        }
        Routes routes = isDrawnPlane(m_position) ? routeInPlane(m_places, edges, bunchRadius, leaning)
                                                 : routeEdges(m_places, edges, m_widest, leaning);
        for (const EdgeId id : routes.ids()) {
            const EdgeId edge = original[id];
            if (!m_position.isFree(edge)) {
                addPlayedEdge(edge, routes[id]);
                continue;
            }
            Item& item =
                m_picture.add(m_look.keyOf(edge), Curve{routes[id]}, m_look.roleOf(edge), Target{Subject::of(edge)});
            if (shrinksAway(edge)) {
                item.motion = Motion::Shrink;
                item.opacity = 0;
                item.target.reset();
            }
        }
        for (const EdgeId id : routes.ids()) {
            const EdgeId edge = original[id];
            if (!shrinksAway(edge))
                m_look.decorate(m_picture, edge, routes[id]);
            if (!m_position.isFree(edge))
                m_look.addCross(m_picture, edge, routes[id]);
        }
        for (const EdgeId edge : m_position.states().ids()) {
            if (!isRouted(edge) && (m_look.isLastMove(edge) || m_look.isNumbered(edge)))
                markInside(edge, routes);
        }
        return routes;
    }

    /// A claimed edge has shrunk to a point, and a deleted one has snapped.
    void addPlayedEdge(EdgeId edge, const Cubic& route)
    {
        const bool isClaimed = m_position.states()[edge] == EdgeState::Claimed;
        Item& item = m_picture.add(m_look.keyOf(edge), Curve{route}, m_look.roleOf(edge));
        item.motion = isClaimed ? Motion::Merge : Motion::Snap;
        item.opacity = isRouted(edge) ? 1 : 0;
    }

    /// What is said of an edge that lies inside a vertex is drawn at that vertex, on the side where no other edge is.
    void markInside(EdgeId edge, const Routes& routes)
    {
        const VertexId cluster = m_clusters.of[m_graph.edges()[edge].from];
        const Disc ring{m_places[cluster], radiusOf(cluster) + metrics::haloMargin};
        if (m_look.isLastMove(edge))
            addLastMove(m_picture, m_look.keyOf(edge), ring).motion = Motion::Merge;
        const auto spotAt = [&](int eighths) { return ring.centre + heading(eighths / 8.0) * (ring.radius + 12); };
        const Point spot = spotAt(std::ranges::max({6, 2, 0, 4, 5, 7, 1, 3}, {}, [&](int eighths) {
            double room = metrics::margin;
            for (const Cubic& route : routes)
                room = std::min(room, route.distanceTo(spotAt(eighths)));
            return room;
        }));
        if (m_look.has(edge, Trait::Wrong))
            m_look.addMistake(m_picture, edge, spot);
        if (m_look.isNumbered(edge)) {
            m_look.addNumber(m_picture, edge, spot);
            m_picture.frame.include(Rect::around(spot, 28, 28));
        }
    }

    double radiusOf(VertexId cluster) const
    {
        const std::vector<VertexId>& members = m_clusters.members[cluster];
        if (members.size() > 1)
            return m_look.isBridgit() ? bunchRadius : members.size() == 2 ? 30 : 35;
        return m_look.isBridgit() && !isTerminal(members.front()) ? 11 : metrics::vertexRadius;
    }

    /// Gives what should be written beside it.
    QString addCluster(VertexId cluster)
    {
        const std::vector<VertexId>& members = m_clusters.members[cluster];
        const VertexId leader = members.front();
        const Disc disc{m_places[cluster], radiusOf(cluster)};
        const bool isMerged = members.size() > 1;
        const Role role = isTerminal(leader) || (m_look.isBridgit() && !isMerged) ? Role::LeftDot
                          : isMerged                                              ? Role::Merged
                                                                                  : Role::Win;
        m_widest = std::max(m_widest, disc.radius);
        if (role == Role::Merged)
            m_picture.addLegend({LegendEntry::Sample::Dot, role, Words::tr("merged by Short")});
        m_look.shadeHalf(m_picture, leader, m_look.keyOf(leader), disc);
        if (m_look.isPointedAt(leader) || m_look.has(leader, Trait::Focus))
            m_picture.add(Key("halo", m_look.keyOf(leader)), Disc{disc.centre, disc.radius + metrics::haloMargin},
                          Role::Halo);

        // Every vertex keeps its item, so that it is seen to travel into its cluster and out again.
        for (const VertexId vertex : members) {
            Item& body = m_picture.add(m_look.keyOf(vertex), disc, role, ShannonLook::pointerTo(vertex));
            body.motion = Motion::Merge;
            body.opacity = vertex == leader ? 1 : 0;
            for (Number x = 1; isTerminal(vertex) && x < 2 * m_position.network()->bridgitOrder.value_or(0); x += 2) {
                Item& dot = m_picture.add(sideDotKey(vertex, x), Disc{disc.centre, 11}, Role::LeftDot);
                dot.motion = Motion::Merge;
                dot.opacity = 0;
            }
        }
        addMembers(members, disc, role == Role::LeftDot);
        return m_look.isBridgit() ? QString() : captionOf(members);
    }

    /// The name that a vertex has inside a disc. Empty for one that is shown there as a dot.
    QString innerName(VertexId vertex) const
    {
        const QString name = drawnLabel(m_graph, vertex);
        return shownText(name).size() <= 2 ? name : QString();
    }

    /// Each member stands in the disc as its name or its dot. Where they are too many, the last place is for the rest.
    void addMembers(const std::vector<VertexId>& members, const Disc& disc, bool isFilled)
    {
        const std::size_t most = m_look.isBridgit() ? 6 : 4;
        const bool overflows = members.size() > most;
        const std::size_t places = !overflows ? members.size() : m_look.isBridgit() ? 2 : most;
        const auto placeOf = [&](std::size_t index) {
            const double turn = places == 2 ? 0.5 + 0.5 * static_cast<double>(index)
                                            : 0.75 - (static_cast<double>(index) + (places == 4 ? 0.5 : 0)) /
                                                         static_cast<double>(places);
            const double reach = places == 1 ? 0 : places == 2 ? 0.42 : 0.54;
            // Two dots side by side would be a face.
            const double tilt = places != 2                                        ? 0
                                : overflows                                        ? 0.25
                                : innerName(members.back()).isEmpty() && !isFilled ? -0.125
                                                                                   : 0;
            return disc.centre + heading(turn + tilt) * (reach * disc.radius);
        };
        const Role text = isFilled ? Role::InverseText : Role::StrongText;
        for (std::size_t i = 0; i < members.size(); ++i) {
            // Two keep their left and right, so that they do not pass through each other.
            const bool isSwapped = members.size() == 2 && m_whole[members.front()].x > m_whole[members.back()].x;
            const Point at = placeOf(isSwapped ? 1 - i : std::min(i, places - 1));
            const QString name = innerName(members[i]);
            const double size = name.size() > 1 && places > 1 ? metrics::text : places > 2 ? 19 : metrics::largeText;
            Item& item = name.isEmpty() ? m_picture.add(Key("member", members[i]),
                                                        Disc{at, isFilled || places > 4 ? 6.0
                                                                 : places > 2           ? 9.0
                                                                                        : 11.0},
                                                        isFilled ? Role::InverseMemberDot : Role::MemberDot)
                                        : m_picture.add(m_look.nameKeyOf(members[i]), Label{at, name, size}, text);
            item.motion = Motion::Merge;
            item.opacity = (overflows && i + 1 >= places) || (name.isEmpty() && places == 1) ? 0 : 1;
        }
        if (!overflows)
            return;
        // After a name, a count would read as a sum.
        const QString rest = innerName(members.front()).isEmpty() ? u'+' + QString::number(members.size() - places + 1)
                                                                  : QStringLiteral("…");
        m_picture.add(Key("more members", members.front()), Label{placeOf(places - 1), rest}, text).carrier =
            m_look.keyOf(members.front());
    }

    /// Names that are too long to stand inside.
    QString captionOf(const std::vector<VertexId>& members) const
    {
        constexpr std::size_t mostNamed = 4;
        QStringList names;
        for (const VertexId vertex : members) {
            if (innerName(vertex).isEmpty() && std::cmp_less_equal(names.size(), mostNamed))
                names += std::cmp_less(names.size(), mostNamed) ? drawnLabel(m_graph, vertex).simplified()
                                                                : QStringLiteral("…");
        }
        return names.join(QStringLiteral(", "));
    }

    /// Of merged dots of Bridg-it.
    static constexpr double bunchRadius = 26;

    const ShannonLook& m_look;
    const ShannonPosition& m_position;
    const Graph& m_graph;
    const VertexPlaces& m_whole;
    Clusters m_clusters;
    VertexPlaces m_places;
    double m_widest = metrics::vertexRadius;
    Picture m_picture;
};

} // namespace

Picture drawContracted(const ShannonLook& look)
{
    return ContractedDrawing(look).draw();
}

} // namespace nimbridge
