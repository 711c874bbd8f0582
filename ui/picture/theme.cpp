#include "ui/picture/theme.h"

#include <cmath>

namespace nimbridge {
namespace {

Style line(const QColor& colour, double width, Dash dash = Dash::Solid)
{
    return {Qt::transparent, colour, width, dash};
}

} // namespace

Theme Theme::light()
{
    return Theme(ThemeName::Light, {.paper = 0xFCFCFA,
                                    .chrome = 0xF3F3EF,
                                    .card = 0xFFFFFF,
                                    .border = 0xD8DBE0,
                                    .ink = 0x1F2430,
                                    .quiet = 0x667085,
                                    .idle = 0xC6CBD4,
                                    .navy = 0x24395B,
                                    .amber = 0xE69F00,
                                    .green = 0x00875F,
                                    .blue = 0x0072B2,
                                    .vermilion = 0xD55E00,
                                    .plum = 0xA8508A});
}

Theme Theme::dark()
{
    return Theme(ThemeName::Dark, {.paper = 0x161A22,
                                   .chrome = 0x1D222C,
                                   .card = 0x262D3A,
                                   .border = 0x3A4353,
                                   .ink = 0xE8EBF1,
                                   .quiet = 0xA0A9BA,
                                   .idle = 0x4C566A,
                                   .navy = 0xB4CBF2,
                                   .amber = 0xF2B134,
                                   .green = 0x3CC79A,
                                   .blue = 0x56B4E9,
                                   .vermilion = 0xFF8A4C,
                                   .plum = 0xDC93C3});
}

Theme Theme::print()
{
    return Theme(ThemeName::Print, {.paper = 0xFFFFFF,
                                    .chrome = 0xF2F2F2,
                                    .card = 0xFFFFFF,
                                    .border = 0xC4C4C4,
                                    .ink = Qt::black,
                                    .quiet = 0x505050,
                                    .idle = 0xB8B8B8,
                                    .navy = 0x1C1C1C,
                                    .amber = 0x747474,
                                    .green = 0x101010,
                                    .blue = 0x303030,
                                    .vermilion = 0x606060,
                                    .plum = 0x383838});
}

Theme Theme::named(ThemeName name)
{
    return name == ThemeName::Dark ? dark() : name == ThemeName::Print ? print() : light();
}

Theme Theme::forFigures(ThemeName name)
{
    Theme theme = named(name);
    if (name == ThemeName::Light)
        theme.m_palette.paper = Qt::white;
    return theme;
}

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing roles
Style Theme::style(Role role) const
{
    const Palette& p = m_palette;
    const auto tint = [&](const QColor& colour, double strength) { return mix(p.paper, colour, strength); };
    const QColor darkIdle = mix(p.idle, p.quiet, 0.3);
    switch (role) {
    case Role::HitArea: return {};
    case Role::Grid: return line(tint(p.idle, 0.3), 1);
    case Role::ActiveGround: return {tint(p.blue, 0.14)};
    case Role::IdleGround: return {tint(p.quiet, 0.09)};
    case Role::Highlight: return {tint(p.amber, 0.26)};
    case Role::PeriodShade: return {tint(p.amber, 0.11)};
    case Role::Rule: return line(p.border, 1.2);
    case Role::Outline: return line(p.ink, 1.8);
    case Role::LeftGoal: return line(tint(p.blue, 0.3), 12);
    case Role::RightGoal: return line(tint(p.vermilion, 0.3), 12);
    case Role::EdgeHalo: return line(tint(p.amber, 0.36), 15);
    case Role::HoverEdgeHalo: return line(tint(p.blue, 0.26), 17);
    case Role::Halo: return {tint(p.amber, 0.36)};
    case Role::HoverHalo: return {tint(p.blue, 0.26)};
    case Role::WrongHalo: return {tint(p.vermilion, 0.25), p.vermilion, 2, Dash::Dashed};
    case Role::Flash: return {tint(p.amber, 0.75)};
    case Role::FaintEdge: return line(tint(p.idle, 0.55), 1.4);
    case Role::Edge: return line(darkIdle, 2);
    case Role::WrongEdgeHalo: return line(tint(p.vermilion, 0.3), 22);
    case Role::LeftOption: return line(tint(p.blue, 0.6), 2.6);
    case Role::RightOption: return line(tint(p.vermilion, 0.7), 2.6, Dash::Dashed);
    case Role::WeakLine: return line(tint(p.amber, 0.7), 3);
    case Role::MiddleLine: return line(tint(p.amber, 0.85), 5);
    case Role::StrongLine: return line(p.amber, 7.5);
    case Role::StrongestLine: return line(mix(p.amber, p.ink, 0.25), 10);
    case Role::PartnerArrow: return line(p.navy, 2.2);
    case Role::MemberLine: return line(p.blue, 2);
    case Role::MemberDot: return {p.blue};
    case Role::InverseMemberLine: return line(p.card, 2);
    case Role::InverseMemberDot: return {p.card};
    case Role::CycleEdge: return line(p.plum, 3, Dash::Dashed);
    case Role::SecondSet: return line(p.plum, 3.4, Dash::Dotted);
    case Role::FirstSet: return line(p.green, 3);
    case Role::LeftLine: return line(p.blue, 8);
    case Role::RightLine: return line(p.vermilion, 8);
    case Role::WinningEdge: return line(p.green, 4);
    case Role::FocusEdge: return line(p.amber, 3.6);
    case Role::WrongEdge: return line(p.vermilion, 4);
    case Role::Cross: return line(p.vermilion, 3);
    case Role::Plate: return {p.paper};
    case Role::Badge: return {p.paper, p.border, 1};
    case Role::WinningDot: return {p.green, p.paper, 1.5};
    case Role::Bar: return {tint(mix(p.navy, p.blue, 0.4), 0.45)};
    case Role::CurrentBar: return {p.amber};
    case Role::Tile: return {p.idle};
    case Role::EmptyTile: return {p.card, p.border, 1.2};
    case Role::MexTile: return {p.card, p.amber, 3};
    case Role::WinningCell: return {p.card, p.green, 4};
    case Role::RightDot: return {p.vermilion};
    case Role::LeftDot: return {p.blue, p.paper, 1.5};
    case Role::Unknown: return {p.paper, darkIdle, 1.6, Dash::Dashed};
    case Role::Win:
    case Role::Draw: return {p.card, p.navy, 2.2};
    case Role::Loss: return {p.navy, p.navy, 2.2};
    case Role::IdleStone: return {darkIdle};
    case Role::Stone: return {p.navy};
    case Role::WinningStone: return {m_name == ThemeName::Print ? p.idle : p.navy, mix(p.green, p.card, 0.15), 4.5};
    case Role::LeavingStone: return {p.card, p.amber, 3, Dash::Dashed};
    case Role::CurrentLoss: return {p.navy, p.amber, 3};
    case Role::QuietText: return {p.quiet};
    case Role::Text:
    case Role::StrongText:
    case Role::CalloutText: return {p.ink};
    case Role::InverseText:
    case Role::TokenText: return {p.card};
    case Role::WinningText: return {p.green};
    case Role::Token: return {p.vermilion, p.paper, 2};
    case Role::Band: return line(p.blue, 1.5, Dash::Dashed);
    case Role::Callout: return {p.card, p.amber, 2};
    }
    return {};
}

QFont fontFor(Role role, double size)
{
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), QStringLiteral("DejaVu Sans"), QStringLiteral("WenQuanYi Micro Hei")});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(size))));
    font.setWeight(role == Role::Text || role == Role::QuietText ? QFont::Normal : QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QColor mix(const QColor& from, const QColor& to, double t)
{
    // A clear colour has no hue of its own to pass through.
    const QColor& a = from.alpha() == 0 ? to : from;
    const QColor& b = to.alpha() == 0 ? from : to;
    const auto channel = [t](int x, int y) { return static_cast<int>(std::lround(x + (y - x) * t)); };
    return {channel(a.red(), b.red()), channel(a.green(), b.green()), channel(a.blue(), b.blue()),
            channel(from.alpha(), to.alpha())};
}

} // namespace nimbridge
