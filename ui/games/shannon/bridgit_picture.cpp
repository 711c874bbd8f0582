#include "core/games/shannon/bridgit.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

constexpr double cellSize = 52;
constexpr double dotRadius = 9;
constexpr double badgeRadius = 16;

Point pointOf(Cell cell, Number order)
{
    return Point{static_cast<double>(cell.x), static_cast<double>(2 * order - cell.y)} * cellSize;
}

Cubic bridgeAt(Cell move, Side side, Number order)
{
    const auto [from, to] = dotsOf(move, side);
    return Cubic::line(pointOf(from, order), pointOf(to, order));
}

class BridgitDrawing {
public:
    explicit BridgitDrawing(const ShannonLook& look)
        : m_look(look), m_position(look.position()), m_order(*m_position.network()->bridgitOrder), m_far(2 * m_order),
          m_stage(look.scene().marks->get<BridgitStage>(Subject::of(m_position.terminals().from), Trait::Stage))
    {}

    Picture draw()
    {
        m_picture.addLegend({LegendEntry::Sample::Dot, Role::LeftDot, Words::tr("Short joins bottom to top")});
        m_picture.addLegend({LegendEntry::Sample::Square, Role::RightDot, Words::tr("Cut joins left to right")});
        addSides();
        for (Number odd = 1; odd < m_far; odd += 2) {
            for (Number even = 0; even <= m_far; even += 2) {
                addShortsDot({odd, even});
                const Rect square = Rect::around(pointOf({even, odd}, m_order), 2 * dotRadius - 2, 2 * dotRadius - 2);
                m_picture.add(Key("cut dot", even, odd), Box{square, 3}, Role::RightDot).opacity = redOpacity();
            }
        }
        for (const EdgeId edge : m_position.states().ids()) {
            addMove(edge);
            if (const auto mate = m_look.scene().marks->get(Subject::of(edge), Trait::Partner))
                addArrows(edge, EdgeId(*mate));
        }
        m_picture.frame =
            Rect::spanning(pointOf({0, 0}, m_order), pointOf({m_far, m_far}, m_order)).grown(metrics::margin + 8);
        return std::move(m_picture);
    }

private:
    bool isCollapsed() const { return m_stage >= BridgitStage::SidesCollapsed; }
    double redOpacity() const { return m_stage == BridgitStage::RedGone ? 0 : 1; }
    bool isOnSide(Cell dot) const { return dot.y == 0 || dot.y == m_far; }
    Point placeOf(Cell dot) const
    {
        return pointOf(isCollapsed() && isOnSide(dot) ? Cell{m_order, dot.y} : dot, m_order);
    }

    void addSides()
    {
        for (const Number edge : {Number{0}, m_far}) {
            m_picture.add(Key("short side", edge), Polyline{{placeOf({1, edge}), placeOf({m_far - 1, edge})}},
                          Role::LeftGoal);
            m_picture
                .add(Key("cut side", edge),
                     Polyline{{pointOf({edge, 1}, m_order), pointOf({edge, m_far - 1}, m_order)}}, Role::RightGoal)
                .opacity = redOpacity();
            m_picture.add(Key("side name", edge),
                          Label{placeOf({1, edge}) - Point{isCollapsed() ? 0.0 : 28.0, 0},
                                edge == 0 ? QStringLiteral("s") : QStringLiteral("t"), metrics::largeText},
                          isCollapsed() ? Role::InverseText : Role::StrongText);
        }
    }

    void addShortsDot(Cell dot)
    {
        const VertexId vertex = vertexAt(dot, m_order);
        const Disc disc{placeOf(dot), isCollapsed() && isOnSide(dot) ? 2 * dotRadius : dotRadius};
        const bool isInHalf = m_look.has(vertex, Trait::FirstHalf);
        if (m_look.has(vertex, Trait::Focus) || m_look.isPointedAt(vertex))
            m_picture.add(Key("dot halo", dot.x, dot.y), Disc{disc.centre, disc.radius + metrics::haloMargin},
                          Role::Flash);
        m_picture.add(Key("short dot", dot.x, dot.y), Disc{disc.centre, disc.radius + (isInHalf ? 2 : 0)},
                      isInHalf ? Role::Loss : Role::LeftDot, ShannonLook::pointerTo(vertex));
    }

    /// From a collapsed side a bridge curves out to its own column, so that it still crosses the same bridge of Cut's.
    Cubic shortsBridge(Cell cell) const
    {
        const auto [from, to] = dotsOf(cell, Side::Short);
        Cubic bridge = bridgeAt(cell, Side::Short, m_order);
        if (isCollapsed() && isOnSide(from))
            bridge.points = {placeOf(from), bridge.points[0], bridge.points[1], bridge.points[3]};
        else if (isCollapsed() && isOnSide(to))
            bridge.points = {bridge.points[0], bridge.points[2], bridge.points[3], placeOf(to)};
        return bridge;
    }

    void addMove(EdgeId edge)
    {
        const Cell cell = cellOf(edge, m_order);
        const Point centre = pointOf(cell, m_order);
        const Key key("bridge", edge);
        const bool isDeleted = m_position.states()[edge] == EdgeState::Deleted;
        const bool isOption = m_stage && m_position.isFree(edge);
        const Cubic bridge = shortsBridge(cell);
        m_picture.add(Key("cell", key), Disc{centre, cellSize * 0.6}, Role::HitArea, Target{Subject::of(edge)});
        m_picture.add(key, Curve{bridge}, isOption ? Role::LeftOption : m_look.roleOf(edge)).opacity =
            isDeleted ? 0 : 1;

        // Cut's bridge grows out of the middle of the edge that it crosses.
        const Cubic crossing = bridgeAt(cell, Side::Cut, m_order);
        const bool showsRed = isDeleted || (isOption && m_stage >= BridgitStage::BothMoves);
        m_picture
            .add(Key("cut", key), Curve{showsRed ? crossing : Cubic::line(centre, centre)},
                 isOption ? Role::RightOption : Role::RightLine)
            .opacity = showsRed ? redOpacity() : 0;
        if (m_stage && !m_look.isPreviewed(edge)) {
            if (m_look.has(edge, Trait::Focus)) {
                m_picture.add(Key("crossing", key), Curve{crossing}, Role::EdgeHalo);
                m_look.decorate(m_picture, key, edge, bridge, badgeRadius);
            }
            return;
        }
        const bool showsCut = isDeleted || (m_look.isPreviewed(edge) && m_position.turn() == Side::Cut);
        m_look.decorate(m_picture, key, edge, showsCut ? crossing : bridge, badgeRadius);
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
