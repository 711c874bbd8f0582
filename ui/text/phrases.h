#pragma once

#include <cstdint>

namespace nimbridge {

/// What can go wrong with files and the command line.
enum class ProgramPhrase : std::uint8_t {
    CannotRead,
    CannotWrite,
    CannotMakeFolder,
    NoSuchFile,
    IsFolder,
    FileTooLarge,
    NotText,
    NotInEncoding,
    UnknownEncoding,
    TakenAsEncoding,
    BadXml,
    NotGraphMl,
    MissingAttribute,
    NodeTwice,
    UndeclaredNode,
    Hyperedge,
    NeedsInput,
    BatchTakesNoInput,
    OneInputOnly,
    BadOptionValue,
    UnknownOption,
    MissingOption,
    NeedsOutput,
    NoDisplay,
    NoGraphviz,
    NeedsFamily,
    NeedsGuess,
    OneFormatOnly,
    EncodingNeedsIcu,
    OtherFormat,
    SeemsMatrix,
    DiskFull,
    OutputOverInput,
    OutputTwice,
    OlderFilesLeft,
    ChangedOutside,
    NeedsTwoPositions,
};

/// What of a teacher's words is not shown as it was meant.
enum class ProsePhrase : std::uint8_t {
    UnknownMaths,
    NoFolderYet,
    NotInFolder,
    NotAnImage,
};

/// What can be wrong with a saved document.
enum class DocumentPhrase : std::uint8_t {
    NotJson,
    NoFormat,
    LaterFormat,
    BadField,
    UnknownField,
    BadStart,
    BadMove,
    IllegalMove,
    TooManyMoves,
    TooManyValues,
    BadPlace,
    TakesNoOptions,
    NoFolder,
    KeptAside,
    DamagedMark,
};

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
    LettersTexLacks,
    NeedsLualatex,
    OnPage,
    StepsLeftOut,
    NotForLesson,
};

} // namespace nimbridge
