#pragma once

#include "core/games/hackenbush/game.h"
#include "core/games/hackenbush/garden.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// Hackenbush on one picture. The numbers are the edges that stand.
class HackenbushRule : public Rule {
public:
    explicit HackenbushRule(Garden garden) : m_garden(std::move(garden)) {}

    const Garden& garden() const { return m_garden; }
    /// The edge whose cut makes the one picture of the other, if one does.
    std::optional<Number> cutBetween(StateView from, StateView to) const;

    std::string keyword() const override { return "hackenbush"; }
    Message statement() const override { return HackenbushPhrase::Moves; }
    Message ruleOfPlay() const override { return HackenbushPhrase::Rules; }
    Grouping grouping() const override { return Grouping::Whole; }
    bool takesAnyNumbers() const override { return false; }
    std::string print(StateView numbers) const override;
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;

private:
    Garden m_garden;
};

} // namespace nimbridge
