#include "core/partizan/partizan_rule.h"

#include "core/partizan/partizan_analysis.h"
#include "core/partizan/phrases.h"

namespace nimbridge {

std::span<const NamedSide> partizanSides()
{
    using enum PartizanPhrase;
    static const std::array<NamedSide, 2> sides{
        {{"left", Left, LeftWins, WinnerIsLeft, LetLeftStart, AskWinnerLeft, AskCountLeft, AskMoveLeft, AskBeatLeft},
         {"right", Right, RightWins, WinnerIsRight, LetRightStart, AskWinnerRight, AskCountRight, AskMoveRight,
          AskBeatRight}}};
    return sides;
}

Sides PartizanPlay::sidesAt(Hand mover) const
{
    using enum PartizanPhrase;
    static const std::array<OutcomeClass, 4> classes{{{"left", ChooseLeft, ClassIsLeft},
                                                      {"right", ChooseRight, ClassIsRight},
                                                      {"first", ChooseFirst, ClassIsFirst},
                                                      {"second", ChooseSecond, ClassIsSecond}}};
    return {partizanSides()[indexOf(mover)], partizanSides()[indexOf(otherThan(mover))], classes};
}

Message PartizanPlay::aboutSides() const
{
    return PartizanPhrase::TwoSides;
}

Message PartizanPlay::notMoveOf(Hand mover) const
{
    return mover == Hand::Left ? PartizanPhrase::NotLefts : PartizanPhrase::NotRights;
}

Message PartizanPlay::noConvention() const
{
    return PartizanPhrase::NoConvention;
}

Result<AnalysisPtr> PartizanPlay::analyse(const SumPtr& sum, const AnalysisRequest& request, Budget& budget) const
{
    return analysePartizan(sum, request, budget);
}

Status forEachOptionOf(Hand hand, const Rule& rule, StateView part, Budget& budget, const OptionVisitor& visit)
{
    return rule.forEachOption(part, budget, [&](StateView option) {
        return !rule.sided() || rule.sided()->isMoveOf(hand, part, option) ? visit(option) : Flow::Continue;
    });
}

Status listPiecesBySide(const Rule& rule, StateView piece, Budget& budget, Pieces& pieces)
{
    for (const Hand hand : bothHands) {
        RETURN_IF_FAILED(forEachOptionOf(hand, rule, piece, budget, [&](StateView option) {
            rule.forEachPiece(option, [&](StateView left) { pieces.add(left); });
            return pieces.endOption();
        }));
        if (hand == Hand::Left)
            pieces.divide();
    }
    return {};
}

} // namespace nimbridge
