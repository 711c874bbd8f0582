#pragma once

#include "core/games/game_kind.h"

#include <cstdint>

namespace nimbridge {

enum class StairPhrase : std::uint8_t {
    StepLabel,
    MoveDown,
    NotOneStepDown,
    Rules,
    EvenStepsIdle,
    OddStepsPlayNim,
    Preamble,
    MirrorMove,
    MirrorReply,
    CoinRules,
    Slide,
    NotASlide,
    NeedsStep,
    StaircaseTooLarge,
    BadCoins,
    StairMoves,
    CoinMoves,
    PracticeTitle,
    NormalValue,
    CoinPreamble,
};

GameKind staircaseGame();

} // namespace nimbridge
