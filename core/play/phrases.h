#pragma once

#include <cstdint>

namespace nimbridge {

enum class StudyPhrase : std::uint8_t {
    NameTaken,
    NameEmpty,
    TerminalStays,
    NotImpartial,
    StateGraphSize,
    StateGraphSizeUnmerged,
    StateGraphOverLimit,
    TooManyLetters,
    HasNoValue,
    NoValidCase,
    EmptyRange,
    NoValuesPasted,
    OnlyObserved,
    NoPeriodSeen,
    AnswerHidden,
    ReasonHidden,
    CasualName,
    PerfectName,
    LostAtZero,
    LostAtOne,
    PlayInOnePart,
    PlayInSeveral,
    NoWinToHint,
    UnknownMark,
    BadMark,
    BadMove,
    BadPoint,
    NoSuchVertex,
    NoSuchThing,
    NoPlace,
    GameTooLong,
};

} // namespace nimbridge
