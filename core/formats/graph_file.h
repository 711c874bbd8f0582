#pragma once

#include "core/base/scanner.h"
#include "core/formats/lists.h"
#include "core/graph/graph.h"
#include "core/graph/point.h"

#include <set>

namespace nimbridge {

/// Where an edge has arrowheads, or that it is not drawn.
enum class EdgeDrawing : std::uint8_t { Plain, Forward, Backward, BothWays, Hidden };

/// A graph as some format holds it, before it is made a game.
struct GraphFile {
    Graph graph;
    Directedness directedness = Directedness::Directed;
    /// Empty unless the file places every vertex.
    VertexPlaces places;
    /// Whether the first row was taken as a header, in a format that may have one.
    std::optional<bool> hasHeader;
    /// The edges that say how they are drawn, and the vertices that are not drawn.
    std::map<EdgeId, EdgeDrawing> drawings;
    std::set<VertexId> hidden;
    /// The edges that name a colour, in the notation.
    std::map<EdgeId, std::string> colours;
    /// Where an arrow from a hidden vertex ends.
    std::optional<VertexId> start;
};

/// The graph that its drawing shows. Edges with and without arrowheads are an error unless one reading is `wanted`.
Result<GraphFile> asDrawn(GraphFile file, std::optional<Directedness> wanted, Notices& notices);

/// The vertex of this name, or else the only one with this label.
std::optional<VertexId> vertexShownAs(const Graph& graph, std::string_view text);

/// Whether the text opens like a DOT file: `[strict] graph|digraph [name] {`.
bool startsAsDot(Scanner scanner);

/// Reads one graph in the DOT language, and stops after its closing brace. Of the attributes it keeps a vertex's
/// `label` and `pos`, an edge's `key` and `dir`, and whether either is invisible.
Result<GraphFile> readDot(Scanner& scanner, Notices& notices);

/// Reads just the braces and what stands between them.
Result<GraphFile> readDotBody(Scanner& scanner, Directedness directedness, Notices& notices);

/// Reads one edge a row: plain, CSV, TSV, with arrows, or contest style under an `n m` line. A row with one name is
/// a lone vertex. `hasHeader` overrides the guess about the first row. Whatever is passed over adds a notice.
Result<GraphFile> readEdgeList(std::string_view text, std::optional<bool> hasHeader, Notices& notices);

/// Whether the text's first line has graph6's header, or only its characters and exactly its length.
bool looksLikeGraph6(std::string_view text);

/// Reads a file of one graph in Brendan McKay's graph6 format. The vertices are named from 0.
Result<GraphFile> readGraph6(std::string_view text);

/// Reads a list of at most so many names, each of a vertex of the graph.
Result<std::vector<VertexId>> readVertices(Scanner& scanner, const Graph& graph, std::size_t most);
/// Passes separators, and says whether the text ends or another term follows.
bool atEndOfTerm(Scanner& scanner);

/// Where a token goes if none is named: the first vertex with no incoming edge, or else the first. There must be one.
VertexId defaultStart(const Graph& graph);
/// The vertices named s and t, in either case.
std::optional<Edge> defaultTerminals(const Graph& graph);

} // namespace nimbridge
