#pragma once

#include "core/formats/rows.h"

namespace nimbridge {

/// Which columns of an edge list hold the two ends.
struct EdgeColumns {
    std::size_t from = 0;
    std::size_t to = 1;
    /// The headings could be names of vertices, as `u v` and `start end` could.
    bool isDoubtful = false;
};

/// The columns, if this row is a header such as `from,to` or `id,Source,Target,Weight`.
std::optional<EdgeColumns> columnsNamedBy(const std::vector<Field>& row);

} // namespace nimbridge
