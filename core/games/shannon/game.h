#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

std::vector<PracticeTopic> shannonTopics();

/// Connected, with about as many edges as two spanning trees have, so that all three outcomes occur.
std::string randomShannonGame(Number vertices, Dice& dice);

GameKind shannonGame();

} // namespace nimbridge
