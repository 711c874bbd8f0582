#pragma once

#include "core/graph/graph.h"

namespace nimbridge {

/// Whether DOT reserves this word, in any letter case.
bool isDotKeyword(std::string_view word);

/// The name as DOT and the notation write it: bare if it can be, otherwise quoted, and always on one line.
std::string dotName(std::string_view name);

/// The text as the value of a `label` attribute, in its quotes.
std::string dotLabel(std::string_view label);

/// What stands between the braces of the graph in DOT, on one line. Reading it back gives the same vertices,
/// labels and edges in the same order.
std::string dotBody(const Graph& graph, Directedness directedness);

} // namespace nimbridge
