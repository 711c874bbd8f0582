#pragma once

#include "core/games/game_kind.h"

namespace nimbridge {

enum class OwnPhrase : std::uint8_t {
    Moves,
    RuleOfPlay,
    NeedsNames,
    TooManyNames,
    NeedsName,
    NameTaken,
    NeedsResult,
    WrongCount,
    NeedsRange,
    NeedsSeparator,
    NeedsNumbers,
    TooLarge,
    Change,
    NotAMove,
    Options,
    NoOptions,
    PracticeTitle,
};

GameKind ownGame();

} // namespace nimbridge
