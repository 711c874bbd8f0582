#pragma once

#include "core/games/chomp/game.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// Counted from 0, from the poisoned square.
struct Square {
    Number column;
    Number row;
};

/// The rows that a bite leaves: it takes its square and all beyond it in both directions. Empty rows stay in the list.
State afterBite(StateView rows, Square bitten);
/// The square whose bite turns one bar into the other, if one does. The poison cannot be bitten.
std::optional<Square> biteBetween(StateView from, StateView to);

/// Chomp. The numbers are the lengths of the rows, the poisoned one first. No formula for its
/// values is known, so they are the memoised mex that every rule has.
class ChompRule : public Rule {
public:
    std::string keyword() const override { return "chomp"; }
    Message statement() const override { return ChompPhrase::Moves; }
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override { return "chomp " + join(numbers, " "); }
    Number numberToAppend(StateView numbers) const override { return numbers.back(); }
    std::optional<std::string> family(StateView /*numbers*/) const override { return "chomp a b"; }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    void forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const override;
    Status listPieces(StateView piece, Budget& budget, Pieces& pieces) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;
};

} // namespace nimbridge
