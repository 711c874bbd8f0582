#include "core/base/checked.h"
#include "core/base/limits.h"
#include "core/expression/expression.h"
#include "core/games/heaps/heap_rule.h"
#include "core/games/heaps/valuations.h"
#include "core/tables/value_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string_view>
#include <utility>

namespace nimbridge {
namespace {

Number squareAfter(Number n)
{
    auto root = std::max<Number>(static_cast<Number>(std::sqrt(static_cast<double>(n))) - 1, 1);
    while (root * root <= n)
        ++root;
    return root * root;
}

Number powerAfter(Number n)
{
    return Number{1} << std::bit_width(static_cast<std::uint64_t>(n));
}

Number fibonacciAfter(Number n)
{
    Number before = 1;
    Number member = 1;
    while (member <= n)
        member += std::exchange(before, member);
    return member;
}

/// a × b mod m for m below 2^62, by doubling where the product would not fit.
Number multiplyMod(Number a, Number b, Number m)
{
    if (const Checked product = checkedProduct(a, b))
        return *product % m;
    Number product = 0;
    for (; b > 0; b /= 2, a = 2 * a % m) {
        if (b % 2 == 1)
            product = (product + a) % m;
    }
    return product;
}

bool passesMillerRabin(Number n, Number base)
{
    const int twos = std::countr_zero(static_cast<std::uint64_t>(n - 1));
    Number power = 1;
    for (Number exponent = (n - 1) >> twos; exponent > 0; exponent /= 2, base = multiplyMod(base, base, n)) {
        if (exponent % 2 == 1)
            power = multiplyMod(power, base, n);
    }
    if (power == 1)
        return true;
    for (int i = 0; i < twos; ++i, power = multiplyMod(power, power, n)) {
        if (power == n - 1)
            return true;
    }
    return false;
}

bool isPrime(Number n)
{
    // No composite number of 64 bits passes the test to all of these bases.
    constexpr std::array<Number, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (const Number base : bases) {
        if (n % base == 0)
            return n == base;
    }
    return n > 1 && std::ranges::all_of(bases, [n](Number base) { return passesMillerRabin(n, base); });
}

Number primeAfter(Number n)
{
    do
        ++n;
    while (!isPrime(n));
    return n;
}

/// An endless set of positive numbers.
struct NumberSet {
    std::string_view name;
    /// The least member over a number from 0 to 10^18.
    Number (*after)(Number);
};

/// The sets that `take(…)` knows by name.
constexpr auto numberSets = std::to_array<NumberSet>({
    {"squares", squareAfter},
    {"primes", primeAfter},
    {"fibonacci", fibonacciAfter},
    {"powers", powerAfter},
});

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

    virtual Result<bool> allows(Number heap, Number amount) const
    {
        Budget unlimited;
        return nextAmount(heap, amount - 1, unlimited).map([&](Amount next) { return next == amount; });
    }

    Message statement() const override { return HeapPhrase::TakeMoves; }
    Message ruleOfPlay() const override
    {
        const std::string whole = name();
        if (!statement().is(HeapPhrase::TakeMoves))
            return statement();
        const std::size_t start = whole.find('(') + 1;
        return {HeapPhrase::TakeThese, whole.substr(start, whole.size() - start - 1)};
    }
    bool subtracts() const override { return true; }

    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const final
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

    Status check(StateView from, StateView to) const final
    {
        if (to.size() != 1 || to.front() < 0 || to.front() >= from.front())
            return badInput({HeapPhrase::MustTakeSome, from.front()});
        const Number amount = from.front() - to.front();
        TRY_VALUE(allowed, allows(from.front(), amount));
        if (!allowed)
            return badInput({HeapPhrase::NotAllowed, name(), amount, from.front()});
        return {};
    }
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

/// Take an amount from one of some intervals, which may overlap. There is at least one, and all start from 1 or more.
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

/// Take a member of an endless set, such as `squares`.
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

/// No power of two is a multiple of 3, so these moves are worth no more than taking 1 or 2.
class PowersRule : public NamedSetRule {
public:
    using NamedSetRule::NamedSetRule;

    Result<ValuationPtr> evaluate(StateView /*numbers*/, Budget& /*budget*/) const override
    {
        return std::make_shared<TableValuation>(*this, ValueTable{{0, 1, 2}, Period{0, 3}}, Period{0, 3},
                                                HeapPhrase::PowersRule);
    }

    std::optional<Message> applyFormula(PartId part, Number heap, Grundy value) const override
    {
        return Message(HeapPhrase::FormulaValue, part, heap, toText(heap) + " mod 3", value);
    }
};

/// Take k from a heap of n where the condition holds.
class ConditionRule : public TakeRule {
public:
    explicit ConditionRule(Expression condition) : m_condition(std::move(condition)) {}

    std::string name() const override { return "take(if " + m_condition.text() + ")"; }
    Message statement() const override { return HeapPhrase::TakeIfMoves; }
    bool subtracts() const override { return false; }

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

Result<Interval> readAmounts(Scanner& scanner)
{
    const std::size_t start = scanner.offset();
    TRY_VALUE(low, scanner.number(limits::stones));
    if (low == 0)
        return scanner.failAt(start, HeapPhrase::ZeroAmount);
    scanner.skipSpace();
    if (!scanner.take(U"...") && !scanner.take(U"..") && !scanner.take(U'…'))
        return Interval{low, low};
    scanner.skipSpace();
    TRY_VALUE(high, scanner.number(limits::stones));
    if (high < low)
        return scanner.failAt(start, {HeapPhrase::BackwardRange, low, high});
    return Interval{low, high};
}

Result<RulePtr> readTakeRule(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    if (scanner.takeWord("if")) {
        TRY_VALUE(condition, Expression::parse(scanner, {"n", "k"}, notices));
        return std::make_shared<ConditionRule>(std::move(condition));
    }
    if (isLetter(scanner.peek())) {
        const Scanner start = scanner;
        const auto set = std::ranges::find(numberSets, scanner.word(), &NumberSet::name);
        if (set != numberSets.end())
            return set->after == powerAfter ? std::make_shared<PowersRule>(*set) : std::make_shared<NamedSetRule>(*set);
        return start.fail({HeapPhrase::UnknownSet, start.upcoming(),
                           join(numberSets, ", ", [](NumberSet known) { return std::string(known.name); })});
    }
    std::vector<Interval> amounts;
    do {
        if (amounts.size() == limits::parts)
            return ruleTooLong(scanner);
        TRY_VALUE(interval, readAmounts(scanner));
        amounts.push_back(interval);
        skipSeparators(scanner);
    } while (isDigit(scanner.peek()));
    return std::make_shared<FiniteSetRule>(std::move(amounts));
}

} // namespace

Result<Term> parseNim(Scanner& scanner, Notices& notices)
{
    return readTerm(std::make_shared<NimRule>(), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseTake(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    TRY_VALUE(rule, readTakeRule(scanner, notices));
    RETURN_IF_FAILED(scanner.expect(')'));
    return readTerm(std::move(rule), NotationPhrase::NeedsHeap, scanner, notices);
}

} // namespace nimbridge
