#include "core/impartial/rule.h"

namespace nimbridge {

Result<State> Valuation::lower(StateView part, std::size_t /*item*/, Grundy value, Budget& budget) const
{
    State first;
    RETURN_IF_FAILED(forEachOptionWith(part, value, budget, [&](StateView option) {
        first.assign(option.begin(), option.end());
        return Flow::Stop;
    }));
    return first;
}

Status filterOptions(const Rule& rule, const Valuation& valuation, StateView part, Grundy value, Budget& budget,
                     const OptionVisitor& visit)
{
    std::vector<State> matching;
    RETURN_IF_FAILED(rule.forEachOption(part, budget, [&](StateView option) {
        if (valuation.value(option) == value)
            matching.emplace_back(option.begin(), option.end());
        return Flow::Continue;
    }));
    std::ranges::sort(matching, [&](StateView a, StateView b) { return rule.precedes(a, b); });
    for (const State& option : matching) {
        if (visit(option) == Flow::Stop)
            break;
    }
    return {};
}

} // namespace nimbridge
