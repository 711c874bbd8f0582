#include "core/games/heaps/heap_valuation.h"

#include "core/games/heaps/phrases.h"
#include "core/model/phrases.h"
#include "core/tables/periods.h"
#include "core/tables/subtraction.h"

#include <array>
#include <numeric>
#include <set>

namespace nimbridge {

Message HeapRule::describe(PartId part, StateView from, StateView to) const
{
    // Two long numbers that differ in their last digits say less than their difference.
    constexpr Number longHeap = 1'000'000;
    if (from.front() >= longHeap && to.size() == 1)
        return {HeapPhrase::TakeAmount, part, from.front() - to.front()};
    return {HeapPhrase::Take, part, from.front(), join(to, " + ")};
}

std::optional<Grundy> HeapValuation::value(StateView part) const
{
    return part.size() == 1 ? valueOf(part[0]) : valueOf(part[0]) ^ valueOf(part[1]);
}

Number HeapValuation::length(StateView part) const
{
    return std::accumulate(part.begin(), part.end(), Number{0});
}

std::vector<Addend> HeapValuation::addends(PartId id, StateView part) const
{
    return {{0, {HeapPhrase::HeapLabel, id}, valueOf(part.front())}};
}

HeapValuation::Story HeapValuation::storyOf(Number heap) const
{
    // Steps are made while the window waits, so they get only the work that a budget allows before its first check.
    Budget instant(Budget::Seconds(0));
    std::vector<State> options;
    std::vector<Grundy> values;
    std::set<Number> heaps;
    const Status listed = m_rule.forEachOption(std::array{heap}, instant, [&](StateView option) {
        options.emplace_back(option.begin(), option.end());
        values.push_back(*value(option));
        heaps.insert(option.begin(), option.end());
        return Flow::Continue;
    });
    if (!listed)
        return {{{{HeapPhrase::TooManyOptions, heap, valueOf(heap)}}}};
    if (options.empty())
        return {{{{HeapPhrase::NoOptions, heap}}, MexRow()}};
    const std::string listedOptions = brief(options, ", ", [](const State& option) { return join(option, "+"); });
    Step step{{{options.size() == 1 ? HeapPhrase::OneOption : HeapPhrase::Options, heap, listedOptions, brief(values)},
               {TheoryPhrase::MexResult, valueOf(heap)}},
              MexRow::of(values)};
    if (std::ranges::any_of(options, [](const State& option) { return option.size() > 1; }))
        step.sentences.insert(step.sentences.begin() + 1, HeapPhrase::TwoHeapsXor);
    return {std::move(step), {heaps.begin(), heaps.end()}};
}

std::vector<Passage> HeapValuation::derivation(const PlacedTerm& term) const
{
    const auto markFirst = [this, term](std::size_t count, Marks& marks) {
        for (std::size_t i = 0; i < count; ++i)
            marks.set(Subject::item(term.id, i), valueOf(term.numbers[i]));
    };
    Passage heaps{
        .length = term.numbers.size(),
        .words = [this, term](std::size_t i) { return stepFor(PartId(term.firstPart.index() + i), term.numbers[i]); },
        .mark =
            [=](std::size_t i, Marks& marks) {
                markFirst(i + 1, marks);
                marks.set(Subject::item(term.id, i), Trait::Focus);
            },
        .settle = [=](Marks& marks) { markFirst(term.numbers.size(), marks); },
    };
    return {Passage::single({ruleInWords()}), std::move(heaps)};
}

std::optional<ChartData> HeapValuation::chart(StateView numbers) const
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
    if (const auto known = period(); known && known->period.start + known->period.length <= mostInARow)
        last = std::clamp(known->period.start + 3 * known->period.length, last, mostInARow);
    if (const auto next = current.upper_bound(mostInARow); next != current.begin())
        last = std::max(last, *std::prev(next) + neighbours);

    ChartData chart{m_rule.name() + " n", {}, period()};
    const auto addBars = [&](Number from, Number to) {
        for (Number heap = from; heap <= to && covers(std::array{heap}); ++heap)
            chart.bars.push_back({heap, valueOf(heap), current.contains(heap)});
    };
    addBars(0, last);
    for (auto heap = current.upper_bound(last); heap != current.end() && chart.bars.size() < mostBars; ++heap)
        addBars(std::max(*heap - neighbours, chart.bars.back().heap + 1), *heap + neighbours);
    return chart;
}

TableValuation::TableValuation(const HeapRule& rule, ValueTable table, std::optional<Period> seen,
                               std::optional<Message> proof)
    : HeapValuation(rule), m_table(std::move(table))
{
    if (seen)
        m_period = {*seen, m_table.period ? std::move(proof) : std::nullopt};
}

bool TableValuation::covers(StateView numbers) const
{
    return std::ranges::all_of(numbers, [this](Number heap) { return m_table.covers(heap); });
}

Status TableValuation::forEachOptionWith(StateView part, Grundy value, Budget& budget, const OptionVisitor& visit) const
{
    return filterOptions(rule(), *this, part, value, budget, visit);
}

std::vector<Message> TableValuation::ruleInWords() const
{
    std::vector<Message> sentences{{HeapPhrase::TableRule, rule().name()}};
    if (m_period && m_period->proof)
        sentences.insert(sentences.end(), {{HeapPhrase::PeriodProved, m_period->period.length, m_period->period.start},
                                           *m_period->proof});
    return sentences;
}

Step TableValuation::stepFor(PartId part, Number heap) const
{
    if (heap > leastChartedHeap && m_table.period && m_table.period->reduce(heap) != heap)
        return {{{HeapPhrase::PeriodValue, part, heap, m_table.period->reduce(heap), valueOf(heap)}}};
    return storyOf(heap).step;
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
