#pragma once

#include "core/impartial/rule.h"
#include "core/model/step.h"
#include "core/partizan/games.h"

namespace nimbridge {

class ValueSearch;

/// Left, and then Right.
std::span<const NamedSide> partizanSides();

/// A rule whose sides have different moves. It must say whose each option is, and give its negative. Its `listPieces`
/// gives Left's options, the divider, and Right's.
class PartizanPlay : public SidedPlay {
public:
    /// Whole numbers that a piece's value lies between.
    struct Bounds {
        Number low = 0;
        Number high = 0;
    };

    /// The same game with the sides swapped.
    virtual Term negative(const Term& term) const = 0;
    /// The value of a piece, where a theorem gives it.
    virtual std::optional<Game> valueAtOnce(StateView /*piece*/, Games& /*games*/) const { return std::nullopt; }
    /// They also tell how large a piece is: one whose bounds lie close is quick to value.
    virtual Bounds boundsOf(StateView /*piece*/) const { return {}; }
    /// Where a part is a number with a star and has too many options to try: the one with this star.
    virtual std::optional<State> withStar(StateView /*part*/, Number /*star*/) const { return std::nullopt; }
    /// The steps that arrive at the value of the term, whose one part they label.
    virtual std::vector<Passage> reasons(const PlacedTerm& term, ValueSearch& search) const = 0;

    Sides sidesAt(Hand mover) const final;
    Message aboutSides() const final;
    Message notMoveOf(Hand mover) const final;
    Message noConvention() const final;
    Result<AnalysisPtr> analyse(const std::shared_ptr<const Sum>& sum, const AnalysisRequest& request,
                                Budget& budget) const final;
};

/// Null for an impartial rule.
inline const PartizanPlay* partizanPlayOf(const Rule& rule)
{
    return static_cast<const PartizanPlay*>(rule.sided());
}

/// Visits the options of a part that a side may choose.
Status forEachOptionOf(Hand hand, const Rule& rule, StateView part, Budget& budget, const OptionVisitor& visit);
/// Lists pieces for a rule that has no quicker way, and whose pieces are written like its parts.
Status listPiecesBySide(const Rule& rule, StateView piece, Budget& budget, Pieces& pieces);

} // namespace nimbridge
