#include "core/base/limits.h"
#include "core/expression/expression.h"
#include "core/games/heaps/heap_rule.h"
#include "core/games/heaps/valuations.h"
#include "core/tables/octal.h"
#include "core/tables/value_table.h"

#include <array>

namespace nimbridge {
namespace {

/// In how many ways a number is a sum of numbers of at least `least`. A large one gets a smaller one's count.
double partitionsOf(Number total, Number least)
{
    constexpr Number largest = 1000;
    std::vector<double> ways(std::min(total, largest) + 1);
    ways[0] = 1;
    for (Number size = least; size < std::ssize(ways); ++size) {
        for (Number sum = size; sum < std::ssize(ways); ++sum)
            ways[sum] += ways[sum - size];
    }
    return std::max(ways.back(), 1.0);
}

/// A rule that is told by which outcomes it allows.
class SplitRule : public HeapRule {
public:
    bool splits() const override { return true; }

    Status check(StateView from, StateView to) const final
    {
        const bool isSmaller =
            !to.empty() && to.size() <= 2 && to.front() >= 0 && to.front() <= to.back() && to.back() < from.front();
        TRY_VALUE(allowed, isSmaller ? allows(from.front(), to) : false);
        if (!allowed)
            return badInput({HeapPhrase::CannotBecome, name(), from.front(), brief(to, " + ")});
        return {};
    }

protected:
    /// `to` is one or two smaller heaps, in order.
    virtual Result<bool> allows(Number heap, StateView to) const = 0;
};

/// With a period, a huge heap's splits are visited without trying them all.
class OctalValuation : public TableValuation {
public:
    OctalValuation(const HeapRule& rule, const OctalCode& code, ValueTable table, std::optional<Period> seen)
        : TableValuation(rule, std::move(table), seen, HeapPhrase::OctalProof), m_code(code)
    {}

    Status forEachOptionWith(StateView part, Grundy value, Budget& budget, const OptionVisitor& visit) const override
    {
        const Number heap = part.front();
        State singles;
        for (Number taken = 1; taken <= std::min(heap, m_code.lastPlace()); ++taken) {
            if (m_code.mayLeaveOne(taken, heap - taken) && valueOf(heap - taken) == value)
                singles.push_back(heap - taken);
        }
        const auto visitSinglesUpTo = [&](Number most) {
            for (; !singles.empty() && singles.back() <= most; singles.pop_back()) {
                if (visit(std::array{singles.back()}) == Flow::Stop)
                    return Flow::Stop;
            }
            return Flow::Continue;
        };

        // Once both heaps are in the periodic part, a whole period without a match means that there are no more.
        const Period period = table().period.value_or(Period{heap, 1});
        Number lastMatch = period.start;
        for (Number smaller = 1; smaller <= heap / 2 && smaller <= lastMatch + period.length; ++smaller) {
            if (!budget.spend(m_code.digits.size()))
                return budget.exhausted();
            for (Number taken = m_code.lastPlace(); taken >= 0; --taken) {
                const Number larger = heap - taken - smaller;
                if (!m_code.mayLeaveTwo(taken) || smaller > m_code.largestSmallerPart(heap - taken) ||
                    (valueOf(smaller) ^ valueOf(larger)) != value)
                    continue;
                lastMatch = std::max(lastMatch, smaller);
                if (visitSinglesUpTo(smaller) == Flow::Stop || visit(std::array{smaller, larger}) == Flow::Stop)
                    return {};
            }
        }
        visitSinglesUpTo(heap);
        return {};
    }

private:
    const OctalCode& m_code;
};

class OctalRule : public SplitRule {
public:
    /// With no name it prints as its code.
    explicit OctalRule(OctalCode code, std::string name = {}, HeapPhrase statement = HeapPhrase::OctalMoves)
        : m_code(std::move(code)), m_name(std::move(name)), m_statement(statement)
    {
        const std::string digits = join(m_code.digits, "");
        if (m_name.empty())
            m_name = "octal(" + digits.substr(0, 1) + "." + (digits.size() > 1 ? digits.substr(1) : "0") + ")";
    }

    std::string name() const override { return m_name; }
    Message statement() const override { return m_statement; }
    bool splits() const override
    {
        return std::ranges::any_of(m_code.digits, [](int digit) { return digit >= 4; });
    }

    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override
    {
        for (Number taken = 0; taken <= std::min(part.front(), m_code.lastPlace()); ++taken) {
            const Number rest = part.front() - taken;
            if (m_code.mayLeaveOne(taken, rest) && visit(std::array{rest}) == Flow::Stop)
                return {};
            for (Number smaller = 1; m_code.mayLeaveTwo(taken) && smaller <= m_code.largestSmallerPart(rest);
                 ++smaller) {
                if (!budget.spend())
                    return budget.exhausted();
                if (visit(std::array{smaller, rest - smaller}) == Flow::Stop)
                    return {};
            }
        }
        return {};
    }

    // Splitting off the smallest heap each time leaves any heaps that add up, with what each split takes.
    std::optional<GameSize> leastSize(StateView part) const override
    {
        const Number taken =
            std::ranges::find_if(m_code.digits, [](int digit) { return digit >= 4; }) - m_code.digits.begin();
        if (!splits() || part.front() < 2)
            return std::nullopt;
        const double positions = partitionsOf(part.front() + (m_code.partsDiffer ? -1 : taken), taken + 1);
        return GameSize{positions, positions - 1};
    }

    std::optional<MisereExceptions> misereExceptions() const override
    {
        const bool isKayles = std::ranges::equal(m_code.digits, std::array{0, 7, 7});
        return isKayles ? std::optional(kaylesExceptions(*this)) : std::nullopt;
    }

    bool subtracts() const override
    {
        return std::ranges::all_of(m_code.digits, [](int digit) { return digit == 0 || digit == 3; });
    }

    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override
    {
        TRY_VALUE(table, tabulateOctal(m_code, largest(numbers), budget));
        TRY_VALUE(seen, observedPeriod(table, budget));
        return std::make_shared<OctalValuation>(*this, m_code, std::move(table), seen);
    }

protected:
    Result<bool> allows(Number heap, StateView to) const override
    {
        if (to.size() == 1)
            return m_code.mayLeaveOne(heap - to[0], to[0]);
        return m_code.mayLeaveTwo(heap - to[0] - to[1]) && to[0] > 0 &&
               to[0] <= m_code.largestSmallerPart(to[0] + to[1]);
    }

private:
    OctalCode m_code;
    std::string m_name;
    HeapPhrase m_statement;
};

/// Take any number of stones, or split the heap in two.
class LaskerRule : public SplitRule {
public:
    std::string name() const override { return "lasker"; }
    Message statement() const override { return HeapPhrase::LaskerMoves; }

    std::optional<GameSize> leastSize(StateView part) const override
    {
        const double positions = partitionsOf(part.front(), 1);
        return GameSize{positions, positions * static_cast<double>(part.front())};
    }

    std::optional<Message> applyFormula(PartId part, Number heap, Grundy value) const override
    {
        return Message(HeapPhrase::TableValue, part, heap, value);
    }

    Result<ValuationPtr> evaluate(StateView /*numbers*/, Budget& /*budget*/) const override
    {
        return laskerValuation(*this);
    }

    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override
    {
        const Number heap = part.front();
        for (Number amount = 1; amount <= heap; ++amount) {
            if (!budget.spend())
                return budget.exhausted();
            if (visit(std::array{heap - amount}) == Flow::Stop ||
                (amount <= heap / 2 && visit(std::array{amount, heap - amount}) == Flow::Stop))
                break;
        }
        return {};
    }

protected:
    Result<bool> allows(Number heap, StateView to) const override { return to.size() == 1 || to[0] + to[1] == heap; }
};

/// Replace a heap of n by heaps a and b, 0 ≤ a ≤ b < n, where the condition holds.
class ConditionSplitRule : public SplitRule {
public:
    explicit ConditionSplitRule(Expression condition) : m_condition(std::move(condition)) {}

    std::string name() const override { return "split(if " + m_condition.text() + ")"; }
    Message statement() const override { return HeapPhrase::SplitMoves; }

    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override
    {
        return valuesByMex(*this, largest(numbers), leastChartedHeap, budget);
    }

    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override
    {
        for (Number larger = part.front() - 1; larger >= 0; --larger) {
            for (Number smaller = 0; smaller <= larger; ++smaller) {
                if (!budget.spend(m_condition.cost()))
                    return budget.exhausted();
                const std::array option{smaller, larger};
                TRY_VALUE(allowed, allows(part.front(), option));
                if (allowed && visit(option) == Flow::Stop)
                    return {};
            }
        }
        return {};
    }

protected:
    Result<bool> allows(Number heap, StateView to) const override
    {
        if (to.size() != 2)
            return false;
        return m_condition.evaluate(std::array{heap, to[0], to[1]}).map([](Number value) { return value != 0; });
    }

private:
    Expression m_condition;
};

} // namespace

Result<Term> parseSplit(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    if (!scanner.takeWord("if"))
        return scanner.fail(HeapPhrase::NeedsCondition);
    TRY_VALUE(condition, Expression::parse(scanner, {"n", "a", "b"}, notices));
    RETURN_IF_FAILED(scanner.expect(')'));
    return readTerm(std::make_shared<ConditionSplitRule>(std::move(condition)), NotationPhrase::NeedsHeap, scanner,
                    notices);
}

Result<Term> parseOctal(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    OctalCode code{{0}};
    const bool hasWhole = scanner.peek() == '0' || scanner.peek() == '4';
    if (hasWhole) {
        code.digits.front() = scanner.peek() == '4' ? 4 : 0;
        scanner.advance();
    }
    const bool hasPoint = scanner.take('.');
    for (; hasPoint && scanner.peek() >= '0' && scanner.peek() <= '7'; scanner.advance()) {
        if (code.digits.size() > limits::parts)
            return ruleTooLong(scanner);
        code.digits.push_back(static_cast<std::uint8_t>(scanner.peek() - '0'));
    }
    if (isDigit(scanner.peek()) || (!hasWhole && code.digits.size() == 1))
        return scanner.fail(HeapPhrase::BadOctalCode);
    while (code.digits.size() > 1 && code.digits.back() == 0)
        code.digits.pop_back();
    RETURN_IF_FAILED(scanner.expect(')'));
    return readTerm(std::make_shared<OctalRule>(std::move(code)), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseKayles(Scanner& scanner, Notices& notices)
{
    const auto rule = std::make_shared<OctalRule>(OctalCode{{0, 7, 7}}, "kayles", HeapPhrase::KaylesMoves);
    return readTerm(rule, NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseDawson(Scanner& scanner, Notices& notices)
{
    const auto rule = std::make_shared<OctalRule>(OctalCode{{0, 1, 3, 7}}, "dawson", HeapPhrase::DawsonMoves);
    return readTerm(rule, NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseGrundy(Scanner& scanner, Notices& notices)
{
    const auto rule =
        std::make_shared<OctalRule>(OctalCode{.digits = {4}, .partsDiffer = true}, "grundy", HeapPhrase::GrundyMoves);
    return readTerm(rule, NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseLasker(Scanner& scanner, Notices& notices)
{
    return readTerm(std::make_shared<LaskerRule>(), NotationPhrase::NeedsHeap, scanner, notices);
}

} // namespace nimbridge
