#include "core/games/fibonacci/fibonacci.h"

#include "core/base/limits.h"
#include "core/impartial/valuation.h"

#include <ranges>

namespace nimbridge {
namespace {

/// For each number of stones, the least `most` at which the value passes 0, 1, 2 and so on. It never falls as more may
/// be taken, since the options only grow.
using Rises = std::vector<std::vector<std::int32_t>>;

Grundy lookUp(const Rises& rises, Number stones, Number most)
{
    const auto& row = rises[stones];
    return Grundy{most >= stones ? std::ssize(row) : std::ranges::upper_bound(row, most) - row.begin()};
}

class FibonacciValuation : public Valuation {
public:
    FibonacciValuation(const Rule& rule, Rises rises) : Valuation(rule), m_rises(std::move(rises)) {}

    bool covers(StateView numbers) const override { return numbers[0] < std::ssize(m_rises); }
    std::size_t tableSize() const override { return m_rises.size(); }
    Number length(StateView part) const override { return part[0]; }
    std::optional<bool> isLoss(StateView part) const override
    {
        return part[0] == 0 || part[1] < zeckendorfTerms(part[0]).back();
    }

    std::optional<Grundy> value(StateView part) const override
    {
        return covers(part) ? std::optional(lookUp(m_rises, part[0], part[1])) : std::nullopt;
    }

    Status forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const override
    {
        if (wanted != Grundy{0})
            return Valuation::forEachOptionWith(part, wanted, budget, visit);
        Number take = part[0];
        Number next = std::numeric_limits<Number>::max();
        for (const Number term : zeckendorfTerms(part[0])) {
            if (take <= part[1] && 2 * take < next && visit(afterTaking(part, take)) == Flow::Stop)
                break;
            take -= term;
            next = term;
        }
        return {};
    }

private:
    Rises m_rises;
};

} // namespace

State zeckendorfTerms(Number n)
{
    State fibonacci{1, 2};
    while (fibonacci.back() < n)
        fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
    State terms;
    for (const Number term : std::views::reverse(fibonacci)) {
        if (term <= n) {
            terms.push_back(term);
            n -= term;
        }
    }
    return terms;
}

State afterTaking(StateView heap, Number take)
{
    return {heap[0] - take, std::min(2 * take, limits::stones)};
}

Status FibonacciRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    for (Number take = 1; take <= std::min(part[0], part[1]); ++take) {
        if (!budget.spend())
            return budget.exhausted();
        if (visit(afterTaking(part, take)) == Flow::Stop)
            break;
    }
    return {};
}

Status FibonacciRule::check(StateView from, StateView to) const
{
    const Number most = std::min(from[0], from[1]);
    const bool isTake = to.size() == 2 && to[0] < from[0] && to[0] >= from[0] - most &&
                        std::ranges::equal(to, afterTaking(from, from[0] - to[0]));
    return isTake ? Status() : badInput({FibonacciPhrase::NotATake, most});
}

Message FibonacciRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    return {FibonacciPhrase::Take, from[0] - to[0], to[0]};
}

Result<ValuationPtr> FibonacciRule::evaluate(StateView numbers, Budget& budget) const
{
    // The table takes quadratic time. Past this the theorem alone answers.
    constexpr Number mostStones = 10'000;
    Rises rises;
    std::vector<bool> isTaken;
    for (Number stones = 0; stones <= numbers[0] && numbers[0] <= mostStones; ++stones) {
        if (!budget.spend(stones))
            return budget.exhausted();
        std::vector<std::int32_t> row;
        isTaken.assign(stones + 1, false);
        for (std::int32_t take = 1; take <= stones; ++take) {
            isTaken[toNumber(lookUp(rises, stones - take, Number{2} * take))] = true;
            while (isTaken[row.size()])
                row.push_back(take);
        }
        rises.push_back(std::move(row));
    }
    return std::make_shared<FibonacciValuation>(*this, std::move(rises));
}

} // namespace nimbridge
