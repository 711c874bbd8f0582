#include "ui/render/drawing.h"

#include <algorithm>

namespace nimbridge {
namespace {

// Users restyle their figures by these names, so a name stays when its role is renamed.
// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing roles
const char* nameOf(Role role)
{
    switch (role) {
    case Role::HitArea: return "hit area";
    case Role::Grid: return "grid";
    case Role::ActiveGround: return "odd step";
    case Role::IdleGround: return "even step";
    case Role::Highlight: return "highlight";
    case Role::PeriodShade: return "period shade";
    case Role::Rule: return "rule";
    case Role::Outline: return "outline";
    case Role::LeftGoal: return "short side";
    case Role::RightGoal: return "cut side";
    case Role::EdgeHalo: return "edge halo";
    case Role::HoverEdgeHalo: return "hover edge halo";
    case Role::Halo: return "halo";
    case Role::HoverHalo: return "hover halo";
    case Role::WrongHalo: return "wrong halo";
    case Role::Flash: return "flash";
    case Role::WrongEdgeHalo: return "wrong edge halo";
    case Role::FaintEdge: return "faint edge";
    case Role::Edge: return "edge";
    case Role::LeftOption: return "short option";
    case Role::RightOption: return "cut option";
    case Role::WeakLine: return "weak current";
    case Role::MiddleLine: return "middle current";
    case Role::StrongLine: return "strong current";
    case Role::StrongestLine: return "full current";
    case Role::CycleEdge: return "cycle edge";
    case Role::SecondSet: return "tree b";
    case Role::FirstSet: return "tree a";
    case Role::LeftLine: return "claimed";
    case Role::RightLine: return "cut line";
    case Role::WinningEdge: return "winning edge";
    case Role::FocusEdge: return "focus edge";
    case Role::WrongEdge: return "wrong edge";
    case Role::Cross: return "cross";
    case Role::PartnerArrow: return "pair arrow";
    case Role::Plate: return "plate";
    case Role::Badge: return "badge";
    case Role::WinningDot: return "winning dot";
    case Role::Bar: return "bar";
    case Role::CurrentBar: return "current bar";
    case Role::Tile: return "tile";
    case Role::EmptyTile: return "empty tile";
    case Role::MexTile: return "mex tile";
    case Role::WinningCell: return "winning cell";
    case Role::RightDot: return "square dot";
    case Role::LeftDot: return "round dot";
    case Role::Unknown: return "unlabelled";
    case Role::Win: return "hollow";
    case Role::Loss: return "filled";
    case Role::Draw: return "half filled";
    case Role::IdleStone: return "idle stone";
    case Role::Stone: return "stone";
    case Role::WinningStone: return "winning stone";
    case Role::LeavingStone: return "leaving stone";
    case Role::CurrentLoss: return "current zero";
    case Role::MemberLine: return "member line";
    case Role::MemberDot: return "member dot";
    case Role::InverseMemberLine: return "inverse member line";
    case Role::InverseMemberDot: return "inverse member dot";
    case Role::QuietText: return "quiet text";
    case Role::Text: return "text";
    case Role::StrongText: return "strong text";
    case Role::InverseText: return "inverse text";
    case Role::WinningText: return "winning text";
    case Role::Token: return "token";
    case Role::TokenText: return "token text";
    case Role::Band: return "band";
    case Role::Callout: return "callout";
    case Role::CalloutText: return "callout text";
    }
    return "";
}

} // namespace

std::vector<const Item*> paintOrder(const Picture& picture)
{
    std::vector<const Item*> order;
    for (const Item& item : picture.items) {
        if (item.opacity > 0 && item.role != Role::HitArea)
            order.push_back(&item);
    }
    std::ranges::stable_sort(order, {}, &Item::role);
    return order;
}

Style styleOf(const Item& item, const Theme& theme)
{
    const Style style = theme.style(item.role);
    if (item.formerShare <= 0)
        return style;
    const Style former = theme.style(item.formerRole);
    return {mix(style.fill, former.fill, item.formerShare), mix(style.stroke, former.stroke, item.formerShare),
            mix(style.width, former.width, item.formerShare), item.formerShare > 0.5 ? former.dash : style.dash};
}

Arrow arrowOf(const Curve& curve, double lineWidth)
{
    const double length = arrowheadLength(lineWidth);
    const Cubic whole = curve.cubic.trimmed(curve.startGap, curve.endGap);
    const Cubic shaft = whole.trimmed(0, length * 0.8);
    const Point tip = whole.points[3];
    const Point back = (shaft.points[3] - tip).unit() * length;
    return {shaft, {tip, tip + back + back.normal() * 0.42, tip + back - back.normal() * 0.42}};
}

QString styleName(Role role)
{
    return QLatin1StringView(nameOf(role));
}

QString decimal(double number, int places)
{
    QString text = QString::number(number, 'f', places);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text == u"-0" ? QStringLiteral("0") : text;
}

QString printable(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control || c.unicode() >= 0xFFFE)
            c = c.isSpace() ? QChar(u' ') : QChar(u'?');
    }
    return text;
}

} // namespace nimbridge
