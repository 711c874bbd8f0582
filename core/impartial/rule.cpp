#include "core/impartial/rule.h"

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

} // namespace nimbridge
