#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class FibonacciPhrase : std::uint8_t {
    Moves,
    Rules,
    BadNumbers,
    Take,
    NotATake,
    Group,
    Sum,
    Theorem,
    InReach,
    OutOfReach,
    TakeSmallest,
    TakeAll,
    MustBreak,
    TableValue,
    HintSum,
    PracticeTitle,
    OneGroup,
};

GameKind fibonacciGame();

} // namespace nimbridge
