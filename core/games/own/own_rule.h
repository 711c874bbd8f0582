#pragma once

#include "core/games/own/game.h"
#include "core/games/own/typed_moves.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// A game whose moves the user has typed. A part is a tuple of named numbers.
class OwnRule : public Rule {
public:
    explicit OwnRule(TypedMoves moves);

    const TypedMoves& moves() const { return m_moves; }
    /// Tuples in brackets, as the rule writes a result.
    std::string written(StateView numbers) const;
    /// Those of the first `most` options that are found at once.
    std::vector<State> firstOptions(StateView part, std::size_t most) const;

    std::string keyword() const override { return "game"; }
    Message statement() const override { return OwnPhrase::Moves; }
    Message ruleOfPlay() const override { return {OwnPhrase::RuleOfPlay, join(m_moves.names, ", ")}; }
    std::size_t arity() const override { return m_moves.names.size(); }
    bool isHeaps() const override { return false; }
    std::string print(StateView numbers) const override;
    std::optional<std::string> family(StateView numbers) const override;
    bool splits() const override { return m_splits; }
    bool isSpent(StateView part) const override;
    /// By a short search. A cycle that lies beyond it is found when the position is solved.
    bool canBeEndless(StateView numbers) const override;
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status listPieces(StateView piece, Budget& budget, Pieces& pieces) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;

private:
    TypedMoves m_moves;
    std::string m_text;
    bool m_splits;
};

} // namespace nimbridge
