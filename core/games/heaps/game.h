#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

std::vector<PracticeTopic> heapTopics();

GameKind heapsGame();

} // namespace nimbridge
