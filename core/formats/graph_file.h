#pragma once

#include "core/base/scanner.h"
#include "core/formats/lists.h"
#include "core/graph/graph.h"
#include "core/graph/point.h"

namespace nimbridge {

/// A graph as some format holds it, before it is made a game.
struct GraphFile {
    Graph graph;
    Directedness directedness = Directedness::Directed;
    /// Empty unless the file places every vertex.
    VertexPlaces places;
    /// Whether the first row was taken as a header, in a format that may have one.
    std::optional<bool> hasHeader;
};

/// Whether the text opens like a DOT file: `[strict] graph|digraph [name] {`.
bool startsAsDot(Scanner scanner);

/// Reads one graph in the DOT language, and stops after its closing brace. Of the attributes it keeps a vertex's
/// `label` and `pos`, and honours an edge's `key`.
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
