#include "core/games/shannon/shannon_analysis.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/text/words.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace nimbridge {
namespace {

using Sample = LegendEntry::Sample;

/// How far a number here would be from the middle of the nearest other, if a vertex counts as a ring of them.
double roomAt(const Picture& picture, Point spot)
{
    double room = std::numeric_limits<double>::infinity();
    for (const Item& item : picture.items) {
        const auto* disc = std::get_if<Disc>(&item.shape);
        if (disc && item.opacity > 0 && item.role != Role::HitArea && (item.carrier || item.target))
            room = std::min(room, (disc->centre - spot).length() - disc->radius + 12);
        else if (item.role == Role::Badge)
            room = std::min(room, (centreOf(item) - spot).length());
    }
    return room;
}

const ShannonPosition& playedIn(const Scene& scene)
{
    return static_cast<const ShannonPosition&>(*scene.document.position());
}

void addCrossAt(Picture& picture, Key key, Point at, Role role)
{
    constexpr double arm = 9;
    picture.add(Key("cross", key, 0), Polyline{{at - Point{arm, arm}, at + Point{arm, arm}}}, role).carrier = key;
    picture.add(Key("cross", key, 1), Polyline{{at - Point{arm, -arm}, at + Point{arm, -arm}}}, role).carrier = key;
}

/// How much is in the way of a line that is not part of the graph.
double troubleFor(const Cubic& route, const Picture& picture)
{
    const Rect bounds = route.bounds();
    double trouble = picture.frame.contains(bounds.low) && picture.frame.contains(bounds.high) ? 0 : 50;
    for (const Item& item : picture.items) {
        const auto* disc = item.target && item.opacity > 0 ? std::get_if<Disc>(&item.shape) : nullptr;
        if (disc && disc->centre != route.points[0] && disc->centre != route.points[3])
            trouble += route.distanceTo(disc->centre) < disc->radius + 12 ? 100 : 0;
        else if (const auto* curve = item.target ? std::get_if<Curve>(&item.shape) : nullptr)
            trouble += route.distanceTo(curve->cubic.middle()) < 24 ? 10 : 0;
    }
    return trouble;
}

} // namespace

ShannonLook::ShannonLook(const Scene& scene)
    : GraphKeys(playedIn(scene).graphs().front()), m_scene(scene),
      m_supposed(supposedIn(*scene.marks, playedIn(scene))), m_position(playedIn(scene)),
      m_showsFirstSet(scene.marks->has(Trait::FirstSet))
{
    for (const EdgePlay play : m_supposed)
        m_position = m_position.after(play);
    if (!scene.hover || scene.hover->subject.thing != Thing::Vertex || isEditing(scene.tool))
        return;
    UnionFind clusters = m_position.clusters();
    for (const VertexId vertex : m_position.graph().vertices())
        m_pointedAt.add(clusters.joins({vertex, VertexId(scene.hover->subject.index)}));
}

bool ShannonLook::isLastMove(EdgeId edge) const
{
    const Document& document = m_scene.document;
    return m_scene.marksLastMove && document.cursor > 0 &&
           ShannonPosition::edgeOf(document.plies[document.cursor - 1]->move) == edge;
}

bool ShannonLook::isNumbered(EdgeId edge) const
{
    const Numbering numbering = m_scene.marks->numbering;
    const bool isAll =
        numbering == Numbering::All || (numbering == Numbering::AllIfFew && m_position.states().size() <= mostNumbered);
    return numbering != Numbering::None &&
           (isPreviewed(edge) || isLastMove(edge) || has(edge, Trait::Named) || (isAll && m_position.isFree(edge)));
}

Role ShannonLook::roleOf(EdgeId edge) const
{
    if (!m_position.isFree(edge))
        return m_position.states()[edge] == EdgeState::Claimed ? Role::LeftLine : Role::FaintEdge;
    if (const auto current = m_scene.marks->get(Subject::of(edge), Trait::Strength)) {
        constexpr std::array<std::pair<Number, Role>, 5> levels{{{900, Role::StrongestLine},
                                                                 {600, Role::StrongLine},
                                                                 {300, Role::MiddleLine},
                                                                 {30, Role::WeakLine},
                                                                 {0, Role::Edge}}};
        return std::ranges::find_if(levels, [&](const auto& level) { return *current >= level.first; })->second;
    }
    if (has(edge, Trait::Winning) || has(edge, Trait::WinsForLeft))
        return has(edge, Trait::Winning) ? Role::WinningEdge : Role::LeftWin;
    if (has(edge, Trait::Conceded))
        return Role::LeftOption;
    return has(edge, Trait::FirstSet) ? Role::FirstSet : has(edge, Trait::SecondSet) ? Role::SecondSet : Role::Edge;
}

void ShannonLook::decorate(Picture& picture, EdgeId edge, const Cubic& route) const
{
    const Key key = keyOf(edge);
    const std::size_t first = picture.items.size();
    if (isLastMove(edge))
        addLastMove(picture, key, Curve{route});
    if (isPreviewed(edge))
        picture.add(Key("preview", key), Curve{route}, Role::HoverEdgeHalo);
    else if (has(edge, Trait::Focus))
        picture.add(Key("focus", key), Curve{route}, Role::EdgeHalo);
    if (has(edge, Trait::FirstHalf) || has(edge, Trait::SecondHalf))
        picture.add(Key("band", key), Curve{route},
                    has(edge, Trait::FirstHalf) ? Role::FirstHalfLine : Role::SecondHalfLine);

    if (m_showsFirstSet)
        picture.addLegend({Sample::Line, Role::FirstSet, QStringLiteral("A")});
    if (const Role role = roleOf(edge); role == Role::SecondSet)
        picture.addLegend({Sample::Line, role, QStringLiteral("B")});
    else if (role == Role::LeftOption)
        picture.addLegend({Sample::Line, role, Words::tr("conceded to Short")});
    else if (has(edge, Trait::Strength))
        picture.addLegend({Sample::Line, Role::MiddleLine, Words::tr("current, by thickness")});
    addWins(picture, edge, route);
    if (has(edge, Trait::Wrong))
        addMistake(picture, edge, route.middle());
    if (isNumbered(edge))
        addNumber(picture, edge,
                  m_position.states()[edge] == EdgeState::Deleted ? route.at(0.28) : clearSpot(picture, route));
    for (Item& item : std::span(picture.items).subspan(first))
        item.carrier = key;
}

// Cut's move goes across the edge, as it does in Bridg-it.
void ShannonLook::addWins(Picture& picture, EdgeId edge, const Cubic& route) const
{
    if (const Role role = roleOf(edge); role == Role::WinningEdge || role == Role::LeftWin)
        picture.addLegend(
            {Sample::Line, role, role == Role::LeftWin ? Words::tr("wins for Short") : Words::tr("winning move")});
    if (!has(edge, Trait::WinsForRight))
        return;
    const Point across = (route.at(0.55) - route.at(0.45)).unit().normal() * 30;
    picture.add(Key("cut's win", keyOf(edge)), Curve{Cubic::line(route.middle() - across, route.middle() + across)},
                Role::RightWin);
    picture.addLegend({Sample::Line, Role::RightWin, Words::tr("wins for Cut")});
}

void ShannonLook::addNumber(Picture& picture, EdgeId edge, Point at) const
{
    constexpr double size = 15;
    const Key key = keyOf(edge);
    const QString number = QString::number(edge.number());
    const Rect ground = Rect::around(at, 0.62 * size * static_cast<double>(number.size()) + 3, size + 1);
    picture.add(Key("badge", key), Box{ground, 3}, Role::Badge).label = Key("number", key);
    picture.add(Key("number", key), Label{at, number, size}, Role::Text);
}

void ShannonLook::addMistake(Picture& picture, EdgeId edge, Point beside) const
{
    const Key key = keyOf(edge);
    const Point tag = beside + Point{24, -24};
    picture.add(Key("mistake tag", key), Box{Rect::around(tag, 19, 22), 4}, Role::Stone).label =
        Key("mistake sign", key);
    picture.add(Key("mistake sign", key), Label{tag, QStringLiteral("?")}, Role::InverseText);
    picture.addLegend({Sample::Square, Role::Stone, Words::tr("? threw a win away")});
}

void ShannonLook::shadeHalf(Picture& picture, VertexId vertex, Key body, const Disc& disc) const
{
    if (!has(vertex, Trait::FirstHalf) && !has(vertex, Trait::SecondHalf))
        return;
    const Role role = has(vertex, Trait::FirstHalf) ? Role::FirstHalf : Role::SecondHalf;
    picture.add(Key("half", body), Disc{disc.centre, disc.radius + 15}, role).carrier = body;
    picture.addLegend({Sample::Square, Role::FirstHalf, Words::tr("one half")});
    picture.addLegend({Sample::Square, Role::SecondHalf, Words::tr("the other half")});
}

void ShannonLook::addExtraEdges(Picture& picture, const std::array<Cubic, 2>& routes) const
{
    const auto extra = m_scene.marks->get<ExtraEdges>(Subject::of(m_position.terminals().from), Trait::Imagined);
    if (!extra)
        return;
    const std::size_t count = extra == ExtraEdges::OneFits || extra == ExtraEdges::BothFit ? 2 : 1;
    for (std::size_t i = 0; i < count; ++i)
        picture.add(Key("extra edge", i), Curve{routes[i]}, Role::ExtraEdge);
    picture.addLegend({Sample::Line, Role::ExtraEdge, Words::tr("virtual edge")});
    if (extra == ExtraEdges::NoneFits || extra == ExtraEdges::OneFits) {
        addCrossAt(picture, Key("extra edge", count - 1), routes[count - 1].middle(), Role::PartnerArrow);
        picture.addLegend({Sample::None, Role::Text, Words::tr("✕ does not fit")});
    }
}

void ShannonLook::addExtraEdges(Picture& picture, Point s, Point t) const
{
    if (!has(m_position.terminals().from, Trait::Imagined))
        return;
    const auto routeOn = [&](double side) {
        std::vector<Cubic> routes;
        // Of those with the least in their way, the outermost comes first.
        for (int bend = 720; bend > 0; bend -= 30) {
            const Point out = (t - s).unit().normal() * (side * bend);
            routes.push_back({{s, s + out, t + out, t}});
        }
        return std::ranges::min(routes, {}, [&](const Cubic& route) { return troubleFor(route, picture); });
    };
    addExtraEdges(picture, {routeOn(1), routeOn(-1)});
}

// A mark where two edges cross could belong to either, and might hide the other's.
Point ShannonLook::clearSpot(const Picture& picture, const Cubic& route) const
{
    constexpr double gapToMark = 24;
    constexpr double gapToEdge = 9;
    if (m_position.states().size() > mostNumbered)
        return route.middle();
    for (const double t : {0.5, 0.42, 0.58, 0.34, 0.66}) {
        const Point spot = route.at(t);
        const auto isInTheWay = [&](const Item& item) {
            if (const auto* curve = std::get_if<Curve>(&item.shape))
                return item.target && curve->cubic != route && curve->cubic.distanceTo(spot) < gapToEdge;
            return (item.role == Role::Badge || item.role == Role::Cross) &&
                   (centreOf(item) - spot).length() < gapToMark;
        };
        if (std::ranges::none_of(picture.items, isInTheWay))
            return spot;
    }
    // Between close parallel edges no spot is clear, and numbers side by side would read as one.
    return route.at(std::ranges::max({0.5, 0.4, 0.6, 0.3, 0.7, 0.24, 0.76}, {},
                                     [&](double t) { return std::min(roomAt(picture, route.at(t)), gapToMark); }));
}

void ShannonLook::addCross(Picture& picture, EdgeId edge, const Cubic& route) const
{
    addCrossAt(picture, keyOf(edge), isNumbered(edge) ? route.middle() : clearSpot(picture, route), Role::Cross);
}

} // namespace nimbridge
