#pragma once

#include "core/teach/lesson.h"

namespace nimbridge {

struct LessonLine {
    std::string_view text;
    Number number;
};

enum class BlockKind : std::uint8_t { Position, Exercise };

/// Reads the lines between a block's fences. `fence` is the number of the line that opens it.
Result<LessonBlock> parseBlock(BlockKind kind, Number fence, std::span<const LessonLine> lines);

/// Without the white space at its ends, of any script.
std::string_view trimmed(std::string_view text);

/// Where a place within the value stands in the lesson.
TextPlace placeInLesson(const Stated& stated, TextPlace within);

/// Reads a position that is written at a place in a lesson, so that an error has its place in the lesson.
Result<PositionPtr> parseStatedPosition(const Stated& stated);

} // namespace nimbridge
