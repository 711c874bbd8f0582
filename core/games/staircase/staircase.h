#pragma once

#include "core/games/staircase/game.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// Staircase Nim. The numbers are the stones on each step, from step 1 up. A move brings some stones of one step
/// to the step below, and those from step 1 leave the game. The value is the xor of the odd steps.
class StaircaseRule : public Rule {
public:
    /// A move, as how many stones come off which step. Steps are counted from 0 here.
    struct Descent {
        std::size_t step;
        Number stones;
    };

    static State after(StateView steps, Descent descent);
    /// The move that turns one staircase into the other, if one does.
    static std::optional<Descent> descentBetween(StateView from, StateView to);

    /// The stones on each step of the staircase that these numbers stand for, and back.
    virtual State stepsOf(StateView numbers) const { return {numbers.begin(), numbers.end()}; }
    virtual State numbersOf(StateView steps) const { return {steps.begin(), steps.end()}; }
    /// The order of the options that moves off two different steps make.
    virtual bool listsFirst(std::size_t step, std::size_t other) const
    {
        return other != 0 && (step == 0 || step > other);
    }
    virtual Message rulesInWords() const { return StairPhrase::Rules; }
    virtual Message preamble() const { return StairPhrase::Preamble; }

    std::string keyword() const override { return "stairs"; }
    Message statement() const override { return StairPhrase::StairMoves; }
    Grouping grouping() const override { return Grouping::Whole; }
    std::string print(StateView numbers) const override;
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    std::optional<GameSize> leastSize(StateView part) const override;
    std::optional<State> mirror(StateView before, StateView now) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;
};

/// Coins on cells numbered from 1 slide left without jumping. The numbers are their cells, ascending. The gaps to
/// the left of the coins, counted from the rightmost coin, are the steps of a staircase.
class CoinRule : public StaircaseRule {
public:
    State stepsOf(StateView numbers) const override;
    State numbersOf(StateView steps) const override;
    Number numberToAppend(StateView numbers) const override { return numbers.back() + 2; }
    bool listsFirst(std::size_t step, std::size_t other) const override { return step > other; }
    Message rulesInWords() const override { return StairPhrase::CoinRules; }
    Message preamble() const override { return StairPhrase::CoinPreamble; }
    std::string keyword() const override { return "coins"; }
    Message statement() const override { return StairPhrase::CoinMoves; }
    std::string print(StateView numbers) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
};

} // namespace nimbridge
