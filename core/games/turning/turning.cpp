#include "core/games/turning/turning.h"

#include <numeric>

namespace nimbridge {

State turned(StateView heads, StateView coins)
{
    State result;
    std::ranges::set_symmetric_difference(heads, coins, std::back_inserter(result));
    return result;
}

Result<Flow> forEachChoice(Number count, Number last, Budget& budget, const OptionVisitor& visit)
{
    State cells(count);
    std::iota(cells.begin(), cells.end(), 1);
    for (bool goesOn = count <= last; goesOn;) {
        if (!budget.spend(1 + count))
            return budget.exhausted();
        if (visit(cells) == Flow::Stop)
            return Flow::Stop;
        Number moved = count - 1;
        while (moved >= 0 && cells[moved] == last - (count - 1 - moved))
            --moved;
        goesOn = moved >= 0;
        if (goesOn)
            std::iota(cells.begin() + moved, cells.end(), cells[moved] + 1);
    }
    return Flow::Continue;
}

Result<State> TurningRule::afterRun(StateView heads, Number first, Number last)
{
    if (last - first >= longestRun)
        return overLimit({TurningPhrase::RunTooLong, first, last});
    State coins(last - first + 1);
    std::iota(coins.begin(), coins.end(), first);
    return turned(heads, coins);
}

Status TurningRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    const Number most = part.empty() ? 0 : std::min(m_mostCoins.value_or(part.back()), part.back());
    for (Number count = 1; count <= most; ++count) {
        for (const Number head : std::span(std::ranges::lower_bound(part, count), part.end())) {
            const auto withHead = [&](StateView others) {
                const State option = turned(turned(part, others), std::array{head});
                return budget.spend(option.size()) ? visit(option) : Flow::Stop;
            };
            const auto flow = m_mostCoins ? forEachChoice(count - 1, head - 1, budget, withHead)
                                          : afterRun(part, head - count + 1, head).map(visit);
            if (!budget.spend(count + part.size()))
                return budget.exhausted();
            if (flow != Flow::Continue)
                return flow.map([](Flow) {});
        }
    }
    return {};
}

Status TurningRule::check(StateView from, StateView to) const
{
    const bool isRow =
        std::ranges::adjacent_find(to, std::greater_equal()) == to.end() && (to.empty() || to.front() > 0);
    const State coins = isRow ? turned(from, to) : State();
    const bool isMove =
        !coins.empty() && std::ranges::binary_search(from, coins.back()) &&
        (m_mostCoins ? std::ssize(coins) <= *m_mostCoins : coins.back() - coins.front() + 1 == std::ssize(coins));
    return isMove ? Status() : badInput(ruleOfPlay());
}

Message TurningRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    const State coins = turned(from, to);
    return m_mostCoins || coins.size() < 3 ? Message(TurningPhrase::Turn, brief(coins))
                                           : Message(TurningPhrase::TurnRun, coins.front(), coins.back());
}

} // namespace nimbridge
