#pragma once

#include "core/model/analysis.h"

namespace nimbridge {

/// How many of its moves in a hundred the casual opponent gets wrong.
constexpr Number casualErrorPercent = 30;

/// Takes a win in one. Otherwise it slips at a set rate, where a slip is possible.
Opponent casualOpponent();
/// In a lost position it leaves the fewest winning replies that a short search finds.
Opponent perfectOpponent();

/// Those that can play this game, from the weakest.
std::vector<Opponent> opponentsFor(const Position& position);
/// The one of those that has this one's name, or else the perfect one.
Opponent opponentFor(const Position& position, const Opponent& wanted);

/// A winning move that ends the game, or under misère play leaves only moves that end it. The game must not be over.
Result<std::optional<Move>> winInOne(const Analysis& analysis, Budget& budget);

} // namespace nimbridge
