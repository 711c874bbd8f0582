#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

/// Edges lead a short way forward, so that play is long. Every vertex can be reached from the token.
std::string drawDigraph(Number vertices, Number firstMoves, bool hasCycle, Dice& dice);

GameKind dagGame();

} // namespace nimbridge
