#include "core/games/turning/turning.h"

#include <bit>

namespace nimbridge {
namespace {

using Bits = std::uint64_t;

/// The xor of the ruler's values on cells 1 to n is n ⊕ ⌊n/2⌋. This gives the n that has a given xor.
Number cellsWithXor(Number total)
{
    for (int shift = 1; shift < 64; shift *= 2)
        total ^= total >> shift;
    return total;
}

/// Each value is the least that is no xor of fewer than `mostCoins` earlier ones.
Result<std::vector<Grundy>> tabulate(Number mostCoins, Number cells, Budget& budget)
{
    constexpr std::size_t mostValues = std::size_t{1} << 24;
    constexpr std::uint8_t never = 200;
    // How few earlier values have each xor.
    std::vector<std::uint8_t> fewest{0};
    std::vector<Grundy> table;
    for (std::size_t value = 0; std::ssize(table) < cells;) {
        while (value < fewest.size() && fewest[value] < std::min<Number>(mostCoins, never))
            ++value;
        if (value == mostValues)
            return overLimit({TurningPhrase::TableTooLong, mostCoins, table.size()});
        if (value == fewest.size())
            fewest.resize(2 * value, never);
        if (!budget.spend(fewest.size()))
            return budget.exhausted();
        for (std::size_t total = 0; total < fewest.size(); ++total) {
            if (fewest[total ^ value] + 1 < fewest[total])
                fewest[total] = static_cast<std::uint8_t>(fewest[total ^ value] + 1);
        }
        table.push_back(static_cast<Grundy>(value));
    }
    return table;
}

} // namespace

Result<ValuationPtr> TurningRule::evaluate(StateView numbers, Budget& budget) const
{
    const Number cells = m_mostCoins.value_or(0) <= 3 || numbers.empty() ? 0 : numbers.back();
    TRY_VALUE(table, tabulate(m_mostCoins.value_or(0), cells, budget));
    return std::make_shared<TurningValuation>(*this, std::move(table));
}

Grundy TurningValuation::valueOf(Number head) const
{
    switch (m_mostCoins.value_or(0)) {
    case 0: return Grundy{head & -head};
    case 1: return Grundy{1};
    case 2: return Grundy{head};
    case 3: return Grundy{2 * (head - 1) + 1 - std::popcount(static_cast<Bits>(head - 1)) % 2};
    default: return m_table[head - 1];
    }
}

std::optional<Grundy> TurningValuation::value(StateView part) const
{
    Grundy total{};
    for (const Number head : part)
        total = total ^ valueOf(head);
    return total;
}

/// The sets of cells up to `last` that may be turned beside a head, and that have this xor.
Result<Flow> TurningValuation::forEachSet(Number last, Grundy total, Budget& budget, const OptionVisitor& visit) const
{
    const Number wanted = toNumber(total);
    if (*m_mostCoins > 3) {
        // All but the last cell are chosen, and the xor then names that one.
        Result<Flow> flow = wanted == 0 ? visit({}) : Flow::Continue;
        for (Number count = 0; count + 1 < std::min(*m_mostCoins, last + 1) && flow == Flow::Continue; ++count)
            flow = forEachChoice(count, last, budget, [&](StateView cells) {
                const Grundy rest = total ^ *value(cells);
                const Number cell = std::ranges::lower_bound(m_table, rest) - m_table.begin() + 1;
                const bool fits = cell <= last && valueOf(cell) == rest && (cells.empty() || cell > cells.back());
                return fits ? visit(turned(cells, std::array{cell})) : Flow::Continue;
            });
        return flow;
    }
    if (wanted == 0 || *m_mostCoins == 1)
        return wanted == 0 ? visit({}) : Flow::Continue;
    if (const Number cell = *m_mostCoins == 2 ? wanted : wanted / 2 + 1; valueOf(cell) == total)
        return cell <= last ? visit(std::array{cell}) : Flow::Continue;
    // Counted from 0, the two cells have half that xor, and the later has its top bit.
    const Number half = wanted / 2;
    const auto top = static_cast<Number>(std::bit_floor(static_cast<Bits>(half)));
    for (Number later = top; later < last; later = (later + 1) | top) {
        if (!budget.spend())
            return budget.exhausted();
        if (visit(std::array{(later ^ half) + 1, later + 1}) == Flow::Stop)
            return Flow::Stop;
    }
    return Flow::Continue;
}

Result<Flow> TurningValuation::forEachTurn(StateView heads, Number head, Grundy others, Budget& budget,
                                           const OptionVisitor& visit) const
{
    if (m_mostCoins)
        return forEachSet(head - 1, others, budget,
                          [&](StateView coins) { return visit(turned(turned(heads, coins), std::array{head})); });
    const Number before = (head - 1) ^ cellsWithXor(toNumber(others));
    return before < head ? TurningRule::afterRun(heads, before + 1, head).map(visit) : Flow::Continue;
}

Status TurningValuation::forEachUnsorted(StateView part, Grundy wanted, Budget& budget,
                                         const OptionVisitor& visit) const
{
    const Grundy change = *value(part) ^ wanted;
    Status all;
    for (const Number head : part) {
        const auto flow = forEachTurn(part, head, change ^ valueOf(head), budget, visit);
        if (!flow)
            all = Failed(flow.error());
        if (flow ? flow == Flow::Stop : flow.error().failure != Failure::Limit)
            break;
    }
    return all;
}

Status TurningValuation::forEachOptionWith(StateView part, Grundy wanted, Budget& budget,
                                           const OptionVisitor& visit) const
{
    // There may be 10^18 of them, and then they come as they are found.
    constexpr std::size_t mostSorted = 100'000;
    std::vector<State> options;
    std::size_t numbers = 0;
    Status all = forEachUnsorted(part, wanted, budget, [&](StateView option) {
        options.emplace_back(option.begin(), option.end());
        return (numbers += 1 + option.size()) > mostSorted ? Flow::Stop : Flow::Continue;
    });
    if (numbers > mostSorted)
        return forEachUnsorted(part, wanted, budget, visit);
    std::ranges::sort(options);
    for (const State& option : options) {
        if (visit(option) == Flow::Stop)
            break;
    }
    return all;
}

} // namespace nimbridge
