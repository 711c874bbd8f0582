#include "ui/picture/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>

#include <cmath>

namespace nimbridge {
namespace {

Style line(const QColor& colour, double width, Dash dash = Dash::Solid)
{
    return {Qt::transparent, colour, width, dash};
}

struct RoleRow {
    /// Users restyle their figures by these names, so a name stays when its role is renamed.
    const char* name = "";
    Style style;
};

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing roles
RoleRow rowFor(Role role, const Theme& theme)
{
    const Palette& p = theme.palette();
    const auto tint = [&](const QColor& colour, double strength) { return mix(p.paper, colour, strength); };
    const QColor darkIdle = mix(p.idle, p.quiet, 0.3);
    switch (role) {
    case Role::HitArea: return {"hit area", {}};
    case Role::Grid: return {"grid", line(tint(p.idle, 0.3), 1)};
    case Role::ActiveGround: return {"odd step", {tint(p.blue, 0.14)}};
    case Role::IdleGround: return {"even step", {tint(p.quiet, 0.09)}};
    case Role::Highlight: return {"highlight", {tint(p.amber, 0.26)}};
    case Role::PeriodShade: return {"period shade", {tint(p.amber, 0.11)}};
    case Role::SecondHalfLine: return {"second half line", line(tint(p.quiet, 0.12), 44)};
    case Role::SecondHalf: return {"second half", {tint(p.quiet, 0.12)}};
    case Role::FirstHalfLine: return {"first half line", line(tint(p.quiet, 0.3), 44)};
    case Role::FirstHalf: return {"first half", {tint(p.quiet, 0.3)}};
    case Role::Rule: return {"rule", line(p.border, 1.2)};
    case Role::Outline: return {"outline", line(p.ink, 1.8)};
    case Role::LeftGoal: return {"short side", line(tint(p.blue, 0.3), 12)};
    case Role::RightGoal: return {"cut side", line(tint(p.vermilion, 0.3), 12)};
    case Role::LastMoveLine: return {"last move line", line(tint(p.quiet, 0.42), 22)};
    case Role::LastMove: return {"last move", {tint(p.quiet, 0.2), p.quiet, 1.8, Dash::Dashed}};
    case Role::EdgeHalo: return {"edge halo", line(tint(p.amber, 0.5), 17)};
    case Role::HoverEdgeHalo: return {"hover edge halo", line(tint(p.blue, 0.26), 17)};
    case Role::Halo: return {"halo", {tint(p.amber, 0.36)}};
    case Role::HoverHalo: return {"hover halo", {tint(p.blue, 0.26)}};
    case Role::WrongHalo: return {"wrong halo", {tint(p.vermilion, 0.25), p.vermilion, 2, Dash::Dashed}};
    case Role::Flash: return {"flash", {tint(p.amber, 0.75)}};

    case Role::FaintEdge: return {"faint edge", line(tint(p.idle, 0.55), 1.4)};
    case Role::Edge: return {"edge", line(darkIdle, 2)};
    case Role::LeftOption: return {"short option", line(tint(p.blue, 0.6), 2.6)};
    case Role::RightOption: return {"cut option", line(tint(p.vermilion, 0.7), 2.6, Dash::Dashed)};
    case Role::WeakLine: return {"weak current", line(tint(p.plum, 0.6), 3)};
    case Role::MiddleLine: return {"middle current", line(tint(p.plum, 0.8), 5)};
    case Role::StrongLine: return {"strong current", line(p.plum, 7.5)};
    case Role::StrongestLine: return {"full current", line(mix(p.plum, p.ink, 0.25), 10)};
    case Role::CycleEdge: return {"cycle edge", line(p.plum, 3, Dash::Dashed)};
    case Role::ExtraEdge: return {"extra edge", line(p.ink, 3, Dash::Dashed)};
    case Role::SecondSet: return {"tree b", line(p.plum, 4.4, Dash::Dotted)};
    case Role::FirstSet: return {"tree a", line(p.green, 4)};
    case Role::LeftLine: return {"claimed", line(p.blue, 8)};
    case Role::RightLine: return {"cut line", line(p.vermilion, 8)};
    case Role::LeftWin: return {"wins for short", line(p.blue, 4)};
    case Role::RightWin: return {"wins for cut", line(p.vermilion, 4, Dash::Dotted)};
    case Role::WinningEdge: return {"winning edge", line(p.green, 4)};
    case Role::FocusEdge: return {"focus edge", line(p.amber, 3.6)};
    case Role::WrongEdge: return {"wrong edge", line(p.vermilion, 4)};
    case Role::Cross: return {"cross", line(p.vermilion, 3)};
    case Role::PartnerArrow: return {"pair arrow", line(p.navy, 2.2)};
    case Role::Twig: return {"twig", line(mix(p.green, p.ink, 0.15), 5)};
    case Role::SharedTwig: return {"shared twig", line(mix(p.green, p.ink, 0.15), 4.5, Dash::Dotted)};
    case Role::RightTwig: return {"red twig", line(p.vermilion, 5, Dash::Dashed)};
    case Role::Plate: return {"plate", {p.paper}};
    case Role::Badge: return {"badge", {p.paper}};
    case Role::WinningDot: return {"winning dot", {p.green, p.paper, 1.5}};
    case Role::Bar: return {"bar", {tint(mix(p.navy, p.blue, 0.4), 0.45)}};
    case Role::CurrentBar: return {"current bar", {p.amber}};
    case Role::Tile: return {"tile", {p.idle}};
    case Role::EmptyTile: return {"empty tile", {p.card, p.border, 1.2}};
    case Role::MexTile: return {"mex tile", {p.card, p.amber, 3}};
    case Role::WinningCell: return {"winning cell", {p.card, p.green, 4}};
    case Role::Blocked: return {"blocked", {darkIdle}};
    case Role::Domino: return {"domino", {p.navy}};
    case Role::RightDot: return {"square dot", {p.vermilion}};
    case Role::LeftDot: return {"round dot", {p.blue, p.paper, 1.5}};
    case Role::Unknown: return {"unlabelled", {p.paper, darkIdle, 1.6, Dash::Dashed}};
    case Role::PlainVertex: return {"plain vertex", {tint(p.quiet, 0.14), p.quiet, 2}};
    case Role::Win: return {"hollow", {p.card, p.navy, 2.2}};
    case Role::Loss: return {"filled", {p.navy, p.navy, 2.2}};
    case Role::Draw: return {"half filled", {p.card, p.navy, 2.2}};
    case Role::IdleStone: return {"idle stone", {darkIdle}};
    case Role::Stone: return {"stone", {p.navy}};
    case Role::WinningStone:
        return {"winning stone", {theme.name() == ThemeName::Print ? p.idle : p.navy, mix(p.green, p.card, 0.15), 4.5}};
    case Role::LeavingStone: return {"leaving stone", {p.card, p.amber, 3, Dash::Dashed}};
    case Role::CurrentLoss: return {"current zero", {p.navy, p.amber, 3}};
    case Role::Merged: return {"merged", {tint(p.blue, 0.24), tint(p.blue, 0.5), 1.5}};
    case Role::MemberDot: return {"member dot", {p.blue}};

    case Role::InverseMemberDot: return {"inverse member dot", {p.card}};
    case Role::QuietText: return {"quiet text", {p.quiet}};
    case Role::Text: return {"text", {p.ink}};
    case Role::StrongText: return {"strong text", {p.ink}};
    case Role::InverseText: return {"inverse text", {p.card}};
    case Role::WinningText: return {"winning text", {p.green}};
    case Role::Token: return {"token", {p.vermilion, p.paper, 2}};
    case Role::TokenText: return {"token text", {p.card}};
    case Role::MarkLine: return {"mark line", line(p.ink, 3)};
    case Role::MarkPlate: return {"mark plate", {p.paper}};
    case Role::MarkText: return {"mark text", {p.ink}};
    case Role::Band: return {"band", line(p.blue, 1.5, Dash::Dashed)};
    case Role::Callout: return {"callout", {p.card, p.amber, 2}};
    case Role::CalloutText: return {"callout text", {p.ink}};
    }
    return {};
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

Style Theme::style(Role role) const
{
    Style style = rowFor(role, *this).style;
    // Heavy lines stay heavier than plain ones. The paper's own colour only keeps a body clear of what is under it.
    constexpr double plainLine = 2;
    if (m_leastLine > 0 && style.width > 0 && role != Role::Grid && style.stroke != m_palette.paper)
        style.width = std::max(
            style.width, m_leastLine + (style.fill.alpha() == 0 ? std::max(0.0, style.width - plainLine) * 0.8 : 0));
    return style;
}

Theme Theme::withLeastLine(double width) const
{
    Theme theme = *this;
    theme.m_leastLine = width;
    return theme;
}

QString styleName(Role role)
{
    return QLatin1StringView(rowFor(role, Theme::light()).name);
}

void addOwnFonts()
{
    for (const QFileInfo& file :
         QDir(QCoreApplication::applicationDirPath() + QStringLiteral("/fonts")).entryInfoList(QDir::Files)) {
        // On Windows, FreeType cannot open a path with letters from outside the local code page.
        if (QFile font(file.filePath()); font.open(QIODevice::ReadOnly))
            QFontDatabase::addApplicationFontFromData(font.readAll());
    }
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
