#include "core/games/heaps/take_rule.h"

#include "core/games/heaps/closed_forms.h"
#include "core/games/heaps/number_sets.h"
#include "core/games/heaps/phrases.h"
#include "core/tables/periods.h"
#include "core/tables/value_table.h"

#include <array>

namespace nimbridge {
namespace {

using Amount = std::optional<Number>;

Amount ifFits(Number amount, Number heap)
{
    return amount <= heap ? Amount(amount) : std::nullopt;
}
/// A rule that takes stones from a heap and leaves the rest as one.
class TakeRule : public HeapRule {
public:
    /// The least amount over `taken` that may come off the heap, or nothing if there is none.
    virtual Result<Amount> nextAmount(Number heap, Number taken, Budget& budget) const = 0;
    virtual Result<bool> allows(Number heap, Number amount) const;

    Message statement() const override { return HeapPhrase::TakeMoves; }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const final;
    Status check(StateView from, StateView to) const final;
};

class NimRule : public TakeRule {
public:
    std::string name() const override { return "nim"; }
    Message statement() const override { return HeapPhrase::NimMoves; }
    std::optional<Message> applyFormula(PartId part, Number heap, Grundy /*value*/) const override
    {
        return Message(HeapPhrase::NimValue, part, heap);
    }

    Result<Amount> nextAmount(Number heap, Number taken, Budget& /*budget*/) const override
    {
        return ifFits(taken + 1, heap);
    }
    Result<ValuationPtr> evaluate(StateView /*numbers*/, Budget& /*budget*/) const override
    {
        return nimValuation(*this);
    }

    std::optional<GameSize> size(StateView part) const override
    {
        const auto stones = static_cast<double>(part.front());
        return GameSize{stones + 1, stones * (stones + 1) / 2};
    }
};

class FiniteSetRule : public TakeRule {
public:
    explicit FiniteSetRule(std::vector<Interval> amounts)
    {
        std::ranges::sort(amounts);
        for (const Interval next : amounts) {
            if (m_set.empty() || next.low > m_set.back().high + 1)
                m_set.push_back(next);
            m_set.back().high = std::max(m_set.back().high, next.high);
        }
    }

    std::string name() const override
    {
        return "take(" +
               join(m_set, ",",
                    [this](Interval run) {
                        if (run.low == run.high)
                            return toText(run.low);
                        const bool isPair = run.high == run.low + 1 && m_set.size() > 1;
                        return toText(run.low) + (isPair ? "," : "..") + toText(run.high);
                    }) +
               ")";
    }

    Result<Amount> nextAmount(Number heap, Number taken, Budget& /*budget*/) const override
    {
        const auto run = std::ranges::upper_bound(m_set, taken, {}, &Interval::high);
        return run == m_set.end() ? std::nullopt : ifFits(std::max(run->low, taken + 1), heap);
    }

    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override
    {
        if (m_set.size() == 1)
            return intervalValuation(*this, m_set.front());
        TRY_VALUE(table, tabulateFiniteSet(m_set, largest(numbers), budget));
        TRY_VALUE(seen, observedPeriod(table, budget));
        return std::make_shared<TableValuation>(*this, std::move(table), seen,
                                                Message(HeapPhrase::FiniteSetProof, m_set.back().high));
    }

    std::optional<Message> applyFormula(PartId part, Number heap, Grundy value) const override
    {
        if (m_set.size() > 1)
            return std::nullopt;
        const auto [low, high] = m_set.front();
        const std::string rest = toText(heap) + " mod " + toText(low + high);
        return Message(HeapPhrase::FormulaValue, part, heap, low > 1 ? "⌊(" + rest + ") / " + toText(low) + "⌋" : rest,
                       value);
    }

private:
    std::vector<Interval> m_set;
};

class NamedSetRule : public TakeRule {
public:
    explicit NamedSetRule(NumberSet set) : m_set(set) {}

    std::string name() const override { return "take(" + std::string(m_set.name) + ")"; }
    Result<Amount> nextAmount(Number heap, Number taken, Budget& /*budget*/) const override
    {
        return ifFits(m_set.after(taken), heap);
    }

    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override
    {
        std::vector<Number> members{m_set.after(0)};
        // Finding each member once is far quicker than asking for the next at every heap.
        const auto listValues = [&](const ValueTable& known, std::vector<std::uint32_t>& values) {
            const Number heap = std::ssize(known.values);
            if (members.back() <= heap)
                members.push_back(m_set.after(members.back()));
            values.resize(members.size() - 1);
            std::transform(members.begin(), members.end() - 1, values.begin(),
                           [&](Number amount) { return known.values[heap - amount]; });
            return Status();
        };
        TRY_VALUE(table, tabulateByMex(listValues, std::max(largest(numbers), leastObserved - 1), budget));
        TRY_VALUE(seen, observedPeriod(table, budget));
        return std::make_shared<TableValuation>(*this, std::move(table), seen);
    }

private:
    NumberSet m_set;
};

class ConditionRule : public TakeRule {
public:
    explicit ConditionRule(Expression condition) : m_condition(std::move(condition)) {}

    std::string name() const override { return "take(if " + m_condition.text() + ")"; }
    Message statement() const override { return HeapPhrase::TakeIfMoves; }

    Result<bool> allows(Number heap, Number amount) const override
    {
        return m_condition.evaluate(std::array{heap, amount}).map([](Number value) { return value != 0; });
    }

    Result<Amount> nextAmount(Number heap, Number taken, Budget& budget) const override
    {
        for (Number amount = taken + 1; amount <= heap; ++amount) {
            if (!budget.spend(m_condition.cost()))
                return budget.exhausted();
            TRY_VALUE(allowed, allows(heap, amount));
            if (allowed)
                return amount;
        }
        return std::nullopt;
    }

    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override
    {
        return valuesByMex(*this, largest(numbers), leastObserved - 1, budget);
    }

private:
    Expression m_condition;
};

Result<bool> TakeRule::allows(Number heap, Number amount) const
{
    Budget unlimited;
    return nextAmount(heap, amount - 1, unlimited).map([&](Amount next) { return next == amount; });
}

Status TakeRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    const Number heap = part.front();
    for (Number taken = 0;;) {
        if (!budget.spend())
            return budget.exhausted();
        TRY_VALUE(amount, nextAmount(heap, taken, budget));
        if (!amount || visit(std::array{heap - *amount}) == Flow::Stop)
            return {};
        taken = *amount;
    }
}

Status TakeRule::check(StateView from, StateView to) const
{
    if (to.size() != 1 || to.front() < 0 || to.front() >= from.front())
        return badInput({HeapPhrase::MustTakeSome, from.front()});
    const Number amount = from.front() - to.front();
    TRY_VALUE(allowed, allows(from.front(), amount));
    if (!allowed)
        return badInput({HeapPhrase::NotAllowed, name(), amount, from.front()});
    return {};
}

} // namespace

RulePtr nimRule()
{
    return std::make_shared<NimRule>();
}
RulePtr takeRule(std::vector<Interval> amounts)
{
    return std::make_shared<FiniteSetRule>(std::move(amounts));
}
RulePtr takeRule(Expression condition)
{
    return std::make_shared<ConditionRule>(std::move(condition));
}

RulePtr takeRule(std::string_view setName)
{
    const auto set = std::ranges::find(numberSets(), setName, &NumberSet::name);
    return set == numberSets().end() ? nullptr : std::make_shared<NamedSetRule>(*set);
}

std::vector<std::string_view> takeSetNames()
{
    std::vector<std::string_view> names;
    for (const NumberSet& set : numberSets())
        names.push_back(set.name);
    return names;
}

} // namespace nimbridge
