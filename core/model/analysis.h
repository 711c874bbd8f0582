#pragma once

#include "core/model/chart_data.h"
#include "core/model/position.h"
#include "core/model/step.h"

namespace nimbridge {

struct WinningMove {
    Move move;
    /// What it does to the value, or how soon it wins.
    std::optional<Message> note;
};

/// The answer in a few words, and the reason in a few sentences.
struct Verdict {
    Message headline;
    Message summary;
    Step reason;
};

/// A step that answers a question about one thing on the board.
struct MarkedStep {
    Step step;
    Marks marks;
};

/// All that is known about a position. Like a position it never changes once made.
class Analysis {
public:
    Analysis() = default;
    // Its explanations point back into it.
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;
    virtual ~Analysis() = default;

    virtual const Position& position() const = 0;
    virtual Verdict verdict() const = 0;
    /// The verdict in the terms of one of the explanations.
    virtual Verdict verdictAt(std::size_t /*explanation*/) const { return verdict(); }
    /// Marks the board for the verdict at the end of one of the explanations.
    virtual Marks verdictMarks(std::size_t explanation) const = 0;
    /// The reason and its marks with no move named, where the usual ones do name a move.
    virtual std::optional<MarkedStep> reasonWithoutMoves() const { return std::nullopt; }
    /// Why this thing has its label, in the terms of one of the explanations.
    virtual std::optional<MarkedStep> derive(Subject /*subject*/, std::size_t /*explanation*/) const
    {
        return std::nullopt;
    }
    /// A move that keeps a win or a draw, or else the most stubborn one. The game must not be over.
    virtual Result<Move> perfectMove(Budget& budget) const = 0;

    Outcome outcome = Outcome::Loss;
    /// No move is left, and `outcome` is the result.
    bool isOver = false;
    std::vector<WinningMove> winningMoves;
    /// Some winning moves are not in the list.
    bool moreMoves = false;
    /// Every legal move wins, so the list says nothing.
    bool everyMoveWins = false;
    /// At least one, and the first is the main one. Each leads up to the verdict, which is not among its steps.
    std::vector<Explanation> explanations;
    std::vector<ChartData> charts;
};

} // namespace nimbridge
