#pragma once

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
};

} // namespace nimbridge
