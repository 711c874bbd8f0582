#pragma once

#include "core/games/game_kind.h"

#include <cstdint>

namespace nimbridge {

enum class WythoffPhrase : std::uint8_t {
    QueenLabel,
    QueenMove,
    NotAQueenMove,
    Rules,
    Theorem,
    OnItsDiagonal,
    TableValue,
    NeedsTwoHeaps,
    Moves,
    MisereTheorem,
    PracticeTitle,
};

GameKind wythoffGame();

} // namespace nimbridge
