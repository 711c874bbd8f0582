#pragma once

#include "core/games/hackenbush/hackenbush.h"
#include "core/partizan/partizan_rule.h"

namespace nimbridge {

/// Hackenbush with blue and red edges. Its pieces are its plants, which meet only at the ground.
class ColouredRule : public HackenbushRule, public PartizanPlay {
public:
    /// An edge of a tree with the values of what it carries, and of all that together.
    struct Branch {
        Number edge;
        std::vector<Game> loads;
        Game load;
        Game value;
    };

    using HackenbushRule::HackenbushRule;

    std::vector<State> plantsOf(StateView edges) const;
    /// From the top down. Empty if the plant has a cycle.
    std::vector<Branch> branchesOf(StateView plant, Games& games) const;

    Message statement() const override { return HackenbushPhrase::ColouredMoves; }
    Message ruleOfPlay() const override { return HackenbushPhrase::ColouredRules; }
    const SidedPlay* sided() const override { return this; }
    void forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const override;
    Status listPieces(StateView piece, Budget& budget, Pieces& pieces) const override
    {
        return listPiecesBySide(*this, piece, budget, pieces);
    }

    bool isMoveOf(Hand hand, StateView from, StateView to) const override;
    Term negative(const Term& term) const override;
    std::optional<Game> valueAtOnce(StateView piece, Games& games) const override;
    Bounds boundsOf(StateView piece) const override;
    /// A plant is the vertex with its first edge's number as the index.
    std::vector<Passage> reasons(const PlacedTerm& term, ValueSearch& search) const override;

private:
    bool isTree(StateView plant) const;
    Number countOf(Colour colour, StateView edges) const;
};

} // namespace nimbridge
