#pragma once

#include "core/games/wythoff/phrases.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// Wythoff's game. The two numbers are heaps, and a move takes from one or equally from both.
class WythoffRule : public Rule {
public:
    std::string keyword() const override { return "wythoff"; }
    Message statement() const override { return WythoffPhrase::Moves; }
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override { return "wythoff " + join(numbers, " "); }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;
};

} // namespace nimbridge
