#pragma once

#include <cstdint>

namespace nimbridge {

enum class ExercisePhrase : std::uint8_t {
    AskWinner,
    AskValue,
    AskCount,
    AskMove,
    AskLabels,
    AskLabelsWithDraws,
    AskValues,
    AskClass,
    AskBeat,
    WinnerIsFirst,
    WinnerIsSecond,
    NobodyWins,
    ValueIs,
    CountIs,
    MovesAreShown,
    LabelsAreShown,
    ValueTooSmall,
    ValueTooLarge,
    CountTooSmall,
    CountTooLarge,
    MoveWins,
    MoveLoses,
    MoveOnlyDraws,
    MoveEndsInLoss,
    LabelsMissing,
    GameWon,
    GameLost,
    GameDrawn,
    WinThrownAway,
    NeedsValue,
    NeedsWin,
    NeedsGraph,
    NeedsNoCycle,
    NeedsSides,
    TooManyToCount,
};

enum class ProgressPhrase : std::uint8_t {
    SetAside,
    DamagedInPlace,
    LaterFormat,
    Locked,
};

enum class LessonPhrase : std::uint8_t {
    NeedsTitle,
    NeedsPage,
    UnclosedBlock,
    UnknownBlock,
    BlockBeforePage,
    SecondBlock,
    ExpectedKey,
    UnknownKey,
    KeyTwice,
    EmptyValue,
    MissingKey,
    UnknownChoice,
    TakesNoAnswer,
    NoSuchExplanation,
    SolverDisagrees,
    NotMarkdown,
    NotOnStates,
    NoSuchStep,
};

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
    BadVariants,
    NoOtherProblem,
    TooManyForKey,
    NotPapers,
    OnProblem,
};

} // namespace nimbridge
