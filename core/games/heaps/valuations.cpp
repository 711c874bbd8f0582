#include "core/games/heaps/valuations.h"

#include "core/games/heaps/game.h"

#include <array>
#include <utility>

namespace nimbridge {
namespace {

class NimValuation : public HeapValuation {
public:
    using HeapValuation::HeapValuation;

    Status forEachOptionWith(StateView part, Grundy value, Budget& /*budget*/,
                             const OptionVisitor& visit) const override
    {
        if (toNumber(value) < part.front())
            visit(std::array{toNumber(value)});
        return {};
    }

    Grundy valueOf(Number heap) const override { return Grundy{heap}; }
    bool onlyLowers(StateView /*part*/) const override { return true; }
    std::optional<KnownPeriod> period() const override { return KnownPeriod{{0, 1, 1}, HeapPhrase::NimRule}; }
};

class IntervalValuation : public HeapValuation {
public:
    IntervalValuation(const HeapRule& rule, Interval amounts)
        : HeapValuation(rule), m_low(amounts.low), m_high(amounts.high), m_cycle(amounts.low + amounts.high)
    {}

    Status forEachOptionWith(StateView part, Grundy value, Budget& budget, const OptionVisitor& visit) const override
    {
        if (toNumber(value) > (m_cycle - 1) / m_low)
            return {};
        // The heaps of one value form a run in each cycle, and the options span less than a cycle.
        const Number least = std::max<Number>(part.front() - m_high, 0);
        const Number most = part.front() - m_low;
        for (Number base = least - least % m_cycle; base <= most; base += m_cycle) {
            const Number runStart = base + toNumber(value) * m_low;
            const Number runEnd = std::min({runStart + m_low - 1, base + m_cycle - 1, most});
            for (Number heap = std::max(runStart, least); heap <= runEnd; ++heap) {
                if (!budget.spend())
                    return budget.exhausted();
                if (visit(std::array{heap}) == Flow::Stop)
                    return {};
            }
        }
        return {};
    }

    Grundy valueOf(Number heap) const override { return Grundy{heap % m_cycle / m_low}; }
    bool onlyLowers(StateView part) const override { return part.front() < m_cycle; }
    std::optional<KnownPeriod> period() const override
    {
        return KnownPeriod{{0, m_cycle},
                           m_low == 1 ? Message(HeapPhrase::BashRule, m_high, m_cycle)
                                      : Message(HeapPhrase::IntervalRule, m_low, m_high, m_cycle)};
    }

private:
    Number m_low;
    Number m_high;
    Number m_cycle;
};

/// Also its own inverse.
Number laskerValue(Number heap)
{
    return heap % 4 == 3 ? heap + 1 : heap % 4 == 0 && heap > 0 ? heap - 1 : heap;
}

/// The splits of a heap into two of a given xor whose smaller heap has a given remainder modulo 4, in ascending
/// order. The remainder fixes the sum of the two values, and a sum and an xor fix the bits that both values have.
class LaskerSplits {
public:
    LaskerSplits(Number heap, Number remainder, Grundy value) : m_heap(heap), m_free(toNumber(value) & ~Number{3})
    {
        const auto shift = [](Number n) { return laskerValue(4 + n % 4) - (4 + n % 4); };
        m_shift = shift(remainder);
        const Number doubled = heap + m_shift + shift(heap + 4 - remainder) - toNumber(value);
        const Number low = (remainder + m_shift + 4) % 4;
        const Number shared = doubled / 2;
        m_isDone = doubled < 0 || doubled % 2 != 0 || (shared & toNumber(value)) != 0 ||
                   (low & ~toNumber(value)) != (shared & 3);
        m_fixed = shared | low;
        if (!m_isDone && smaller() < 1)
            advance();
    }

    std::optional<State> current() const
    {
        return m_isDone || smaller() > m_heap / 2 ? std::nullopt : std::optional(State{smaller(), m_heap - smaller()});
    }

    void advance()
    {
        m_chosen = (m_chosen - m_free) & m_free;
        m_isDone = m_chosen == 0;
    }

private:
    Number smaller() const { return (m_fixed | m_chosen) - m_shift; }

    Number m_heap;
    Number m_free;
    Number m_shift = 0;
    Number m_fixed = 0;
    Number m_chosen = 0;
    bool m_isDone = false;
};

class LaskerValuation : public HeapValuation {
public:
    using HeapValuation::HeapValuation;

    Status forEachOptionWith(StateView part, Grundy value, Budget& budget, const OptionVisitor& visit) const override
    {
        const Number heap = part.front();
        std::optional<State> taking;
        if (laskerValue(toNumber(value)) < heap)
            taking = State{laskerValue(toNumber(value))};
        std::array splits{LaskerSplits(heap, 0, value), LaskerSplits(heap, 1, value), LaskerSplits(heap, 2, value),
                          LaskerSplits(heap, 3, value)};
        while (budget.spend()) {
            LaskerSplits& next = *std::ranges::min_element(
                splits, {}, [&](const LaskerSplits& some) { return some.current().value_or(State{heap}); });
            const bool takes = taking && (!next.current() || *taking < *next.current());
            const auto option = takes ? std::exchange(taking, std::nullopt) : next.current();
            if (!option || visit(*option) == Flow::Stop)
                return {};
            if (!takes)
                next.advance();
        }
        return budget.exhausted();
    }

    Grundy valueOf(Number heap) const override { return Grundy{laskerValue(heap)}; }
    std::optional<KnownPeriod> period() const override { return KnownPeriod{{1, 4, 4}, HeapPhrase::LaskerRule}; }
};

} // namespace

ValuationPtr laskerValuation(const HeapRule& rule)
{
    return std::make_shared<LaskerValuation>(rule);
}

ValuationPtr nimValuation(const HeapRule& rule)
{
    return std::make_shared<NimValuation>(rule);
}
ValuationPtr intervalValuation(const HeapRule& rule, Interval amounts)
{
    return std::make_shared<IntervalValuation>(rule, amounts);
}
TableValuation::TableValuation(const HeapRule& rule, ValueTable table, std::optional<Period> seen,
                               std::optional<Message> proof)
    : HeapValuation(rule), m_table(std::move(table))
{
    if (seen && (m_table.period || showsEveryMove(std::ssize(m_table.values), largestNumberIn(rule.name()))))
        m_period = {*seen, m_table.period ? std::move(proof) : std::nullopt};
}

bool TableValuation::covers(StateView numbers) const
{
    return std::ranges::all_of(numbers, [this](Number heap) { return m_table.covers(heap); });
}

Result<ValuationPtr> valuesByMex(const HeapRule& rule, Number needed, Number wanted, Budget& budget)
{
    const auto listValues = [&](const ValueTable& table, std::vector<std::uint32_t>& values) {
        return rule.forEachOption(std::array{Number{std::ssize(table.values)}}, budget, [&](StateView option) {
            values.push_back(table.values[option[0]] ^ (option.size() > 1 ? table.values[option[1]] : 0));
            return Flow::Continue;
        });
    };
    auto table = tabulateByMex(listValues, std::max(needed, wanted), budget);
    if (!table && table.error().failure == Failure::BadInput && needed < wanted)
        table = tabulateByMex(listValues, needed, budget);
    RETURN_IF_FAILED(table);
    TRY_VALUE(seen, observedPeriod(*table, budget));
    return std::make_shared<TableValuation>(rule, std::move(*table), seen);
}

} // namespace nimbridge
