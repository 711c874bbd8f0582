#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class HackenbushPhrase : std::uint8_t {
    Moves,
    Rules,
    NeedsGround,
    BadColour,
    BadStalks,
    NoSuchEdge,
    Floating,
    Cut,
    NotACut,
    Label,
    CycleFound,
    Fused,
    LoopsFound,
    Opened,
    BranchesFound,
    Joined,
    Stalks,
    OneStalk,
    Principles,
    ValueIs,
    PracticeTitle,
    ColouredMoves,
    ColouredRules,
    WholeEdge,
    HalvedEdge,
    StalkIs,
    BareEdge,
    BranchesAdd,
    BlueCarries,
    RedCarries,
    Carries,
    PlantIs,
    ColouredTitle,
};

GameKind hackenbushGame();

} // namespace nimbridge
