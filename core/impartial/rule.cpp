#include "core/impartial/rule.h"

#include "core/impartial/memoised_mex.h"
#include "core/impartial/narrator.h"
#include "core/model/phrases.h"

namespace nimbridge {

std::string Rule::spell(StateView part) const
{
    return brief(part, ",", [this](Number number) { return nameFor(number).value_or(toText(number)); });
}

Status Rule::check(StateView from, StateView to) const
{
    Budget unlimited;
    bool isFound = false;
    RETURN_IF_FAILED(forEachOption(from, unlimited, [&](StateView option) {
        isFound = std::ranges::equal(option, to);
        return isFound ? Flow::Stop : Flow::Continue;
    }));
    return isFound ? Status() : badInput(TheoryPhrase::NotAMove);
}

Message Rule::describe(PartId part, StateView from, StateView to) const
{
    return {TheoryPhrase::PartChange, part, spell(from), to.empty() ? "∅" : spell(to)};
}

NarratorPtr Rule::narrate(const Valuation& valuation) const
{
    return std::make_shared<Narrator>(valuation);
}

void Rule::forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const
{
    for (std::size_t index = 0; index < partCount(numbers); ++index)
        visit(partOf(numbers, index));
}

Status Rule::listPieces(StateView piece, Budget& budget, Pieces& pieces) const
{
    const std::size_t length = grouping() == Grouping::Whole ? SIZE_MAX : arity();
    return forEachOption(piece, budget, [&](StateView option) { return pieces.addOption(option, length); });
}

Result<ValuationPtr> Rule::evaluate(StateView numbers, Budget& budget) const
{
    auto valuation = std::make_shared<MemoisedMex>(*this);
    RETURN_IF_FAILED(valuation->evaluate(numbers, budget));
    return valuation;
}

} // namespace nimbridge
