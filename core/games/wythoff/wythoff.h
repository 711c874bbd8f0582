#pragma once

#include "core/impartial/rule.h"

namespace nimbridge {

/// Wythoff's game. The two numbers are heaps, and a move takes from one or equally from both.
class WythoffRule : public Rule {
public:
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override { return "wythoff " + join(numbers, " "); }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
};

/// The explanations mark the losing squares with both heaps up to this, each as the vertex that `squareOf` gives.
constexpr Number wythoffMarkedSide = 40;
inline VertexId squareOf(Number x, Number y)
{
    return VertexId(y * (wythoffMarkedSide + 1) + x);
}

} // namespace nimbridge
