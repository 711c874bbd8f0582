#pragma once

#include "core/play/layers.h"

namespace nimbridge {

/// The stages in which a hidden answer comes out. Each holds those before it.
enum class Disclosure : std::uint8_t { Nothing, Verdict, Reason, Moves };

constexpr Disclosure stageAfter(Disclosure stage)
{
    return stage == Disclosure::Moves ? stage : static_cast<Disclosure>(static_cast<int>(stage) + 1);
}

/// What a stage comes to. A game that is over has nothing to hide, and one that is not won has no move to hide.
Disclosure disclosureOf(const Analysis& analysis, Disclosure stage);

/// How much of an analysis a view shows.
struct Reveal {
    std::size_t explanation = 0;
    /// The step that it has come to. Nothing means the end: the verdict, its reason and the winning moves.
    std::optional<std::size_t> step;
    /// At the end, a thing whose own derivation stands in for the reason.
    std::optional<Subject> inspected;
    /// Set while a student labels the graphs. Their own labels are then all that is shown.
    std::optional<Guesses> guesses;
    /// How much of the end is shown. A step is shown only when asked for, and so whatever this is, but for the chart.
    Disclosure disclosure = Disclosure::Moves;
    /// A layer that is switched on is drawn even while the answer is hidden.
    LayerChoices layers;
    /// How many hints have been asked for. The last of them is shown while nothing else is.
    std::size_t hints = 0;
};

/// An analysis cut down to a reveal. Boards, panels and exports see only this, so nothing else can leak.
struct Shown {
    Message headline;
    Message summary;
    Step step;
    std::vector<WinningMove> winningMoves;
    bool moreMoves = false;
    bool everyMoveWins = false;
    std::vector<ChartData> charts;
    Marks marks;
    /// There are winning moves, and they are not listed because the board does not draw them.
    bool hasUnlistedMoves = false;
};

/// Marks take time linear in the board, so a board that is not drawn does without.
enum class Marking : std::uint8_t { With, Without };

/// How to play, for someone who has not seen the game before.
std::vector<Message> rulesOfPlay(const Position& position);
/// For the player to move. Each is stronger than the last.
Hints hintsInPlay(const Analysis& analysis);

/// The chart's axis of heaps, and nothing else.
ChartData withoutValues(ChartData chart);

/// A reveal that points past the analysis's explanations or steps shows the end of the first.
Shown reveal(const Analysis& analysis, const Reveal& reveal, Marking marking = Marking::With);

} // namespace nimbridge
