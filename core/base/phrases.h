#pragma once

#include <cstdint>

namespace nimbridge {

enum class BasePhrase : std::uint8_t {
    OutOfTime,
    Cancelled,
    OutOfMemory,
    TooManyVertices,
    TooManyEdges,
    NameTooLong,
    TooManyParts,
    TooManyTableValues,
    TooManyPositions,
    SearchTooLarge,
    TooManyMoves,
    TooDeep,
    TooLargeToDraw,
    TooManyToDraw,
    Expected,
    ExpectedAtEnd,
    ExpectedNumber,
    ExpectedNumberAtEnd,
    NegativeNumber,
    FractionalNumber,
    NumberTooLarge,
    OutOfRoom,
};

} // namespace nimbridge
