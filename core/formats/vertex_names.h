#pragma once

#include "core/base/scanner.h"
#include "core/graph/graph.h"

namespace nimbridge {

/// Reads a list of at most so many names, each of a vertex of the graph.
Result<std::vector<VertexId>> readVertices(Scanner& scanner, const Graph& graph, std::size_t most);
/// Passes separators, and says whether the text ends or another term follows.
bool atEndOfTerm(Scanner& scanner);

/// Where a token goes if none is named: the first vertex with no incoming edge, or else the first. There must be one.
VertexId defaultStart(const Graph& graph);
/// The vertices named s and t, in either case.
std::optional<Edge> defaultTerminals(const Graph& graph);

} // namespace nimbridge
