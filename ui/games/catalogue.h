#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

/// The one list of the games' views.
std::span<const GameView> gameViews();

/// The plain board, if the keyword has none of its own.
const Board& boardOf(std::string_view keyword);
/// Those of every game, in that order.
std::vector<Offers> gameOffers();

/// From the left.
std::vector<StartCard> startCards();

} // namespace nimbridge
