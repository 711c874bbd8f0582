#pragma once

#include "core/games/cram/domino_rule.h"
#include "core/games/domineering/game.h"
#include "core/partizan/partizan_rule.h"

namespace nimbridge {

/// Domineering: Left lays upright dominoes and Right flat ones. Its pieces are its regions.
class DomineeringRule : public DominoRule, public PartizanPlay {
public:
    using DominoRule::DominoRule;

    std::string keyword() const override { return "domineering"; }
    Message statement() const override { return DomineeringPhrase::Moves; }
    Message ruleOfPlay() const override { return DomineeringPhrase::Rules; }
    const SidedPlay* sided() const override { return this; }
    void forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const override;
    Status listPieces(StateView piece, Budget& budget, Pieces& pieces) const override;

    bool isMoveOf(Hand hand, StateView from, StateView to) const override;
    Term negative(const Term& term) const override;
    Bounds boundsOf(StateView piece) const override;
    /// A region is the vertex with its first cell as the index, and a domino is the edge with its joint.
    std::vector<Passage> reasons(const PlacedTerm& term, ValueSearch& search) const override;

private:
    /// The pieces of a wide board lie on their sides, so that they fit a BitRegion.
    bool isTransposed() const;
    bool laysUpright(Hand hand) const { return (hand == Hand::Left) != isTransposed(); }
};

} // namespace nimbridge
