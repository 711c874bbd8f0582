#pragma once

#include "core/base/scanner.h"

#include <functional>

namespace nimbridge {

/// What a parser has to say besides its result: guesses, and things that are legal but often not meant.
using Notices = std::vector<Message>;

/// Passes spaces, commas and semicolons.
void skipSeparators(Scanner& scanner);

/// Reads items until the text ends, a `+` comes, `most` are read, or the bracket that opened the list closes.
Status readList(Scanner& scanner, const std::function<Status()>& readItem, std::size_t most = SIZE_MAX);

/// A list of numbers from 0 to 10^18. Refuses `1,000`, which could be one number or two.
Result<std::vector<Number>> readNumbers(Scanner& scanner, Notices& notices);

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
