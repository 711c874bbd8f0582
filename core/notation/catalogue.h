#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

using GameKinds = std::span<const GameKind>;

/// The one list of games. A bare list of numbers belongs to the first keyword of the first.
GameKinds gameKinds();

/// Null if no game has this keyword.
const GameKind* gameOfKeyword(std::string_view word, GameKinds games = gameKinds());
/// The game that is played on a graph of this kind.
const GraphGame& gameOnGraphs(Directedness directedness);

/// Those of every game that has them.
std::vector<const NamedSide*> namedSides();

} // namespace nimbridge
