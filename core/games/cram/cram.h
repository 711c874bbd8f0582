#pragma once

#include "core/games/cram/domino_rule.h"

namespace nimbridge {

/// Cram: either player lays a domino either way. Its pieces are its regions.
class CramRule : public DominoRule {
public:
    using DominoRule::DominoRule;

    std::string keyword() const override { return "cram"; }
    Message statement() const override { return CramPhrase::Moves; }
    Message ruleOfPlay() const override { return CramPhrase::Rules; }
    std::optional<State> mirror(StateView before, StateView now) const override;
    void forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const override;
    Status listPieces(StateView piece, Budget& budget, Pieces& pieces) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;
};

} // namespace nimbridge
