#pragma once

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
};

} // namespace nimbridge
