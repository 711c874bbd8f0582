#pragma once

#include "core/games/game_kind.h"

#include <cstdint>

namespace nimbridge {

enum class HeapPhrase : std::uint8_t {
    HeapLabel,
    Take,
    TakeAmount,
    MustTakeSome,
    NotAllowed,
    NimRule,
    BashRule,
    IntervalRule,
    TableRule,
    NimValue,
    FormulaValue,
    PeriodValue,
    PeriodProved,
    FiniteSetProof,
    OctalProof,
    LaskerRule,
    TableValue,
    TooManyOptions,
    NoOptions,
    OneOption,
    Options,
    TwoHeapsXor,
    CannotBecome,
    ZeroAmount,
    BackwardRange,
    UnknownSet,
    NeedsCondition,
    BadOctalCode,
    RuleTooLong,
    NimMoves,
    TakeMoves,
    TakeIfMoves,
    SplitMoves,
    OctalMoves,
    KaylesMoves,
    DawsonMoves,
    GrundyMoves,
    LaskerMoves,
    NimTopic,
    SumsTopic,
    SubtractionTopic,
    MooreTopic,
    PowersRule,
    MisereKayles,
    TakeThese,
    KaylesTopic,
    GrundyTopic,
    MisereTopic,
};

GameKind heapsGame();

} // namespace nimbridge
