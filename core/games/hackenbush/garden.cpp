#include "core/games/hackenbush/garden.h"

#include "core/formats/dot_writer.h"
#include "core/graph/adjacency.h"
#include "core/graph/union_find.h"

#include <array>

namespace nimbridge {

void Garden::writeInBraces()
{
    std::vector<std::pair<std::string, std::string>> names;
    for (const auto [from, to] : graph.edges())
        names.emplace_back(graph.name(from), graph.name(to));
    text = bracesFor(names, colours);
}

State Garden::standing(StateView edges, Number cut) const
{
    UnionFind joined(graph.vertexCount());
    for (const Number edge : edges) {
        if (edge != cut)
            joined.unite(endsOf(edge));
    }
    State left;
    for (const Number edge : edges) {
        if (edge != cut && joined.joins({endsOf(edge).from, ground}))
            left.push_back(edge);
    }
    return left;
}

// Depth first from the ground. An edge lies on no cycle exactly when nothing above it reaches back below it.
Grundy Garden::greenValue(StateView edges, const std::function<void(Number, Grundy)>& ofEdge) const
{
    struct Visit {
        Link link;
        std::size_t lowest;
        std::size_t next = 0;
        Number value = 0;
    };
    Edges ends;
    for (const Number edge : edges)
        ends.add(endsOf(edge));
    const Adjacency links(graph.vertexCount(), ends, Follow::BothWays);
    IdVector<VertexId, std::size_t> depth(graph.vertexCount(), SIZE_MAX);
    IdVector<EdgeId, bool> isSeen(ends.size());
    const auto tell = [&](EdgeId edge, Number value) {
        return ofEdge ? ofEdge(edges[edge.index()], Grundy{value}) : void();
    };
    depth[ground] = 0;
    for (std::vector<Visit> path{{{ground, {}}, 0}};;) {
        Visit& top = path.back();
        if (top.next < links[top.link.vertex].size()) {
            const Link link = links[top.link.vertex][top.next++];
            if (isSeen[link.edge])
                continue;
            isSeen[link.edge] = true;
            if (depth[link.vertex] == SIZE_MAX) {
                path.push_back({link, depth[link.vertex] = path.size()});
                continue;
            }
            top.lowest = std::min(top.lowest, depth[link.vertex]);
            top.value ^= 1;
            tell(link.edge, 1);
            continue;
        }
        const Visit done = top;
        path.pop_back();
        if (path.empty())
            return Grundy{done.value};
        const bool isOnCycle = done.lowest < path.size();
        path.back().value ^= isOnCycle ? done.value ^ 1 : done.value + 1;
        path.back().lowest = std::min(path.back().lowest, done.lowest);
        tell(done.link.edge, isOnCycle ? 1 : done.value + 1);
    }
}

std::string bracesFor(const std::vector<std::pair<std::string, std::string>>& edges, std::span<const Colour> colours)
{
    constexpr std::array attributes{"", "[color=blue]", "[color=red]"};
    std::string text = "{";
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const bool goesOn = i > 0 && edges[i - 1].second == edges[i].first && colours[i - 1] == colours[i];
        if (!goesOn)
            text += (i > 0 ? attributes[static_cast<int>(colours[i - 1])] + std::string("; ") : "") +
                    dotName(edges[i].first);
        text += "--" + dotName(edges[i].second);
    }
    return text + (edges.empty() ? "" : attributes[static_cast<int>(colours.back())]) + "}";
}

} // namespace nimbridge
