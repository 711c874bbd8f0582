#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class CramPhrase : std::uint8_t {
    Moves,
    Rules,
    BadSize,
    BadCell,
    RaggedRows,
    TooManyCells,
    RegionTooLarge,
    Lay,
    NotADomino,
    BoardLabel,
    RegionLabel,
    RegionsAdd,
    RegionValue,
    RegionOptions,
    Symmetric,
    SomeMove,
    Image,
    MakeSymmetric,
    MirrorLoses,
    MirrorWins,
    MirrorTheorem,
    OnlyByMirror,

    PracticeTitle,
};

GameKind cramGame();

} // namespace nimbridge
