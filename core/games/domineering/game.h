#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class DomineeringPhrase : std::uint8_t {
    Moves,
    Rules,
    Regions,
    RegionIs,
    PracticeTitle,
};

GameKind domineeringGame();

} // namespace nimbridge
