#pragma once

#include "core/model/capabilities.h"

namespace nimbridge {

class JsonWriter;
class Position;
class Sum;
using AnalysisPtr = std::shared_ptr<const Analysis>;
using PositionPtr = std::shared_ptr<const Position>;

/// How hard to try for a Sprague-Grundy value that the verdict does not need.
enum class ValueEffort : std::uint8_t { None, IfQuick, Always };

struct AnalysisRequest {
    /// How many winning moves to list.
    std::size_t mostMoves = 100;
    /// The analysis of the position before, whose tables and trees are kept where they still serve.
    AnalysisPtr previous;
    ValueEffort valueEffort = ValueEffort::IfQuick;
    /// The strategy goes by these, where they win.
    OwnSets sets;
    /// For a class that has not met the theory: the verdict and the hints speak only of who wins, and by which moves.
    bool isElementary = false;
};

/// A position of any game. It never changes, so threads share it freely. Always held by a PositionPtr.
/// A game must print itself, list its moves and play one. All the rest has a default.
class Position : public std::enable_shared_from_this<Position> {
public:
    virtual ~Position() = default;

    /// In the notation. Parsing it gives the same position.
    virtual std::string text() const = 0;
    /// Visits each legal move once.
    virtual Status forEachMove(Budget& budget, const MoveVisitor& visit) const = 0;
    /// The position after the move, or why the move is illegal. Never searches.
    virtual Result<PositionPtr> play(const Move& move) const = 0;
    /// Who wins and why: by search of all that play can reach, unless a theorem overrides that. Fails, and never
    /// guesses, when the budget or a limit stops it.
    virtual Result<AnalysisPtr> analyse(const AnalysisRequest& request, Budget& budget) const;
    /// A legal move in words.
    virtual Message describe(const Move& move) const;
    /// Whether a player who cannot move wins.
    virtual bool isMisere() const { return false; }
    /// Whether there is a Sprague-Grundy value, which may yet be hard to find.
    virtual bool hasValue() const { return false; }

    /// The keyword by which the catalogues know a game that is no sum of terms, and its rules in a sentence.
    virtual std::string keyword() const { return {}; }
    virtual std::optional<Message> statement() const { return std::nullopt; }
    /// About how many bytes a move has to copy.
    virtual std::size_t weight() const { return text().size(); }
    /// Writes the keys of one change in JSON.
    virtual void writeChange(const Change& change, JsonWriter& json) const;
    /// Where a move is told by its part alone: what files call a part, and the move in one if there is that part.
    virtual std::string_view partKey() const { return {}; }
    virtual std::optional<Move> moveIn(PartId /*part*/) const { return std::nullopt; }

    /// The position as a sum of parts, if it is one.
    virtual const Sum* sum() const { return nullptr; }
    /// In the order of their terms. Each can be edited, and `withGraph` gives the result.
    virtual std::vector<GraphInPosition> graphs() const { return {}; }
    virtual Result<PositionPtr> withGraph(TermId /*term*/, GraphSetup&& /*edited*/) const { return shared_from_this(); }
    /// Set if the players have different moves. The same board can then be had with the other to move.
    virtual std::optional<Sides> sides() const { return std::nullopt; }
    virtual PositionPtr withOtherStarter() const { return nullptr; }
    /// Besides the casual and the perfect one, which every game has.
    virtual std::vector<Opponent> ownOpponents() const { return {}; }
    /// Whether its strategy is two sets of edges that are kept from move to move, and what it says of a teacher's own.
    virtual bool takesSets() const { return false; }
    virtual std::optional<Message> judgeSets(const OwnSets& /*sets*/) const { return std::nullopt; }

    /// What a player is called in a game that starts here.
    Message nameOf(Player player) const;
    /// Null if the term is no graph.
    const Graph* graphOf(TermId term) const;
    Result<bool> hasMove(Budget& budget) const;
    /// Every move, or the first `most`.
    Result<std::vector<Move>> firstMoves(std::size_t most, Budget& budget) const;

protected:
    template <class Derived>
    std::shared_ptr<const Derived> self() const
    {
        return std::static_pointer_cast<const Derived>(shared_from_this());
    }
};

} // namespace nimbridge
