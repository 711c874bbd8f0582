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
    SumRule,
    UptoRule,
    NormalPlay,
    MiserePlay,
    EndlessPlay,
};

} // namespace nimbridge
