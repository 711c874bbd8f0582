#pragma once

#include "core/games/fibonacci/game.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// The terms of the Zeckendorf sum, the largest first.
State zeckendorfTerms(Number n);
/// The stones and the most that are left by a take.
State afterTaking(StateView heap, Number take);

/// Fibonacci Nim. The two numbers are the stones and the most that may be taken.
class FibonacciRule : public Rule {
public:
    std::string keyword() const override { return "fibnim"; }
    Message statement() const override { return FibonacciPhrase::Moves; }
    Message ruleOfPlay() const override { return FibonacciPhrase::Rules; }
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override { return "fibnim " + join(numbers, " "); }
    std::optional<std::string> family(StateView /*numbers*/) const override { return "fibnim n m"; }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;
};

} // namespace nimbridge
