#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

GameKind staircaseGame();

} // namespace nimbridge
