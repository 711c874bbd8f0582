#include "core/games/shannon/effort.h"
#include "core/games/shannon/families.h"
#include "ui/games/shannon/view.h"
#include "ui/text/words.h"

#include <algorithm>

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

std::vector<Example> instructiveGraphs()
{
    return {
        {Words::tr("One edge: whoever moves wins"), u"shannon{s--t} s t"_s},
        {Words::tr("A double edge: Short wins"), u"shannon{s--t; s--t} s t"_s},
        {Words::tr("Two paths, yet Cut wins"), u"shannon{s--a; a--t; s--b; b--t} s t"_s},
        {Words::tr("Three paths, yet Cut wins"), u"shannon{s--a; a--t; s--b; b--t; s--c; c--t} s t"_s},
        {Words::tr("The Wheatstone bridge: every opening wins"), u"shannon{s--a; s--b; a--b; a--t; b--t} s t"_s},
        {Words::tr("K4: two trees use every edge"), u"shannon{s--t; s--a; s--b; t--a; t--b; a--b} s t"_s},
        {Words::tr("Trees that leave vertices out"),
         u"shannon{s--t; s--a; s--b; t--a; t--b; a--b; a--c; c--d; s--e; e--t} s t"_s},
        {Words::tr("One winning move for Short, three for Cut"), u"shannon{s--a; s--a; a--t} s t"_s},
        {Words::tr("A triple edge is no better than a double"), u"shannon{s--a; s--a; s--a; a--t} s t"_s},
        {Words::tr("Many edges, all in the wrong place"),
         u"shannon{s--a; s--a; s--a; s--a; s--a; a--b; b--t; a--c; c--t} s t"_s},
        {Words::tr("A loop and a dead end"), u"shannon{s--s; s--t; a--b; a--b; t--a} s t"_s},
        {Words::tr("Already separated"), u"shannon{s--a; s--a; t--b; t--b} s t"_s},
        {Words::tr("K5: not planar, and Short wins"),
         u"shannon{s--t; s--a; s--b; s--c; t--a; t--b; t--c; a--b; a--c; b--c} s t"_s},
        {Words::tr("K3,3 with adjacent terminals"),
         u"shannon{s--t; s--c; s--d; a--t; a--c; a--d; b--t; b--c; b--d} s t"_s},
        {Words::tr("K3,3 with terminals on one side"),
         u"shannon{s--b; s--c; s--d; t--b; t--c; t--d; a--b; a--c; a--d} s t"_s},
        {Words::tr("The Wagner graph: Cut wins with no dual"),
         u"shannon{s--a; a--t; t--b; b--c; c--d; d--e; e--f; f--s; s--c; a--d; t--e; b--f} s t"_s},
        {Words::tr("The Petersen graph: Cut wins"),
         u"shannon{s--a; a--t; t--b; b--c; c--s; s--d; a--e; t--f; b--g; c--h; d--f; f--h; h--e; e--g; g--d} s t"_s},
    };
}

/// The last number says who starts.
Result<std::string> withStarter(const Result<std::string>& game, const State& numbers)
{
    return game.map([&](const std::string& text) { return numbers.back() == 1 ? text + " turn(cut)" : text; });
}

std::vector<Generator> shannonGenerators()
{
    const Generator::Input starter{
        .name = "first", .label = Words::tr("First move"), .choices = {Words::tr("Short"), Words::tr("Cut")}};
    // In the order of ShannonClass.
    const Generator::Input winner{.name = "winner",
                                  .label = Words::tr("Winner"),
                                  .choices = {Words::tr("Short"), Words::tr("Cut"), Words::tr("Whoever moves first")}};
    return {{Words::tr("Bridg-it…"),
             Words::tr("Bridg-it"),
             {{"order", Words::tr("Order"), 1, 2000, 5}, starter},
             [](const State& n, Budget&) { return withStarter("bridgit " + toText(n[0]), n); }},
            {Words::tr("Grid…"),
             Words::tr("Grid"),
             {{"columns", Words::tr("Columns"), 2, 30, 4}, {"rows", Words::tr("Rows"), 1, 30, 3}, starter},
             [](const State& n, Budget&) { return withStarter(gridGame(n[0], n[1]), n); }},
            {Words::tr("Complete graph…"),
             Words::tr("Complete graph"),
             {{"vertices", Words::tr("Vertices"), 2, 40, 5}, starter},
             [](const State& n, Budget&) { return withStarter(completeGame(n[0]), n); }},
            {Words::tr("Random graph…"),
             Words::tr("Random graph"),
             {{"vertices", Words::tr("Vertices"), leastRandomVertices, 500, 8},
              winner,
              {"seed", Words::tr("Seed"), 0, 999'999'999, 1},
              starter},
             [](const State& n, Budget& budget) {
                 return withStarter(randomGame(n[0], static_cast<ShannonClass>(n[1]), n[2], budget), n);
             }}};
}

constexpr Point plotSize{720, 380};
constexpr int edgeDecades = 6;
constexpr int timeDecades = 8;
constexpr double leastSeconds = 1e-6;

Point plotPoint(double edges, double seconds)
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

/// Time against the number of edges for each method, on logarithmic axes. Each method's efforts come in order of size.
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
            const Point at = plotPoint(static_cast<double>(effort.edges), effort.seconds);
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

QString summaryOf(const std::vector<Effort>& efforts)
{
    QStringList lines;
    for (const Method method : {Method::Trees, Method::Search}) {
        const auto last = std::ranges::find(efforts.rbegin(), efforts.rend(), method, &Effort::method);
        if (last == efforts.rend())
            continue;
        const QString pattern =
            method == Method::Trees
                ? Words::tr("Two trees took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.")
                : Words::tr("Search took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.");
        lines += fill(pattern, {QString::number(last->edges), QString::number(last->seconds, 'f', 3),
                                QString::number(last->positions)});
    }
    return lines.join(u'\n');
}

/// Shows the efforts so far, and goes on to this board. The trees go first, since the search never comes to the end of
/// its boards.
Experiment::Stage measuring(const std::vector<Effort>& efforts, Method method, Number size)
{
    constexpr Number mostTreeSize = 1023;
    if (method == Method::Search && size > mostSearchedSize)
        return {drawEfforts(efforts), summaryOf(efforts), Words::tr("All boards are measured.")};
    const auto next = [=](Budget& budget) -> Result<Experiment::Stage> {
        TRY_VALUE(effort, measureEffort(method, size, budget));
        std::vector<Effort> more = efforts;
        more.push_back(effort);
        if (method == Method::Trees && size < mostTreeSize)
            return measuring(more, method, 2 * size + 1);
        return measuring(more, Method::Search, method == Method::Trees ? 1 : size + 1);
    };
    return {drawEfforts(efforts), summaryOf(efforts),
            method == Method::Trees ? Words::tr("Packing trees on the next board…")
                                    : Words::tr("Searching the next board…"),
            next};
}

} // namespace

GameMenu shannonMenu()
{
    const Experiment effort{Words::tr("Without brute force…"),
                            Words::tr("Without brute force"),
                            Words::tr("Who wins Bridg-it? Both methods are timed on this computer, now."),
                            Words::tr("Chart of the time that each method takes"),
                            Words::tr("The next board was not decided within %1 s."),
                            [] { return measuring({}, Method::Trees, 1); }};
    return {Words::tr("Sha&nnon"), shannonGenerators(), Words::tr("Instructive graphs"), instructiveGraphs(), {effort}};
}

} // namespace nimbridge
