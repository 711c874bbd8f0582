#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class ValuePhrase : std::uint8_t {
    Moves,
    Rules,
    Change,
    NotAnOption,
    PracticeTitle,
};

GameKind valueGame();

} // namespace nimbridge
