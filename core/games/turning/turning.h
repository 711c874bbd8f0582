#pragma once

#include "core/games/turning/game.h"
#include "core/impartial/valuation.h"

namespace nimbridge {

/// The heads once these coins have been turned. All three lists ascend, so it also gives the coins between two rows.
State turned(StateView heads, StateView coins);

/// A row of coins, of which a move turns some, the rightmost from heads to tails. The numbers are the heads, ascending.
class TurningRule : public Rule {
public:
    /// A longer run leaves more heads than are written out.
    static constexpr Number longestRun = 100'000;

    /// With no most, a move turns any run of neighbours.
    explicit TurningRule(std::optional<Number> mostCoins) : m_mostCoins(mostCoins) {}

    std::optional<Number> mostCoins() const { return m_mostCoins; }
    /// The option that turns every coin from one cell to the other.
    static Result<State> afterRun(StateView heads, Number first, Number last);

    std::string keyword() const override { return m_mostCoins ? "turtles" : "ruler"; }
    Message statement() const override { return m_mostCoins ? TurningPhrase::TurtlesMoves : TurningPhrase::RulerMoves; }
    Message ruleOfPlay() const override
    {
        return m_mostCoins ? Message(TurningPhrase::TurtlesRules, *m_mostCoins) : TurningPhrase::RulerRules;
    }
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override
    {
        return name() + (numbers.empty() ? " ()" : " " + join(numbers, " "));
    }
    std::optional<std::string> family(StateView /*numbers*/) const override { return name() + " n"; }
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;

private:
    std::string name() const { return m_mostCoins ? "turtles(" + toText(*m_mostCoins) + ")" : "ruler"; }

    std::optional<Number> m_mostCoins;
};

/// Visits each ascending set of this many cells from 1 to `last`, until told to stop.
Result<Flow> forEachChoice(Number count, Number last, Budget& budget, const OptionVisitor& visit);

/// A row's value is the xor of those of its heads.
class TurningValuation : public Valuation {
public:
    /// The table has the values from cell 1 on, where no formula gives them.
    TurningValuation(const TurningRule& rule, std::vector<Grundy> table)
        : Valuation(rule), m_mostCoins(rule.mostCoins()), m_table(std::move(table))
    {}

    Grundy valueOf(Number head) const;
    /// Visits the options whose rightmost coin is this head, and whose other coins have this xor.
    Result<Flow> forEachTurn(StateView heads, Number head, Grundy others, Budget& budget,
                             const OptionVisitor& visit) const;

    bool covers(StateView numbers) const override
    {
        return m_mostCoins.value_or(0) <= 3 || numbers.empty() || numbers.back() <= std::ssize(m_table);
    }
    std::size_t tableSize() const override { return m_table.size(); }
    std::optional<Grundy> value(StateView part) const override;
    Number length(StateView part) const override { return part.empty() ? 0 : part.back() + std::ssize(part); }
    Status forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const override;

private:
    Result<Flow> forEachSet(Number last, Grundy total, Budget& budget, const OptionVisitor& visit) const;
    Status forEachUnsorted(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const;

    std::optional<Number> m_mostCoins;
    std::vector<Grundy> m_table;
};

} // namespace nimbridge
