#include "core/impartial/valuation.h"

namespace nimbridge {

Status Valuation::forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const
{
    std::vector<State> matching;
    RETURN_IF_FAILED(m_rule.forEachOption(part, budget, [&](StateView option) {
        if (value(option) == wanted)
            matching.emplace_back(option.begin(), option.end());
        return Flow::Continue;
    }));
    std::ranges::sort(matching, [&](StateView a, StateView b) { return m_rule.precedes(a, b); });
    for (const State& option : matching) {
        if (visit(option) == Flow::Stop)
            break;
    }
    return {};
}

} // namespace nimbridge
