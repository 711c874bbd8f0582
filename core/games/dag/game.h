#pragma once

#include "core/games/game_kind.h"

#include <cstdint>

namespace nimbridge {

enum class DagPhrase : std::uint8_t {
    TokenLabel,
    Slide,
    NoEdge,
    NoSuchVertex,
    MexTitle,
    OutcomeTitle,
    ProofTitle,
    MexIntroduction,
    DeadEndValue,
    OneSuccessor,
    Successors,
    SoFar,
    CycleFound,
    NoValue,
    OutcomeIntroduction,
    DeadEndLoses,
    WinsBy,
    LosesBecause,
    DrawsBy,
    RestAreDraws,
    TokenWins,
    TokenWinsReason,
    TokenLoses,
    TokenLosesReason,
    ProofPartition,
    ProofPartitionWithDraws,
    ProofEveryWin,
    ProofWin,
    ProofEveryLoss,
    ProofLoss,
    ProofDeadEnd,
    ProofDraws,
    ProofConclusion,
    LabelPrompt,
    RightSoFar,
    AllRight,
    WrongDeadEnd,
    WrongReachesLoss,
    WrongAllWins,
    WrongIsDraw,
    WrongSameValue,
    WrongMissingValue,
    WrongHasNoValue,
    Moves,
    LabelBackward,
    MexBackward,
    FirstLabels,
    MoreLabels,
    GraphsTopic,
    MexTopic,
};

/// Edges lead a short way forward, so that play is long. Every vertex can be reached from the token.
std::string drawDigraph(Number vertices, Number firstMoves, bool hasCycle, Dice& dice);

GameKind dagGame();

} // namespace nimbridge
