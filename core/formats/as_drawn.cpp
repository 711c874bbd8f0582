#include "core/formats/graph_file.h"
#include "core/formats/phrases.h"

namespace nimbridge {

Result<GraphFile> asDrawn(GraphFile file, std::optional<Directedness> wanted, Notices& notices)
{
    using enum EdgeDrawing;
    if (file.drawings.empty() && file.hidden.empty())
        return file;
    GraphFile drawn{.directedness = file.directedness};
    IdVector<VertexId, VertexId> kept;
    for (const VertexId vertex : file.graph.vertices()) {
        kept.add(VertexId(drawn.graph.vertexCount()));
        if (file.hidden.contains(vertex))
            continue;
        drawn.graph.setLabel(drawn.graph.addVertex(file.graph.name(vertex)).value(), file.graph.label(vertex));
        if (!file.places.empty())
            drawn.places.add(file.places[vertex]);
    }
    const EdgeDrawing usual = file.directedness == Directedness::Directed ? Forward : Plain;
    std::size_t turned = 0;
    std::size_t leftOut = 0;
    for (const EdgeId edge : file.graph.edges().ids()) {
        const auto [from, to] = file.graph.edges()[edge];
        const EdgeDrawing drawing = file.drawings.contains(edge) ? file.drawings.at(edge) : usual;
        if (drawing == Hidden || file.hidden.contains(from) || file.hidden.contains(to)) {
            drawn.start =
                drawing == Forward && !file.hidden.contains(to) ? drawn.start.value_or(kept[to]) : drawn.start;
            ++leftOut;
            continue;
        }
        const Directedness own = drawing == Plain ? Directedness::Undirected : Directedness::Directed;
        if (!wanted && !drawn.graph.edges().empty() && own != drawn.directedness)
            return badInput({ReadingPhrase::MixedEdges, file.graph.label(from), file.graph.label(to)});
        drawn.directedness = own;
        const bool turns = wanted != Directedness::Undirected && drawing > Forward;
        turned += turns ? 1 : 0;
        if (file.colours.contains(edge))
            drawn.colours[EdgeId(drawn.graph.edges().size())] = file.colours.at(edge);
        if (!turns || drawing == BothWays)
            RETURN_IF_FAILED(drawn.graph.addEdge({kept[from], kept[to]}));
        if (turns)
            RETURN_IF_FAILED(drawn.graph.addEdge({kept[to], kept[from]}));
    }
    if (turned > 0)
        notices.emplace_back(ReadingPhrase::TakenAsDrawn, turned);
    if (leftOut + file.hidden.size() > 0)
        notices.emplace_back(ReadingPhrase::HiddenLeftOut, file.hidden.size(), leftOut);
    return drawn;
}

} // namespace nimbridge
