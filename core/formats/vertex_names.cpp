#include "core/formats/dot_names.h"
#include "core/formats/graph_file.h"
#include "core/formats/lists.h"
#include "core/formats/phrases.h"

#include <algorithm>
#include <utility>

namespace nimbridge {
namespace {

/// The name with its full-width letters and digits made plain.
std::string narrowed(std::string_view name)
{
    std::string plain;
    for (Scanner scanner(name); !scanner.atEnd(); scanner.advance())
        appendUtf8(plain, scanner.peek());
    return plain;
}

} // namespace

Result<std::vector<VertexId>> readVertices(Scanner& scanner, const Graph& graph, std::size_t most)
{
    std::vector<VertexId> vertices;
    const auto readVertex = [&]() -> Status {
        const std::size_t start = scanner.offset();
        TRY_VALUE(name, readDotName(scanner));
        const auto vertex = graph.find(graph.find(name.text) ? name.text : narrowed(name.text));
        if (!vertex)
            return scanner.failAt(start, {NotationPhrase::NoSuchVertex, name.text});
        vertices.push_back(*vertex);
        return {};
    };
    RETURN_IF_FAILED(readList(scanner, readVertex, most));
    return vertices;
}

bool atEndOfTerm(Scanner& scanner)
{
    skipSeparators(scanner);
    return scanner.atEnd() || scanner.peek() == '+';
}

VertexId defaultStart(const Graph& graph)
{
    IdVector<VertexId, bool> entered(graph.vertexCount());
    for (const Edge edge : graph.edges())
        entered[edge.to] = true;
    const auto source = std::find(entered.begin(), entered.end(), false);
    return source == entered.end() ? VertexId() : VertexId(source - entered.begin());
}

std::optional<VertexId> vertexShownAs(const Graph& graph, std::string_view text)
{
    std::optional<VertexId> found = graph.find(text);
    for (const VertexId vertex : IdRange<VertexId>(found ? 0 : graph.vertexCount())) {
        if (graph.label(vertex) == text && std::exchange(found, vertex))
            return std::nullopt;
    }
    return found;
}

std::optional<Edge> defaultTerminals(const Graph& graph)
{
    const auto either = [&](const char* small, const char* capital) {
        return vertexShownAs(
            graph, graph.find(small) || (!graph.find(capital) && vertexShownAs(graph, small)) ? small : capital);
    };
    const auto s = either("s", "S");
    const auto t = either("t", "T");
    return s && t && s != t ? std::optional(Edge{*s, *t}) : std::nullopt;
}

} // namespace nimbridge
