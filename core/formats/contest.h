#pragma once

#include "core/formats/graph_file.h"
#include "core/formats/rows.h"

namespace nimbridge {

// Inputs in the style of programming contests.

/// The number that the whole field is, if it is one.
std::optional<Number> numberIn(std::string_view field);

/// The numbers that fill a line.
Result<std::vector<Number>> numbersOn(Line line, Notices& notices);

/// The graph under an `n m` line, or nothing if the rows are not exactly m edges that fit n vertices.
Result<std::optional<Graph>> readContestRows(Number vertexCount, Number edgeCount, Lines lines, Separator separator,
                                             Notices& notices);

/// The test cases, if the text is their count and then that many graphs under `n m` or rows of heaps under a count.
std::vector<std::string_view> testCasesIn(std::string_view text);

} // namespace nimbridge
