#pragma once

#include "core/formats/graph_file.h"
#include "core/formats/lists.h"

namespace nimbridge {

/// Whether the text opens like a DOT file: `[strict] graph|digraph [name] {`.
bool startsAsDot(Scanner scanner);

/// Reads one graph in the DOT language, and stops after its closing brace. Of the attributes it keeps a vertex's
/// `label` and `pos`, and honours an edge's `key`.
Result<GraphFile> readDot(Scanner& scanner, Notices& notices);

/// Reads just the braces and what stands between them.
Result<GraphFile> readDotBody(Scanner& scanner, Directedness directedness, Notices& notices);

} // namespace nimbridge
