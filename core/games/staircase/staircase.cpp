#include "core/games/staircase/staircase.h"

#include "core/impartial/narrator.h"

#include <numeric>

namespace nimbridge {
namespace {

/// Step 1 has index 0.
bool isOddStep(std::size_t index)
{
    return index % 2 == 0;
}

Grundy valueOfSteps(StateView steps)
{
    Grundy total{};
    for (std::size_t step = 0; step < steps.size(); step += 2)
        total = total ^ Grundy { steps[step] };
    return total;
}

class StaircaseValuation : public Valuation {
public:
    explicit StaircaseValuation(const StaircaseRule& rule) : Valuation(rule), m_rule(rule) {}

    std::optional<Grundy> value(StateView part) const override { return valueOfSteps(m_rule.stepsOf(part)); }

    // Every move changes exactly one odd step: the one it leaves, or the one it lands on. So each step offers at
    // most one option of a given value, and moves off even steps can win too.
    Status forEachOptionWith(StateView part, Grundy wanted, Budget& budget, const OptionVisitor& visit) const override
    {
        const State steps = m_rule.stepsOf(part);
        const Number difference = toNumber(valueOfSteps(steps) ^ wanted);
        std::vector<StaircaseRule::Descent> descents;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const Number odd = steps[isOddStep(step) ? step : step - 1];
            const Number stones = isOddStep(step) ? odd - (odd ^ difference) : (odd ^ difference) - odd;
            if (stones > 0 && stones <= steps[step])
                descents.push_back({step, stones});
        }
        std::ranges::sort(descents, [this](auto a, auto b) { return m_rule.listsFirst(a.step, b.step); });
        for (const auto descent : descents) {
            if (!budget.spend(steps.size()))
                return budget.exhausted();
            if (visit(m_rule.numbersOf(StaircaseRule::after(steps, descent))) == Flow::Stop)
                break;
        }
        return {};
    }

    // The stones left, since weighting them by their steps could overflow.
    Number length(StateView part) const override
    {
        const State steps = m_rule.stepsOf(part);
        return std::accumulate(steps.begin(), steps.end(), Number{0});
    }

private:
    const StaircaseRule& m_rule;
};

class StaircaseNarrator : public Narrator {
public:
    StaircaseNarrator(const StaircaseRule& rule, const Valuation& valuation) : Narrator(valuation), m_rule(rule) {}

    std::vector<Addend> addends(PartId /*id*/, StateView part) const override
    {
        const State steps = m_rule.stepsOf(part);
        std::vector<Addend> rows;
        for (std::size_t step = 0; step < steps.size(); step += 2)
            rows.push_back({step, {StairPhrase::StepLabel, step + 1}, Grundy{steps[step]}});
        return rows;
    }

    Result<State> lower(StateView part, std::size_t item, Grundy wanted, Budget& /*budget*/) const override
    {
        const State steps = m_rule.stepsOf(part);
        return m_rule.numbersOf(StaircaseRule::after(steps, {item, steps[item] - toNumber(wanted)}));
    }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        // Where the steps stand for something else, they are the answer, and are drawn from here on.
        const auto showSteps = [id = term.id](Marks& marks) { marks.set(Subject::item(id, 0), Trait::Stage); };
        const Passage rules = Passage::single({{m_rule.rulesInWords()}}, showSteps, showSteps);
        if (term.setting == PlacedTerm::Setting::OtherPlay)
            return {rules, Passage::single({{{StairPhrase::NormalValue, *valuation().value(term.numbers)}}})};
        const auto markSteps = [term](Trait odd, Trait even) {
            return [=](Marks& marks) {
                for (std::size_t step = 0; step < term.numbers.size(); ++step)
                    marks.set(Subject::item(term.id, step), isOddStep(step) ? odd : even);
            };
        };
        const auto markParity = markSteps(Trait::Counts, Trait::Ignored);
        // A step with a value of its own is drawn as a heap.
        const auto markHeaps = [this, term, markParity](Marks& marks) {
            markParity(marks);
            for (const Addend& row : addends(term.firstPart, term.numbers))
                marks.set(Subject::item(term.id, row.item), row.value);
        };
        Passage mirror = mirrorPassage(term);
        mirror.mark = [markParity](std::size_t, Marks& marks) { markParity(marks); };
        return {rules, Passage::single({{StairPhrase::EvenStepsIdle}}, markSteps(Trait::Counts, Trait::Focus)),
                std::move(mirror), Passage::single({{StairPhrase::OddStepsPlayNim}}, markHeaps, markParity)};
    }

    std::optional<Message> preamble(const PlacedTerm& term) const override
    {
        return term.setting == PlacedTerm::Setting::OtherPlay ? std::nullopt : std::optional(m_rule.preamble());
    }

private:
    /// A move off the fullest even step and its answer, played for show. Empty if the even steps are.
    Passage mirrorPassage(const PlacedTerm& term) const
    {
        const State steps = m_rule.stepsOf(term.numbers);
        std::size_t even = 1;
        for (std::size_t step = 1; step < steps.size(); step += 2)
            even = steps[step] > steps[even] ? step : even;
        const Number stones = even < steps.size() ? (steps[even] + 1) / 2 : 0;
        const auto words = [this, term, even, stones](std::size_t index) {
            State shown = m_rule.stepsOf(term.numbers);
            Step step{{{index == 0 ? StairPhrase::MirrorMove : StairPhrase::MirrorReply, stones, even + 1 - index}}};
            for (std::size_t ply = 0; ply <= index; ++ply) {
                shown = StaircaseRule::after(shown, {even - ply, stones});
                step.demonstration.emplace_back(term.firstPart, m_rule.numbersOf(shown));
            }
            return step;
        };
        return {stones > 0 ? 2U : 0U, words};
    }

    const StaircaseRule& m_rule;
};

} // namespace

State StaircaseRule::after(StateView steps, Descent descent)
{
    State result(steps.begin(), steps.end());
    result[descent.step] -= descent.stones;
    if (descent.step > 0)
        result[descent.step - 1] += descent.stones;
    return result;
}

std::optional<StaircaseRule::Descent> StaircaseRule::descentBetween(StateView from, StateView to)
{
    for (std::size_t step = 0; step < from.size() && from.size() == to.size(); ++step) {
        if (to[step] >= 0 && to[step] < from[step]) {
            const Descent descent{step, from[step] - to[step]};
            return std::ranges::equal(after(from, descent), to) ? std::optional(descent) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::string StaircaseRule::print(StateView numbers) const
{
    return "stairs " + join(numbers, " ");
}

Status StaircaseRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    const State piles = stepsOf(part);
    std::vector<std::size_t> steps(part.size());
    std::iota(steps.begin(), steps.end(), 0);
    for (Number stones = 1; !steps.empty(); ++stones) {
        std::erase_if(steps, [&](std::size_t step) { return piles[step] < stones; });
        for (const std::size_t step : steps) {
            if (!budget.spend(part.size()))
                return budget.exhausted();
            if (visit(numbersOf(after(piles, {step, stones}))) == Flow::Stop)
                return {};
        }
    }
    return {};
}

// Each step can pass on any number of its own stones and keep the rest, which on average is half of them.
std::optional<GameSize> StaircaseRule::leastSize(StateView part) const
{
    GameSize size{1, 0};
    for (const Number stones : stepsOf(part))
        size = {size.positions * static_cast<double>(stones + 1), size.moves + static_cast<double>(stones) / 2};
    return GameSize{size.positions, size.positions * size.moves};
}

Status StaircaseRule::check(StateView from, StateView to) const
{
    return descentBetween(from, to) ? Status() : badInput(StairPhrase::NotOneStepDown);
}

Message StaircaseRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    const Descent descent = *descentBetween(from, to);
    return {StairPhrase::MoveDown, descent.stones, descent.step + 1};
}

Result<ValuationPtr> StaircaseRule::evaluate(StateView /*numbers*/, Budget& /*budget*/) const
{
    return std::make_shared<StaircaseValuation>(*this);
}

NarratorPtr StaircaseRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<StaircaseNarrator>(*this, valuation);
}

State CoinRule::stepsOf(StateView numbers) const
{
    State steps;
    for (std::size_t coin = numbers.size(); coin-- > 0;)
        steps.push_back(numbers[coin] - (coin == 0 ? 0 : numbers[coin - 1]) - 1);
    return steps;
}

State CoinRule::numbersOf(StateView steps) const
{
    State cells;
    for (std::size_t step = steps.size(); step-- > 0;)
        cells.push_back((cells.empty() ? 0 : cells.back()) + steps[step] + 1);
    return cells;
}

std::string CoinRule::print(StateView numbers) const
{
    return "coins " + join(numbers, " ");
}

Status CoinRule::check(StateView from, StateView to) const
{
    const bool isOnStrip = std::ranges::all_of(to, [&](Number cell) { return cell >= 1 && cell <= from.back(); });
    if (!isOnStrip || !descentBetween(stepsOf(from), stepsOf(to)))
        return badInput(StairPhrase::NotASlide);
    return {};
}

Message CoinRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    const auto [before, now] = std::ranges::mismatch(from, to);
    return {StairPhrase::Slide, *before, *now};
}

std::optional<State> StaircaseRule::mirror(StateView before, StateView now) const
{
    const State steps = stepsOf(now);
    const auto descent = descentBetween(stepsOf(before), steps);
    // Counted from 0, the even steps have odd numbers.
    return descent && descent->step % 2 == 1
               ? std::optional(numbersOf(after(steps, {descent->step - 1, descent->stones})))
               : std::nullopt;
}

} // namespace nimbridge
