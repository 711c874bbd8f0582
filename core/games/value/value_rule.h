#pragma once

#include "core/games/value/game.h"
#include "core/partizan/partizan_rule.h"
#include "core/partizan/written_game.h"

namespace nimbridge {

/// A game given by its options. The numbers are those of a WrittenGame.
class ValueRule : public Rule, public PartizanPlay {
public:
    std::string keyword() const override { return "value"; }
    Message statement() const override { return ValuePhrase::Moves; }
    Message ruleOfPlay() const override { return ValuePhrase::Rules; }
    Grouping grouping() const override { return Grouping::Whole; }
    bool takesAnyNumbers() const override { return false; }
    std::string print(StateView numbers) const override
    {
        return "value(" + (numbers.empty() ? "" : WrittenGame(numbers).text()) + ")";
    }
    std::optional<std::string> nameOfPart(StateView part) const override;
    const SidedPlay* sided() const override { return this; }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;

    bool isMoveOf(Hand hand, StateView from, StateView to) const override
    {
        return WrittenGame(from).hasOption(hand, to);
    }
    Term negative(const Term& term) const override { return {term.rule, WrittenGame(term.numbers).negative()}; }
    std::optional<Game> valueAtOnce(StateView piece, Games& games) const override
    {
        return WrittenGame(piece).value(games);
    }
    std::optional<State> withStar(StateView part, Number star) const override;
    /// The form that a step speaks of is marked as Rewritten. An option of it is the cell in its side's row,
    /// and one that is reversed has the reply as Rewritten.
    std::vector<Passage> reasons(const PlacedTerm& term, ValueSearch& search) const override;
};

} // namespace nimbridge
