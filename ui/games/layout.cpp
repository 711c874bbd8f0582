#include "ui/games/layout.h"

#include "ui/boards/graph_figure.h"
#include "ui/games/boards.h"
#include "ui/games/catalogue.h"
#include "ui/layout/layouts.h"

namespace nimbridge {
namespace {

VertexPlaces placesFor(const Position& position, const GraphInPosition& found, Budget& budget)
{
    const Graph& graph = found.graph;
    if (const auto own = boardOf(position.keyword()).places)
        return own(position);
    if (found.terminals)
        return undirectedLayout(graph.vertexCount(), graph.edges(), *found.terminals, budget);
    // An estimate, so that a layout is the same whatever fonts there are.
    double widest = 0;
    for (const VertexId vertex : graph.vertices()) {
        double width = 0;
        for (const QChar c : drawnLabel(graph, vertex))
            width += metrics::text * (c.unicode() > 0x2E80 ? 1 : c == u',' || c == u' ' ? 0.3 : 0.6);
        widest = std::max(widest, width);
    }
    return layeredLayout(graph.vertexCount(), graph.edges(), widest);
}

/// Puts the graphs one under another, or in columns if they are many, centred on the x axis from x = 0 on.
void arrange(std::map<TermId, VertexPlaces>& graphs)
{
    constexpr Point gap{170, 135};
    constexpr double columnHeight = 800;
    std::vector<std::vector<VertexPlaces*>> columns(1);
    std::vector<Point> sizes(1);
    for (auto& [term, places] : graphs) {
        if (places.empty())
            continue;
        const Rect bounds = Rect::of(places);
        if (sizes.back().y > 0 && sizes.back().y + bounds.height() > columnHeight) {
            columns.emplace_back();
            sizes.emplace_back();
        }
        columns.back().push_back(&places);
        sizes.back() = {std::max(sizes.back().x, bounds.width()), sizes.back().y + bounds.height() + gap.y};
    }
    Point corner;
    for (std::size_t i = 0; i < columns.size(); corner.x += sizes[i++].x + gap.x) {
        corner.y = (gap.y - sizes[i].y) / 2;
        for (VertexPlaces* places : columns[i]) {
            const Rect bounds = Rect::of(*places);
            for (Point& place : *places)
                place += corner - bounds.low;
            corner.y += bounds.height() + gap.y;
        }
    }
}

Layout layoutOf(VertexPlaces places)
{
    return {{TermId(), std::make_shared<const VertexPlaces>(std::move(places))}};
}

std::optional<VertexPlaces> carriedOver(const GraphInPosition& now, const Document& before)
{
    const std::vector<GraphInPosition> earlier = before.position()->graphs();
    const auto then = std::ranges::find(earlier, now.term, &GraphInPosition::term);
    if (then == earlier.end() || !before.layout.contains(now.term) || then->directedness != now.directedness ||
        then->graph.vertexCount() != now.graph.vertexCount())
        return std::nullopt;
    VertexPlaces places;
    for (const VertexId vertex : now.graph.vertices()) {
        const auto namesake = then->graph.find(now.graph.name(vertex));
        if (!namesake)
            return std::nullopt;
        places.add((*before.layout.at(now.term))[*namesake]);
    }
    return places;
}

} // namespace

Layout layOut(const Position& position, Budget& budget)
{
    if (!checkDrawable(position))
        return {};
    std::map<TermId, VertexPlaces> graphs;
    for (const GraphInPosition& found : position.graphs()) {
        if (!position.sum())
            return layoutOf(placesFor(position, found, budget));
        graphs[found.term] = placesFor(position, found, budget);
    }
    arrange(graphs);
    Layout layout;
    for (auto& [term, places] : graphs)
        layout[term] = std::make_shared<const VertexPlaces>(std::move(places));
    return layout;
}

bool wantsGraphviz(const Position& position)
{
    return !boardOf(position.keyword()).places &&
           std::ranges::any_of(position.graphs(),
                               [](const GraphInPosition& found) { return found.terminals.has_value(); });
}

Layout layOutLike(const Position& position, const Document& before, Budget& budget)
{
    if (!checkDrawable(position))
        return {};
    Layout layout;
    for (const GraphInPosition& found : position.graphs()) {
        auto kept = carriedOver(found, before);
        if (!kept || boardOf(position.keyword()).places)
            return layOut(position, budget);
        layout[found.term] = std::make_shared<const VertexPlaces>(std::move(*kept));
    }
    return layout;
}

Layout layOutAt(const Position& position, const VertexPlaces& given, Budget& budget)
{
    constexpr double spacing = 120;
    return given.empty() || !checkDrawable(position) ? layOut(position, budget) : layoutOf(normalised(given, spacing));
}

Layout layOut(const Document& saved, Budget& budget)
{
    if (!checkDrawable(*saved.start))
        return {};
    Layout layout = saved.layout;
    if (layout.size() < saved.start->graphs().size())
        layout.merge(layOut(*saved.start, budget));
    return layout;
}

Layout layOut(const StateGraph& graph, Budget& budget)
{
    return graph.heaps ? layoutOf(numberLineLayout(*graph.heaps)) : layOut(*graph.position, budget);
}

bool hasItsOwnPlaces(const Document& document)
{
    const auto own = boardOf(document.start->keyword()).places;
    return own && document.layout.contains(TermId()) && *document.layout.at(TermId()) == own(*document.start);
}

} // namespace nimbridge
