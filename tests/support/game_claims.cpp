#include "core/games/chomp/game.h"
#include "core/games/cram/cram.h"
#include "core/games/fibonacci/game.h"
#include "core/games/hackenbush/game.h"
#include "core/games/own/own_rule.h"
#include "core/games/turning/turning.h"
#include "tests/support/claims.h"
#include "tests/support/helpers.h"

#include <bit>
#include <iterator>
#include <set>
#include <sstream>
#include <utility>

namespace nimbridge::test {
namespace {

using Node = Truth::Node;

Number largestFibonacciIn(Number stones)
{
    Number term = 1;
    for (Number next = 2; next <= stones; next += std::exchange(term, next)) {
    }
    return term;
}

State termsOf(Number stones)
{
    State terms;
    for (; stones > 0; stones -= terms.back())
        terms.push_back(largestFibonacciIn(stones));
    return terms;
}

/// The term that these speak of is the first.
class GameChecker : Claim {
public:
    explicit GameChecker(const Claim& claim) : Claim(claim) {}

    std::optional<bool> ofTypedRules() const
    {
        if (!is(OwnPhrase::Options, OwnPhrase::NoOptions))
            return std::nullopt;
        return optionValuesOf(numbersIn(0)) == (is(OwnPhrase::NoOptions) ? "" : text(1));
    }

    std::optional<bool> ofFibonacci() const
    {
        using enum FibonacciPhrase;
        if (is(Group))
            return number(1) == largestFibonacciIn(number(0));
        if (is(FibonacciPhrase::Sum, OneGroup))
            return termsOf(m_term.numbers[0]) == numbersIn(is(OneGroup) ? 0 : 1);
        if (is(Theorem))
            return truth.always([](const Node& node) {
                const State& heap = node.position->sum()->terms().front().numbers;
                return (node.outcome == Outcome::Loss) == (heap[0] == 0 || termsOf(heap[0]).back() > heap[1]);
            });
        if (is(InReach, OutOfReach))
            return number(0) == termsOf(m_term.numbers[0]).back() && wins() == is(InReach);
        if (is(TakeSmallest, MustBreak))
            return leavesLoss() == is(TakeSmallest) &&
                   termsOf(m_term.numbers[0] - number(0)).back() == number(is(MustBreak) ? 1 : 2);
        if (is(TakeAll))
            return number(0) == m_term.numbers[0] && number(0) <= m_term.numbers[1];
        return is(TableValue) ? std::optional(valueOf(m_term.numbers) == number(0)) : std::nullopt;
    }

    std::optional<bool> ofCoins() const
    {
        using enum TurningPhrase;
        const auto everyHead = [this](const std::function<bool(Number, Number)>& fits) {
            for (Number cell = 1; cell <= m_term.numbers.back(); ++cell) {
                if (!fits(cell, valueOf({cell})))
                    return false;
            }
            return true;
        };
        if (is(Theorem))
            return truthOfPart(m_term.rule, m_term.numbers).always([this](const Node& node) {
                Number total = 0;
                for (const Number head : node.position->sum()->terms().front().numbers)
                    total ^= valueOf({head});
                return node.value == total;
            });
        if (is(LoneOne, LoneNim))
            return everyHead([this](Number cell, Number value) { return value == (is(LoneOne) ? 1 : cell); });
        if (is(LoneOdious))
            return everyHead([](Number cell, Number value) {
                return value / 2 == cell - 1 && std::popcount(static_cast<unsigned>(value)) % 2 == 1;
            });
        if (is(LoneRuler))
            return everyHead([](Number cell, Number value) { return cell % value == 0 && cell / value % 2 == 1; });
        if (is(LoneTable))
            return static_cast<const TurningRule&>(*m_term.rule).mostCoins() == number(0) + 1;
        return is(HeadValue) ? std::optional(valueOf({number(0)}) == number(1)) : std::nullopt;
    }

    std::optional<bool> ofPictures() const
    {
        using enum HackenbushPhrase;
        // Each reduction's picture is searched in more_games_test.
        if (is(CycleFound, Fused, LoopsFound, Opened, BranchesFound, Principles))
            return m_term.rule->keyword() == "hackenbush";
        if (is(Joined, Stalks)) {
            const State lengths = numbersIn(0);
            return std::accumulate(lengths.begin(), lengths.end(), Number{0}, std::bit_xor()) == number(1) &&
                   (is(Joined) || valueOf(m_term.numbers) == number(1));
        }
        if (is(OneStalk, ValueIs))
            return valueOf(m_term.numbers) == number(0);
        if (is(ChompPhrase::StealCorner, ChompPhrase::StealReply))
            return wins();
        if (is(ChompPhrase::Stolen))
            return wins() && step.demonstration.size() == 1;
        if (!is(ChompPhrase::FoundBite))
            return std::nullopt;
        State rows = m_term.numbers;
        for (Number row = number(0) - 1; row < std::ssize(rows); ++row)
            rows[row] = number(1) - 1;
        return valueOf(rows) == 0;
    }

    std::optional<bool> ofCram() const
    {
        using enum CramPhrase;
        if (is(Symmetric, MakeSymmetric, SomeMove, Image))
            return leavesLoss() != is(SomeMove);
        if (is(MirrorLoses, MirrorWins, MirrorTheorem))
            return !m_sum.isMisere() && (is(MirrorTheorem) || wins() == is(MirrorWins));
        if (!is(RegionsAdd, RegionOptions))
            return std::nullopt;
        Number total = 0;
        for (const State& region : static_cast<const CramRule&>(*m_term.rule).field().regionsOf(m_term.numbers)) {
            if (is(RegionOptions) && region.front() == number(0))
                return optionValuesOf(region) == text(1);
            total ^= valueOf(region);
        }
        return is(RegionsAdd) && total == valueOf(m_term.numbers);
    }

private:
    bool is(auto... phrases) const { return (sentence.is(phrases) || ...); }
    const std::string& text(std::size_t index) const { return sentence.arguments().at(index); }
    Number number(std::size_t index) const { return std::stoll(text(index)); }
    bool wins() const { return truth.start().outcome == Outcome::Win; }
    bool leavesLoss() const { return truth.after(step.demonstration).outcome == Outcome::Loss; }
    Number valueOf(const State& part) const { return truthOfPart(m_term.rule, part).start().value.value(); }

    State numbersIn(std::size_t index) const
    {
        std::string digits = text(index);
        std::ranges::replace_if(digits, [](char sign) { return sign < '0' || sign > '9'; }, ' ');
        std::istringstream stream(digits);
        return {std::istream_iterator<Number>(stream), {}};
    }

    std::string optionValuesOf(const State& part) const
    {
        std::set<Number> values;
        for (const Node* option : truthOfPart(m_term.rule, part).start().options)
            values.insert(*option->value);
        return brief(values);
    }

    const Sum& m_sum = *analysis.position().sum();
    const Term& m_term = m_sum.terms().front();
};

} // namespace

std::optional<bool> holdsOfOneGame(const Claim& claim)
{
    const GameChecker checker(claim);
    for (const auto group : {&GameChecker::ofTypedRules, &GameChecker::ofFibonacci, &GameChecker::ofCoins,
                             &GameChecker::ofPictures, &GameChecker::ofCram}) {
        if (const auto verdict = (checker.*group)())
            return verdict;
    }
    return std::nullopt;
}

} // namespace nimbridge::test
