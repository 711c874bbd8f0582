#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class TurningPhrase : std::uint8_t {
    TurtlesMoves,
    RulerMoves,
    TurtlesRules,
    RulerRules,
    NeedsOneCoin,
    BadHeads,
    Turn,
    TurnRun,
    RunTooLong,
    TableTooLong,
    HeadLabel,
    Theorem,
    LoneOne,
    LoneNim,
    LoneOdious,
    LoneTable,
    LoneRuler,
    HeadValue,
    HintHeads,
    PracticeTitle,
};

GameKind turningGame();

} // namespace nimbridge
