#include "core/games/heaps/heap_rule.h"

#include "core/base/limits.h"
#include "core/games/heaps/valuations.h"
#include "core/impartial/narrator.h"
#include "core/model/phrases.h"

#include <set>

namespace nimbridge {
namespace {

/// One row and one step for each heap, and the chart.
class HeapNarrator : public Narrator {
public:
    HeapNarrator(const HeapRule& rule, const HeapValuation& values) : Narrator(values), m_rule(rule), m_values(values)
    {}

    std::vector<Addend> addends(PartId id, StateView part) const override
    {
        return {{0, {HeapPhrase::HeapLabel, id}, m_values.valueOf(part.front())}};
    }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        const auto chartIt = [](Marks& marks) { marks.speaksOfChart = true; };
        Passage heaps = partByPart(term, [this](PartId id, StateView part) { return stepFor(id, part); });
        heaps.mark = [chartIt, mark = heaps.mark](std::size_t index, Marks& marks) {
            mark(index, marks);
            chartIt(marks);
        };
        return {Passage::single({ruleInWords()}, chartIt), heaps};
    }

    Story storyOf(PartId /*id*/, StateView part) const override
    {
        const Number heap = part.front();
        const auto listed = optionsOf(part);
        if (!listed)
            return {{{{HeapPhrase::TooManyOptions, heap, m_values.valueOf(heap)}}}};
        const auto& [options, values] = *listed;
        std::set<Number> heaps;
        for (const State& option : options)
            heaps.insert(option.begin(), option.end());
        if (options.empty())
            return {{{{HeapPhrase::NoOptions, heap}}, MexRow()}};
        const std::string listedOptions = brief(options, ", ", [](const State& option) { return join(option, "+"); });
        Step step{
            {{options.size() == 1 ? HeapPhrase::OneOption : HeapPhrase::Options, heap, listedOptions, brief(values)},
             {TheoryPhrase::MexResult, m_values.valueOf(heap)}},
            MexRow::of(values)};
        if (std::ranges::any_of(options, [](const State& option) { return option.size() > 1; }))
            step.sentences.insert(step.sentences.begin() + 1, HeapPhrase::TwoHeapsXor);
        return {std::move(step), {heaps.begin(), heaps.end()}};
    }

    std::optional<ChartData> chart(StateView numbers) const override
    {
        constexpr Number mostInARow = 64;
        constexpr Number neighbours = 3;
        constexpr std::size_t mostBars = 120;
        // Each heap past the first row adds a bar or lies under one, so only the smallest few can show.
        std::set<Number> current;
        for (const Number heap : numbers) {
            if (current.size() > mostInARow + neighbours + 2 * mostBars) {
                if (heap >= *current.rbegin() || current.contains(heap))
                    continue;
                current.erase(std::prev(current.end()));
            }
            current.insert(heap);
        }
        Number last = leastChartedHeap;
        if (const auto known = m_values.period(); known && known->period.start + known->period.length <= mostInARow)
            last = std::clamp(known->period.start + 3 * known->period.length, last, mostInARow);
        if (const auto next = current.upper_bound(mostInARow); next != current.begin())
            last = std::max(last, *std::prev(next) + neighbours);

        ChartData chart{m_rule.name() + " n", {}, m_values.period()};
        const auto addBars = [&](Number from, Number to) {
            for (Number heap = from; heap <= to && m_values.covers(std::array{heap}); ++heap)
                chart.bars.push_back({heap, m_values.valueOf(heap), current.contains(heap)});
        };
        addBars(0, last);
        for (auto heap = current.upper_bound(last); heap != current.end() && chart.bars.size() < mostBars; ++heap)
            addBars(std::max(*heap - neighbours, chart.bars.back().heap + 1), *heap + neighbours);
        return chart;
    }

private:
    std::vector<Message> ruleInWords() const
    {
        const auto known = m_values.period();
        if (m_rule.applyFormula({}, 0, {}))
            return {*known->proof};
        const Message table(HeapPhrase::TableRule, m_rule.name());
        if (!known || !known->proof)
            return {table};
        return {table, {HeapPhrase::PeriodProved, known->period.length, known->period.start}, *known->proof};
    }

    Step stepFor(PartId id, StateView part) const
    {
        const Number heap = part.front();
        const Grundy value = m_values.valueOf(heap);
        if (const auto formula = m_rule.applyFormula(id, heap, value))
            return {{*formula}};
        const auto known = m_values.period();
        if (heap > leastChartedHeap && known && known->proof && known->period.reduce(heap) != heap)
            return {{{HeapPhrase::PeriodValue, id, heap, known->period.reduce(heap), value}}};
        return storyOf(id, part).step;
    }

    const HeapRule& m_rule;
    const HeapValuation& m_values;
};

} // namespace

std::string HeapRule::keyword() const
{
    const std::string whole = name();
    return whole.substr(0, whole.find('('));
}

Message HeapRule::describe(PartId part, StateView from, StateView to) const
{
    // Two long numbers that differ in their last digits say less than their difference.
    constexpr Number longHeap = 1'000'000;
    if (from.front() >= longHeap && to.size() == 1)
        return {HeapPhrase::TakeAmount, part, from.front() - to.front()};
    return {HeapPhrase::Take, part, from.front(), join(to, " + ")};
}

NarratorPtr HeapRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<HeapNarrator>(*this, *valuation.heaps());
}

Failed ruleTooLong(const Scanner& scanner)
{
    return overLimit({HeapPhrase::RuleTooLong, limits::parts}, scanner.placeOf(scanner.offset()));
}

} // namespace nimbridge
