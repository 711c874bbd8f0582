#pragma once

#include "core/formats/graph_file.h"

namespace nimbridge {

/// Whether the text's first line has graph6's header, or only its characters and exactly its length.
bool looksLikeGraph6(std::string_view text);

/// Reads a file of one graph in Brendan McKay's graph6 format. The vertices are named from 0.
Result<GraphFile> readGraph6(std::string_view text);

} // namespace nimbridge
