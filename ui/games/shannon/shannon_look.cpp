#include "ui/games/shannon/shannon_parts.h"
#include "ui/text/words.h"

#include <algorithm>
#include <cmath>
#include <limits>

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
            room = std::min(room, (disc->centre - spot).length() - disc->radius + ShannonLook::smallBadge);
    }
    return room;
}

} // namespace

ShannonLook::ShannonLook(const Scene& scene) : m_scene(scene)
{
    PositionPtr position = scene.document.position();
    if (scene.marks->supposed)
        position = position->play(*scene.marks->supposed).value_or(position);
    m_position = std::static_pointer_cast<const ShannonPosition>(position);

    if (!scene.hover || scene.hover->subject.thing != Thing::Vertex || isEditing(scene.tool))
        return;
    UnionFind clusters = m_position->clusters();
    for (const VertexId vertex : m_position->graph().vertices())
        m_pointedAt.add(clusters.joins({vertex, VertexId(scene.hover->subject.index)}));
}

bool ShannonLook::wasJustPlayed(EdgeId edge) const
{
    if (const auto& supposed = m_scene.marks->supposed)
        return ShannonPosition::edgeOf(*supposed) == edge;
    const Document& document = m_scene.document;
    return document.cursor > 0 && ShannonPosition::edgeOf(document.plies[document.cursor - 1]->move) == edge;
}

Role ShannonLook::roleOf(EdgeId edge) const
{
    if (!m_position->isFree(edge))
        return m_position->states()[edge] == EdgeState::Claimed ? Role::LeftLine : Role::FaintEdge;
    if (const auto current = m_scene.marks->get(Subject::of(edge), Trait::Strength)) {
        constexpr std::array<std::pair<Number, Role>, 5> levels{{{900, Role::StrongestLine},
                                                                 {600, Role::StrongLine},
                                                                 {300, Role::MiddleLine},
                                                                 {30, Role::WeakLine},
                                                                 {0, Role::Edge}}};
        return std::ranges::find_if(levels, [&](const auto& level) { return *current >= level.first; })->second;
    }
    if (has(edge, Trait::Conceded))
        return Role::LeftOption;
    return has(edge, Trait::FirstSet) ? Role::FirstSet : has(edge, Trait::SecondSet) ? Role::SecondSet : Role::Edge;
}

void ShannonLook::decorate(Picture& picture, Key key, EdgeId edge, const Cubic& route, double badge) const
{
    const std::size_t first = picture.items.size();
    if (isPreviewed(edge))
        picture.add(Key("preview", key), Curve{route}, Role::HoverEdgeHalo);
    else if (has(edge, Trait::Focus))
        picture.add(Key("focus", key), Curve{route}, Role::EdgeHalo);
    if (has(edge, Trait::FirstSet) || has(edge, Trait::SecondSet)) {
        picture.addLegend({Sample::Line, Role::FirstSet, QStringLiteral("A")});
        picture.addLegend({Sample::Line, Role::SecondSet, QStringLiteral("B")});
    }
    if (has(edge, Trait::Conceded) && m_position->isFree(edge))
        picture.addLegend({Sample::Line, Role::LeftOption, Words::tr("conceded to Short")});
    if (has(edge, Trait::Strength))
        picture.addLegend({Sample::Line, Role::MiddleLine, Words::tr("current, by thickness")});
    if (has(edge, Trait::Wrong)) {
        const Point tag = route.middle() + Point{badge + 8, -badge - 8};
        picture.add(Key("mistake", key), Curve{route}, Role::WrongEdgeHalo);
        picture.add(Key("mistake tag", key), Disc{tag, 11}, Role::Token);
        picture.add(Key("mistake sign", key), Label{tag, QStringLiteral("?"), 15}, Role::TokenText);
        picture.addLegend({Sample::Dot, Role::Token, Words::tr("? threw a win away")});
    }
    if (m_position->isFree(edge))
        addBadge(picture, key, edge, {clearSpot(picture, route), badge});
    for (Item& item : std::span(picture.items).subspan(first))
        item.carrier = key;
}

// A mark where two edges cross could belong to either, and might hide the other's.
Point ShannonLook::clearSpot(const Picture& picture, const Cubic& route) const
{
    constexpr double gapToMark = 24;
    constexpr double gapToEdge = 9;
    if (m_position->states().size() > mostNumbered)
        return route.middle();
    for (const double t : {0.5, 0.42, 0.58, 0.34, 0.66}) {
        const Point spot = route.at(t);
        const auto isInTheWay = [&](const Item& item) {
            if (const auto* curve = std::get_if<Curve>(&item.shape))
                return item.target && curve->cubic != route && curve->cubic.distanceTo(spot) < gapToEdge;
            return item.carrier && (centreOf(item) - spot).length() < gapToMark;
        };
        if (std::ranges::none_of(picture.items, isInTheWay))
            return spot;
    }
    // Between close parallel edges no spot is clear, and numbers side by side would read as one.
    return route.at(std::ranges::max({0.5, 0.4, 0.6, 0.3, 0.7, 0.24, 0.76}, {},
                                     [&](double t) { return std::min(roomAt(picture, route.at(t)), gapToMark); }));
}

void ShannonLook::addBadge(Picture& picture, Key key, EdgeId edge, const Disc& room) const
{
    const bool isNumbered = m_position->states().size() <= mostNumbered || isPreviewed(edge) || has(edge, Trait::Focus);
    const QString number = QString::number(edge.number());
    const Point at = room.centre;
    const double radius = !isNumbered ? 8 : room.radius + (number.size() > 2 ? 5 : 0);

    // An edge that wins for both sides has Short's disc on Cut's square.
    const bool forCut = has(edge, Trait::WinsForRight);
    if (forCut) {
        picture.add(Key("cut's badge", key), Box{Rect::around(at, 2 * radius + 3, 2 * radius + 3), 2}, Role::RightDot);
        picture.addLegend({Sample::Square, Role::RightDot, Words::tr("wins for Cut")});
    }
    const Role role = has(edge, Trait::WinsForLeft) ? Role::LeftDot
                      : has(edge, Trait::Winning)   ? Role::WinningDot
                                                    : Role::Badge;
    if (role != Role::Badge)
        picture.addLegend(
            {Sample::Dot, role, role == Role::LeftDot ? Words::tr("wins for Short") : Words::tr("winning move")});
    if (role != Role::Badge || (isNumbered && !forCut))
        picture.add(Key("badge", key), Disc{at, radius}, role);
    if (isNumbered)
        picture.add(Key("number", key), Label{at, number, std::round(room.radius * 1.3)},
                    role != Role::Badge || forCut ? Role::InverseText : Role::Text);
}

void ShannonLook::addCross(Picture& picture, Key key, const Cubic& route) const
{
    constexpr double arm = 8;
    const Point at = clearSpot(picture, route);
    picture.add(Key("cross", key, 0), Polyline{{at - Point{arm, arm}, at + Point{arm, arm}}}, Role::Cross).carrier =
        key;
    picture.add(Key("cross", key, 1), Polyline{{at - Point{arm, -arm}, at + Point{arm, -arm}}}, Role::Cross).carrier =
        key;
}

} // namespace nimbridge
