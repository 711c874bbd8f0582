#include "ui/games/shannon/effort_picture.h"

#include "ui/text/words.h"

#include <algorithm>

namespace nimbridge {
namespace {

constexpr Point plotSize{720, 380};
constexpr int edgeDecades = 6;
constexpr int timeDecades = 8;
constexpr double leastSeconds = 1e-6;

Point pointOf(double edges, double seconds)
{
    const double height = std::log10(std::max(seconds, leastSeconds) / leastSeconds) / timeDecades;
    return {plotSize.x * std::log10(edges) / edgeDecades, plotSize.y * (1 - height)};
}

void addAxes(Picture& picture)
{
    Number edges = 1;
    for (int decade = 0; decade <= edgeDecades; ++decade, edges *= 10) {
        const double x = plotSize.x * decade / edgeDecades;
        picture.add(Key("column", decade), Polyline{{{x, 0}, {x, plotSize.y}}}, Role::Grid);
        picture.add(Key("edges", decade), Label{{x, plotSize.y + 18}, QString::number(edges), metrics::smallText},
                    Role::QuietText);
    }
    const QStringList units{Words::tr("%1 µs"), Words::tr("%1 ms"), Words::tr("%1 s")};
    for (int decade = 0; decade <= timeDecades; ++decade) {
        const double y = plotSize.y * (timeDecades - decade) / timeDecades;
        const QString time = fill(units[decade / 3], {QString::number(std::pow(10, decade % 3))});
        picture.add(Key("row", decade), Polyline{{{0, y}, {plotSize.x, y}}}, Role::Grid);
        picture.add(Key("time", decade), Label{{-12, y}, time, metrics::smallText, Align::Right}, Role::QuietText);
    }
    picture.add(Key("axes"), Polyline{{{0, 0}, {0, plotSize.y}, plotSize}}, Role::Outline);
    picture.add(Key("across"), Label{{plotSize.x / 2, plotSize.y + 44}, Words::tr("edges on the board")},
                Role::QuietText);
    picture.add(Key("up"), Label{{0, -24}, Words::tr("time to decide who wins"), metrics::text, Align::Left},
                Role::QuietText);
}

} // namespace

Picture drawEfforts(const std::vector<Effort>& efforts)
{
    Picture picture;
    picture.addLegend({LegendEntry::Sample::Square, Role::RightDot, Words::tr("exhaustive search")});
    picture.addLegend({LegendEntry::Sample::Dot, Role::WinningDot, Words::tr("two trees")});
    addAxes(picture);
    for (const Method method : {Method::Search, Method::Trees}) {
        const bool isSearch = method == Method::Search;
        Polyline line;
        for (const Effort& effort : efforts) {
            if (effort.method != method)
                continue;
            const Point at = pointOf(static_cast<double>(effort.edges), effort.seconds);
            line.points.push_back(at);
            picture.add(Key("effort", isSearch ? 0 : 1, effort.edges),
                        isSearch ? Shape(Box{Rect::around(at, 11, 11), 2}) : Shape(Disc{at, 6.5}),
                        isSearch ? Role::RightDot : Role::WinningDot);
        }
        picture.add(Key("efforts", isSearch ? 0 : 1), std::move(line), isSearch ? Role::Cross : Role::FirstSet);
    }
    picture.frame = {{-80, -40}, plotSize + Point{40, 60}};
    return picture;
}

} // namespace nimbridge
