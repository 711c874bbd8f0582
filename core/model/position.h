#pragma once

#include "core/base/budget.h"
#include "core/model/move.h"

namespace nimbridge {

class Analysis;
class Position;
using AnalysisPtr = std::shared_ptr<const Analysis>;
using PositionPtr = std::shared_ptr<const Position>;

/// The player who moves first from some position, and the other.
enum class Player : std::uint8_t { First, Second };

constexpr Player opponentOf(Player player)
{
    return player == Player::First ? Player::Second : Player::First;
}

/// How hard to try for a Sprague-Grundy value that the verdict does not need.
enum class ValueEffort : std::uint8_t { None, IfQuick, Always };

struct AnalysisRequest {
    /// How many winning moves to list.
    std::size_t mostMoves = 100;
    /// The analysis of the position before, whose tables and trees are kept where they still serve.
    AnalysisPtr previous;
    ValueEffort valueEffort = ValueEffort::IfQuick;
};

/// A position of any game. It never changes, so threads share it freely. Always held by a PositionPtr.
class Position : public std::enable_shared_from_this<Position> {
public:
    virtual ~Position() = default;

    /// In the notation. Parsing it gives the same position.
    virtual std::string text() const = 0;
    /// Visits each legal move once.
    virtual Status forEachMove(Budget& budget, const MoveVisitor& visit) const = 0;
    /// The position after the move, or why the move is illegal. Never searches.
    virtual Result<PositionPtr> play(const Move& move) const = 0;
    /// A legal move in words.
    virtual Message describe(const Move& move) const = 0;
    /// What a player is called in a game that starts here.
    virtual Message nameOf(Player player) const = 0;
    /// Who wins and why. Fails, and never guesses, when the budget or a limit stops it.
    virtual Result<AnalysisPtr> analyse(const AnalysisRequest& request, Budget& budget) const = 0;

protected:
    template <class Derived>
    std::shared_ptr<const Derived> self() const
    {
        return std::static_pointer_cast<const Derived>(shared_from_this());
    }
};

} // namespace nimbridge
