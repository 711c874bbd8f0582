#pragma once

#include "core/formats/lists.h"
#include "core/model/position.h"
#include "core/notation/catalogue.h"

namespace nimbridge {

/// Reads a position in the notation. An error names its line and column.
Result<PositionPtr> parsePosition(std::string_view text, Notices& notices);
Result<PositionPtr> parsePosition(std::string_view text, GameKinds games = gameKinds());
/// The same from where the scanner stands, to the end of its text.
Result<PositionPtr> parsePosition(Scanner scanner, Notices& notices, GameKinds games = gameKinds());

/// The words that a position can start with.
std::vector<std::string_view> gameKeywords();
bool startsWithGameKeyword(Scanner scanner);
/// Whether a line of a file, or an argument, is meant to start a position. An everyday word needs more than itself.
bool opensPosition(std::string_view line);

} // namespace nimbridge
