#pragma once

#include "core/teach/lesson.h"
#include "core/teach/markdown_lines.h"

#include <array>

namespace nimbridge {

enum class BlockKind : std::uint8_t {
    Position,
    Exercise,
    Slide,
    Code,
    Misnamed, ///< It names a position, and its fence does not say what it is for.
};

/// As a block spells them, in the order of their enums.
constexpr auto askKeys =
    std::to_array<std::string_view>({"winner", "value", "count", "move", "labels", "values", "class", "beat", "sets",
                                     "formula", "condition", "build", "reduce", "flaw", "worth"});
constexpr auto showKeys = std::to_array<std::string_view>({"answer", "play", "steps", "board"});
constexpr auto shapeKeys = std::to_array<std::string_view>({"board", "text", "title"});
constexpr auto viewKeys = std::to_array<std::string_view>({"board", "contracted", "both", "states"});
constexpr auto layerKeys =
    std::to_array<std::string_view>({"trees", "winning_moves", "edge_numbers", "values", "moves_left", "chart"});

BlockKind blockKindOf(const LineOpening& fence, LessonLines inside);
/// Reads the lines between a block's fences into its page. `fence` is the number of the line that opens it.
/// A beat may leave out what `before` has.
Status parseBlock(BlockKind kind, Number fence, LessonLines lines, Lesson::Page& page, const LessonBlock* before);

/// Where a place within the value stands in the lesson.
TextPlace placeInLesson(const Stated& stated, TextPlace within);
/// Reads a position that is written at a place in a lesson, so that an error has its place in the lesson.
Result<PositionPtr> parseStatedPosition(const Stated& stated);

} // namespace nimbridge
