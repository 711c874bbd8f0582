#pragma once

#include "core/model/chart_data.h"
#include "core/model/position.h"
#include "core/model/question.h"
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

/// What JSON says of a position: each key, and how to write its value.
using Facts = std::map<std::string_view, std::function<void(JsonWriter&)>>;

/// As JSON and lessons spell it: who wins, of the player who moves first and the one who moves second.
std::string_view keyOf(Outcome outcome);

/// As a list in JSON.
void writeMoves(const Position& position, const std::vector<WinningMove>& moves, JsonWriter& json);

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
    virtual Marks verdictMarks(std::size_t explanation) const;
    /// The layers that its board has. They do not depend on who wins.
    virtual std::vector<Layer> layers() const { return {Layer::WinningMoves}; }
    /// Adds the whole of one of them.
    virtual void markLayer(Layer layer, Marks& marks) const;
    /// The reason and its marks with no move named, where the usual ones do name a move.
    virtual std::optional<MarkedStep> reasonWithoutMoves() const { return std::nullopt; }
    /// Why this thing has its label, in the terms of one of the explanations.
    virtual std::optional<MarkedStep> derive(Subject /*subject*/, std::size_t /*explanation*/) const
    {
        return std::nullopt;
    }
    /// A move that keeps a win or a draw, or else the most stubborn one. The game must not be over.
    virtual Result<Move> perfectMove(Budget& budget) const = 0;
    /// How the bar of this heap comes about in the chart of this family, if it does by a mex.
    virtual std::optional<ChartData::Focus> storyOfBar(const std::string& /*family*/, Number /*heap*/) const
    {
        return std::nullopt;
    }
    /// Moves that a player might try, few enough to weigh each.
    virtual Result<std::vector<Move>> plausibleMoves(Budget& budget) const;
    /// Nothing if there is none, or if it was not needed and would have taken a long search.
    virtual std::optional<Grundy> grundy() const { return std::nullopt; }
    /// The value in the notation, if it is known and is no Grundy.
    virtual std::optional<std::string> worth() const { return std::nullopt; }
    /// The same for a value that a person has typed, so that the two can be compared.
    virtual Result<std::string> canonicalOf(std::string_view typed, Budget& /*budget*/) const
    {
        return std::string(typed);
    }
    /// The key of its OutcomeClass if the game has sides, and otherwise that of `outcome`.
    virtual std::string_view outcomeClass() const { return keyOf(outcome); }
    /// How deep the win lies, where that is not to be measured by the length of a perfect game.
    virtual std::optional<Number> depth() const { return std::nullopt; }
    /// At least one. The first gives the method alone, and is the same whatever the answer.
    virtual Hints hints(Ask ask) const;
    /// Shows a student's labels and no true ones, flags each that is wrong, and explains one of those.
    virtual MarkedStep checkLabels(const Guesses& /*guesses*/) const { return {}; }
    /// Whether a student's own sets prove its verdict, and why or why not. The position must take sets.
    virtual std::pair<bool, Message> judgeSets(const OwnSets& /*sets*/) const { return {false, headline()}; }
    /// They refer to the analysis, and must not outlive it.
    virtual Facts facts() const;

    /// About how many bytes its tables take.
    virtual std::size_t weight() const { return 0; }

    /// The index of the explanation of this name. Letter case, spaces and signs make no difference.
    Result<std::size_t> explanationNamed(std::string_view name) const;

    /// The game must have sides.
    const NamedSide& winningSide() const;
    /// The first of these moves that leaves the fewest winning replies, of as many as there is time to weigh.
    Move mostStubborn(const std::vector<Move>& moves, Budget& budget) const;

    Outcome outcome = Outcome::Loss;
    /// No move is left, and `outcome` is the result.
    bool isOver = false;
    std::vector<WinningMove> winningMoves;
    /// Some winning moves are not in the list.
    bool moreMoves = false;
    /// Why some cannot be listed, or why it is not known whether there are more. `moreMoves` is then set too.
    std::optional<Message> unlisted;
    /// Every legal move wins, so the list says nothing.
    bool everyMoveWins = false;
    /// Some position that is shown can be played for ever.
    bool hasCycle = false;
    /// The perfect move ends the game if any move does, and needs no search to make it a better defence.
    bool ranksMoves = false;
    /// At least one, and the first is the main one. Each leads up to the verdict, which is not among its steps.
    std::vector<Explanation> explanations;
    std::vector<ChartData> charts;
    /// A winning reply that undoes what the last move did to the value, where the game has such a rule.
    std::optional<Move> mirror;

protected:
    Message headline() const;
    /// The verdict when no move is left.
    virtual Verdict verdictAtEnd() const;
};

} // namespace nimbridge
