#pragma once

#include "core/formats/lists.h"

namespace nimbridge {

struct HeapList {
    std::vector<Number> heaps;
    /// The first number was the count of the others.
    bool hasCount = false;
};

/// Whether the text is one line of numbers, one column of them, or a count with numbers under it.
bool looksLikeHeaps(std::string_view text);

/// Reads every number in the text as a heap, except a count on a line of its own and a title above it.
Result<HeapList> readHeapList(std::string_view text, std::optional<bool> hasCount, Notices& notices);

} // namespace nimbridge
