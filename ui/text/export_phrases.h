#pragma once

#include <cstdint>

namespace nimbridge {

/// What can go wrong with figures, as they are written and read back.
enum class ExportPhrase : std::uint8_t {
    UnknownEnding,
    NoChart,
    NoXorTable,
    NoContraction,
    NoGraphForDot,
    NoSuchExplanation,
    NoSuchStep,
    StepsGiveAnswers,
    OneRunOnly,
    DocumentHasNoSteps,
    HandoutFormat,
    TooManySteps,
    GameTooLong,
    ImageTooLarge,
    TooLargeForTex,
    HoldsNoPosition,
    DamagedFigure,
    PrintFailed,
    GameOnStateGraph,
    TooSlow,
};

} // namespace nimbridge
