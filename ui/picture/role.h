#pragma once

#include <cstdint>

namespace nimbridge {

/// What an item is, from which a theme gives its look. Items are painted in the order of their roles.
/// Left and Right are the two sides of a game in which they have different moves.
enum class Role : std::uint8_t {
    // Ground
    HitArea,
    Grid,
    ActiveGround,
    IdleGround,
    Highlight,
    PeriodShade,
    SecondHalfLine,
    SecondHalf,
    FirstHalfLine,
    FirstHalf,
    Rule,
    Outline,
    LeftGoal,
    RightGoal,
    // Halos
    LastMoveLine,
    LastMove,
    EdgeHalo,
    HoverEdgeHalo,
    Halo,
    HoverHalo,
    WrongHalo,
    Flash,

    // Lines
    FaintEdge,
    Edge,
    LeftOption,
    RightOption,
    WeakLine,
    MiddleLine,
    StrongLine,
    StrongestLine,
    CycleEdge,
    ExtraEdge,
    SecondSet,
    FirstSet,
    LeftLine,
    RightLine,
    LeftWin,
    RightWin,
    WinningEdge,
    FocusEdge,
    WrongEdge,
    Cross,
    PartnerArrow,
    // Bodies
    Plate,
    Badge,
    WinningDot,
    Bar,
    CurrentBar,
    Tile,
    EmptyTile,
    MexTile,
    WinningCell,
    RightDot,
    LeftDot,
    Unknown,
    PlainVertex,
    Win,
    Loss,
    Draw,
    IdleStone,
    Stone,
    WinningStone,
    LeavingStone,
    CurrentLoss,
    Merged,
    MemberDot,
    InverseMemberDot,
    // Text
    QuietText,
    Text,
    StrongText,
    InverseText,
    WinningText,
    // Over everything
    Token,
    TokenText,
    MarkLine,
    MarkPlate,
    MarkText,
    Band,
    Callout,
    CalloutText,
};

} // namespace nimbridge
