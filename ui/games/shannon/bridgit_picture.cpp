#include "core/games/shannon/bridgit.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/text/words.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

constexpr double cellSize = 52;
constexpr double dotRadius = 11;

Point pointOf(Cell cell, Number order)
{
    return Point{static_cast<double>(cell.x), static_cast<double>(2 * order - cell.y)} * cellSize;
}

/// How one side's part of the board is drawn.
struct SideLook {
    bool showsOptions = false;
    bool isCollapsed = false;
    double opacity = 1;
};

SideLook lookAt(std::optional<BridgitStage> stage, Side side)
{
    using enum BridgitStage;
    if (!stage)
        return {};
    if (side == Side::Short)
        return {stage != CutsMoves && stage != RedCollapsed,
                stage >= SidesCollapsed && stage != CutsMoves && stage != RedCollapsed, stage == BlueGone ? 0.0 : 1.0};
    return {stage != ShortsMoves, stage >= RedCollapsed, stage == RedGone ? 0.0 : 1.0};
}

class BridgitDrawing {
public:
    explicit BridgitDrawing(const ShannonLook& look)
        : m_look(look), m_position(look.position()), m_order(*m_position.network()->bridgitOrder), m_far(2 * m_order),
          m_stage(look.scene().marks->get<BridgitStage>(Subject::of(m_position.terminals().from), Trait::Stage)),
          m_blue(lookAt(m_stage, Side::Short)), m_red(lookAt(m_stage, Side::Cut)), m_showsIdle(hasMarkedEdges())
    {}

    Picture draw()
    {
        m_picture.pace = m_stage ? 2.2 : 1.4;
        if (m_blue.opacity > 0)
            m_picture.addLegend({LegendEntry::Sample::Dot, Role::LeftDot, Words::tr("Short joins bottom to top")});
        if (m_red.opacity > 0)
            m_picture.addLegend({LegendEntry::Sample::Square, Role::RightDot, Words::tr("Cut joins left to right")});
        for (const Number edge : {Number{0}, m_far})
            addSides(edge);
        for (Number odd = 1; odd < m_far; odd += 2) {
            for (Number even = 0; even <= m_far; even += 2) {
                addShortsDot({odd, even});
                const double side = 2 * radiusOf({even, odd}) - 2;
                m_picture
                    .add(Key("cut dot", even, odd), Box{Rect::around(placeOf({even, odd}), side, side), 3},
                         Role::RightDot)
                    .opacity = m_red.opacity;
            }
        }
        for (const EdgeId edge : m_position.states().ids()) {
            addMove(edge);
            if (const auto mate = m_look.scene().marks->get(Subject::of(edge), Trait::Partner))
                addArrows(edge, EdgeId(*mate));
        }
        m_picture.frame =
            Rect::spanning(pointOf({0, 0}, m_order), pointOf({m_far, m_far}, m_order)).grown(metrics::margin + 8);
        if (m_look.scene().panes != Panes::Both)
            addExtraEdges();
        return std::move(m_picture);
    }

private:
    /// Then the board is being looked at as a graph. Otherwise it is only dots and bridges.
    bool hasMarkedEdges() const
    {
        const Marks& marks = *m_look.scene().marks;
        return marks.numbering == Numbering::All ||
               std::ranges::any_of(
                   std::array{Trait::FirstSet, Trait::SecondSet, Trait::Strength, Trait::Partner, Trait::WinsForRight},
                   [&](Trait trait) { return marks.has(trait); });
    }

    bool isCollapsed(Cell dot) const
    {
        return (m_blue.isCollapsed && dot.y % m_far == 0) || (m_red.isCollapsed && dot.x % m_far == 0);
    }

    double radiusOf(Cell dot) const { return isCollapsed(dot) ? metrics::vertexRadius : dotRadius; }

    Point placeOf(Cell dot) const
    {
        return pointOf(!isCollapsed(dot)    ? dot
                       : dot.y % m_far == 0 ? Cell{m_order, dot.y}
                                            : Cell{dot.x, m_order},
                       m_order);
    }

    void addSides(Number edge)
    {
        const VertexId terminal = vertexAt({1, edge}, m_order);
        const QString name = edge == 0 ? QStringLiteral("s") : QStringLiteral("t");
        const Polyline side{{placeOf({1, edge}), placeOf({m_far - 1, edge})}};
        m_picture.add(Key("short side", edge), side, Role::LeftGoal).opacity = m_blue.opacity;
        if (m_look.has(terminal, Trait::FirstHalf) || m_look.has(terminal, Trait::SecondHalf))
            m_picture.add(Key("side band", edge), side,
                          m_look.has(terminal, Trait::FirstHalf) ? Role::FirstHalfLine : Role::SecondHalfLine);
        m_picture.add(m_look.keyOf(terminal), Disc{pointOf({m_order, edge}, m_order), dotRadius}, Role::LeftDot)
            .opacity = 0;
        m_picture
            .add(m_look.nameKeyOf(terminal),
                 Label{placeOf({1, edge}) - Point{m_blue.isCollapsed ? 0.0 : 32.0, 0}, name, metrics::largeText},
                 m_blue.isCollapsed ? Role::InverseText : Role::StrongText)
            .opacity = m_blue.opacity;

        if (m_look.scene().marks->has(Trait::Imagined))
            m_picture.add(Key("side plate", edge), Box{boundsOf(m_picture.items.back()).grown(2), 4}, Role::Plate);

        m_picture
            .add(Key("cut side", edge), Polyline{{placeOf({edge, 1}), placeOf({edge, m_far - 1})}}, Role::RightGoal)
            .opacity = m_red.opacity;
        if (m_red.isCollapsed)
            m_picture.add(Key("cut's terminal", edge), Label{placeOf({edge, 1}), name + u'′', metrics::largeText},
                          Role::InverseText);
    }

    void addShortsDot(Cell dot)
    {
        const VertexId vertex = vertexAt(dot, m_order);
        const Key key = m_position.terminals().touches(vertex) ? sideDotKey(vertex, dot.x) : m_look.keyOf(vertex);
        const Disc disc{placeOf(dot), radiusOf(dot)};
        m_look.shadeHalf(m_picture, vertex, key, disc);
        if (m_look.has(vertex, Trait::Focus) || m_look.isPointedAt(vertex))
            m_picture.add(Key("dot halo", dot.x, dot.y), Disc{disc.centre, disc.radius + metrics::haloMargin},
                          Role::Flash);
        m_picture.add(key, disc, Role::LeftDot, ShannonLook::pointerTo(vertex)).opacity = m_blue.opacity;
    }

    /// From a collapsed side a bridge curves out to its own line, so that it still crosses the same bridge of the other
    /// player's.
    Cubic bridgeOf(Cell cell, Side side) const
    {
        const auto [from, to] = dotsOf(cell, side);
        const Cubic straight = Cubic::line(pointOf(from, m_order), pointOf(to, m_order));
        const auto& [start, early, late, end] = straight.points;
        if (isCollapsed(from) != isCollapsed(to))
            return isCollapsed(from) ? Cubic{{placeOf(from), start, early, end}}
                                     : Cubic{{start, late, end, placeOf(to)}};
        return straight;
    }

    void addMove(EdgeId edge)
    {
        const Cell cell = cellOf(edge, m_order);
        const Point centre = pointOf(cell, m_order);
        const Key key = m_look.keyOf(edge);
        const bool isFree = m_position.isFree(edge);
        const bool isDeleted = m_position.states()[edge] == EdgeState::Deleted;
        const Cubic bridge = bridgeOf(cell, Side::Short);
        const Role role = m_stage && isFree ? Role::LeftOption : m_look.roleOf(edge);
        const bool showsBlue = m_stage && isFree ? m_blue.showsOptions
                                                 : role != Role::Edge || m_showsIdle ||
                                                       (m_look.isNumbered(edge) && !m_look.isPreviewed(edge));
        m_picture.add(Key("cell", key), Disc{centre, cellSize * 0.6}, Role::HitArea, Target{Subject::of(edge)});
        m_picture.add(key, Curve{bridge}, role).opacity = showsBlue && !isDeleted ? m_blue.opacity : 0;

        // Cut's bridge grows out of the middle of the edge that it crosses.
        const Cubic crossing = bridgeOf(cell, Side::Cut);
        const bool showsRed = isDeleted || (isFree && m_red.showsOptions);
        m_picture
            .add(GraphKeys::standInFor(key), Curve{showsRed ? crossing : Cubic::line(centre, centre)},
                 m_stage && isFree ? Role::RightOption : Role::RightLine)
            .opacity = showsRed ? m_red.opacity : 0;

        if (m_stage && m_look.has(edge, Trait::Focus))
            m_picture.add(Key("crossing", key), Curve{crossing}, Role::EdgeHalo);
        const bool showsCut = isDeleted || (m_look.isPreviewed(edge) && m_position.turn() == Side::Cut);
        if (!m_stage || m_look.isPreviewed(edge) || m_look.has(edge, Trait::Focus))
            m_look.decorate(m_picture, edge, showsCut ? crossing : bridge);
    }

    /// They go round Cut's sides, in room that the board always has.
    void addExtraEdges()
    {
        constexpr double reach = 3.5 * cellSize;
        const auto routeFrom = [&](Number column, double out) {
            const Point s = pointOf({column, 0}, m_order);
            const Point t = pointOf({column, m_far}, m_order);
            return Cubic{{s, s + Point{out, cellSize / 2}, t + Point{out, -cellSize / 2}, t}};
        };
        const std::array routes{routeFrom(m_far - 1, reach), routeFrom(1, -reach)};
        for (const Cubic& route : routes)
            m_picture.frame.include(route.middle() + (route.middle() - m_picture.frame.centre()).unit() * 14);
        m_look.addExtraEdges(m_picture, routes);
    }

    void addArrows(EdgeId one, EdgeId other)
    {
        constexpr double gap = 12;
        const Point from = pointOf(cellOf(one, m_order), m_order);
        const Point to = pointOf(cellOf(other, m_order), m_order);
        // Two edges in one row have a dot of Cut's between them, and the arrow goes round it.
        const double bend = from.y == to.y ? -30 : 0;
        const Cubic arc = Cubic::bent(from, to, bend, bend);
        m_picture.add(Key("mate", one), Curve{arc.between(0.7, 0), Tip::Arrow, 0, gap}, Role::PartnerArrow);
        m_picture.add(Key("mate", other), Curve{arc.between(0.3, 1), Tip::Arrow, 0, gap}, Role::PartnerArrow);
        m_picture.addLegend({LegendEntry::Sample::Line, Role::PartnerArrow, Words::tr("a pair")});
    }

    const ShannonLook& m_look;
    const ShannonPosition& m_position;
    Number m_order;
    Number m_far;
    std::optional<BridgitStage> m_stage;
    SideLook m_blue;
    SideLook m_red;
    bool m_showsIdle;
    Picture m_picture;
};

} // namespace

VertexPlaces bridgitPlaces(Number order)
{
    VertexPlaces places{pointOf({order, 0}, order), pointOf({order, 2 * order}, order)};
    for (Number y = 2; y < 2 * order; y += 2) {
        for (Number x = 1; x < 2 * order; x += 2)
            places.add(pointOf({x, y}, order));
    }
    return places;
}

Picture drawBridgit(const ShannonLook& look)
{
    return BridgitDrawing(look).draw();
}

} // namespace nimbridge
