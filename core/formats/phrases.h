#pragma once

#include <cstdint>

namespace nimbridge {

enum class NotationPhrase : std::uint8_t {
    Empty,
    UnknownGame,
    Unexpected,
    NeedsHeap,
    AmbiguousComma,
    CommasSeparate,
    NoSuchVertex,
    DefaultToken,
    ConventionFirst,
    NeedsOnePart,
    MooreInSum,
    SplitUnderUpto,
    NoLetters,
    NotInSum,
    NoConvention,
};

enum class DotPhrase : std::uint8_t {
    ExpectedName,
    UnclosedBrace,
    UnclosedQuote,
    UnclosedComment,
    UnclosedHtml,
    WrongEdgeSign,
    NumberThenLetters,
    KeywordAsName,
    TextAfterGraph,
    MergedEdges,
    CommaInChain,
    TooManySubgraphs,
    TooMuchText,
};

enum class ReadingPhrase : std::uint8_t {
    NothingToRead,
    SeveralPositions,
    OptionNeedsGraph,
    NotHeaps,
    TakenAsHeaps,
    TakenAsDigraph,
    TakenAsUndirected,
    TakenAsCount,
    WrongCount,
    TakenAsHeader,
    TakenAsSizes,
    TakenAsEdge,
    SizesDoNotFit,
    SkippedLine,
    SkippedMoreLines,
    LoneVertices,
    LookAlikeNames,
    ExtraColumns,
    TooManyFields,
    OtherSeparator,
    MissingSource,
    MissingTarget,
    TextAfterQuote,
    DefaultTerminals,
    NeedsTerminalsOption,
    NeedsTwoTerminals,
    BadGraph6,
    SeveralGraphs,
    RowTooLong,
    MixedEdges,
    TakenAsDrawn,
    HiddenLeftOut,
    MayBeTitle,
    TakenAsOptions,
    NeedsColon,
    NoRowIsEdge,
    SeveralTestCases,
    NoTestCases,
    TakenAsTestCase,
};

} // namespace nimbridge
