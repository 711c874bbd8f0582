#pragma once

#include "core/notation/catalogue.h"

namespace nimbridge::test {

/// The catalogue, and three games that exist only here and give nothing that has a default.
///
/// - `race N TURN` is a third kind of Position. Player 0 takes 1 or 2 of N stones, and player 1 takes 1 or 3.
/// - `queue A B …` is one part whose options may be shorter: lower the last number, or drop it and the one before.
/// - `melt A B …` has parts that can vanish, split and cycle: take 1 or all, halve an even heap, or go from 5 to 6.
GameKinds allGames();

/// Throws if the text is no position of one of them.
PositionPtr positionOfAnyGame(std::string_view text);

} // namespace nimbridge::test
