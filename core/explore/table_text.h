#pragma once

#include "core/explore/series.h"
#include "core/formats/text_buffer.h"

namespace nimbridge {

/// Under a heading, one row for each value; with two letters, a row of values for each first letter.
/// A case that is no position is an empty cell.
void writeCsv(const Series& series, Number first, Number last, const TextSink& write, char separator = ',');

/// What `table --json` prints.
void writeJson(const Series& series, Number first, Number last, const TextSink& write);

} // namespace nimbridge
