#pragma once

#include "core/formats/graph_file.h"
#include "core/formats/lists.h"

namespace nimbridge {

/// Reads one edge a row: plain, CSV, TSV, with arrows, or contest style under an `n m` line. A row with one name is
/// a lone vertex. `hasHeader` overrides the guess about the first row. Whatever is passed over adds a notice.
Result<GraphFile> readEdgeList(std::string_view text, std::optional<bool> hasHeader, Notices& notices);

} // namespace nimbridge
