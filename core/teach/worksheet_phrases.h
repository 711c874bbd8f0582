#pragma once

#include <cstdint>

namespace nimbridge {

enum class WorksheetPhrase : std::uint8_t {
    // What can go wrong
    NeedsOptions,
    BadCount,
    TooFewExist,
    TooFewFound,
    NoSuchOutcome,
    TooFewVertices,
    KeyOverSheet,
    // The rules
    NimRule,
    TakeRule,
    TakeIfRule,
    SplitRule,
    OctalRule,
    KaylesRule,
    DawsonRule,
    GrundyRule,
    LaskerRule,
    WythoffRule,
    StairsRule,
    CoinsRule,
    TokenRule,
    SumRule,
    UptoRule,
    NormalPlay,
    MiserePlay,
    EndlessPlay,
    ShannonRule,
    BridgitRule,
};

} // namespace nimbridge
