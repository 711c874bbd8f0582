#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class ChompPhrase : std::uint8_t {
    Moves,
    BadRows,
    BarTooLarge,
    Bite,
    NotABite,
    BarLabel,
    Rules,
    OnlyPoison,
    ValuesOfBites,
    StealCorner,
    StealReply,
    Stolen,
    FoundBite,
    PracticeTitle,
};

GameKind chompGame();

} // namespace nimbridge
