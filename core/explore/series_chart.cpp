#include "core/explore/series_chart.h"

#include <bit>

namespace nimbridge {
namespace {

/// The last heap up to `last` that the series knows, or one before `first`. It knows an unbroken stretch.
Number lastKnown(const Series& series, Number first, Number last)
{
    Number known = first - 1;
    for (Number unknown = series.covers(first) ? last + 1 : first; unknown - known > 1;) {
        const Number middle = known + (unknown - known) / 2;
        (series.covers(middle) ? known : unknown) = middle;
    }
    return known;
}

/// Visits whole runs where the digest has them, and single heaps elsewhere.
template <class OnValue, class OnRun>
Status forEachValue(const Charted& charted, Number first, Number last, Budget& budget, OnValue onValue, OnRun onRun)
{
    const Number end = charted.series ? lastKnown(*charted.series, first, last) + 1 : first;
    const Digest* digest = last - first >= Digest::leastUseful ? charted.digest.get() : nullptr;
    for (Number heap = first; heap < end;) {
        if (!budget.spend())
            return budget.exhausted();
        if (const Digest::Run* run = digest && heap + Digest::runLength <= end ? digest->runAt(heap) : nullptr) {
            onRun(heap + Digest::runLength / 2, *run);
            heap += Digest::runLength;
            continue;
        }
        if (const auto value = charted.series->at(heap))
            onValue(heap, toNumber(*value));
        ++heap;
    }
    return {};
}

Status plot(const Charted& charted, std::uint8_t bit, ChartData::Cloud& cloud, Budget& budget)
{
    const double perHeap = cloud.columns / static_cast<double>(cloud.last - cloud.first + 1);
    const double perValue = cloud.rows / (static_cast<double>(cloud.greatest) + 1);
    const auto rowOf = [&](Number value) {
        return std::min(static_cast<int>(static_cast<double>(value) * perValue), cloud.rows - 1);
    };
    const auto mark = [&](Number heap, Number value) {
        cloud.cells[rowOf(value) * cloud.columns +
                    static_cast<int>(static_cast<double>(heap - cloud.first) * perHeap)] |= bit;
    };
    return forEachValue(charted, cloud.first, cloud.last, budget, mark, [&](Number heap, const Digest::Run& run) {
        if (run.greatest < run.least)
            return;
        mark(heap, run.least);
        mark(heap, run.greatest);
        const Number step = run.step();
        for (std::size_t word = 0; word < run.marks.size() && rowOf(run.greatest) - rowOf(run.least) > 1; ++word) {
            for (std::uint64_t bits = run.marks[word]; bits != 0; bits &= bits - 1)
                mark(heap, run.least + (static_cast<Number>(64 * word) + std::countr_zero(bits)) * step);
        }
    });
}

} // namespace

Result<Digest> Digest::of(const Series& series, Number first, Number last, Budget& budget)
{
    Digest digest;
    digest.m_first = first;
    digest.m_last = lastKnown(series, first, last);
    State values;
    for (Number start = first; start + runLength - 1 <= digest.m_last; start += runLength) {
        if (!budget.spend(runLength))
            return budget.exhausted();
        values.clear();
        for (Number heap = start; heap < start + runLength; ++heap) {
            if (const auto value = series.at(heap))
                values.push_back(toNumber(*value));
        }
        Run& run = digest.m_runs.emplace_back();
        if (values.empty())
            continue;
        const auto [least, greatest] = std::ranges::minmax(values);
        run = {least, greatest};
        const Number step = run.step();
        for (const Number value : values) {
            const Number place = step == 1 ? value - least : (value - least) / step;
            run.marks[place / 64] |= std::uint64_t{1} << place % 64;
        }
    }
    return digest;
}

const Digest::Run* Digest::runAt(Number heap) const
{
    const Number index = (heap - m_first) / runLength;
    return heap >= m_first && (heap - m_first) % runLength == 0 && index < std::ssize(m_runs) ? &m_runs[index]
                                                                                              : nullptr;
}

Result<ChartData> chartOf(const Charted& main, const Charted& compared, Number first, Number last, int columns,
                          Budget& budget)
{
    constexpr Number mostBars = 160;
    constexpr Number mostRows = 200;
    ChartData chart{
        .family = main.series->family().text(), .period = main.series->period(), .outcomes = main.series->outcomes()};
    ChartData::Cloud cloud{first, last, 1, static_cast<int>(std::min<Number>(columns, last - first + 1))};
    const bool hasBars = last - first < mostBars;
    for (const Charted* each : {&main, &compared}) {
        const auto onValue = [&](Number heap, Number value) {
            if (hasBars)
                (each == &main ? chart.bars : chart.compared).push_back({heap, Grundy{value}});
            cloud.greatest = std::max(cloud.greatest, value);
        };
        const auto onRun = [&](Number, const Digest::Run& run) {
            cloud.greatest = std::max(cloud.greatest, run.greatest);
        };
        RETURN_IF_FAILED(forEachValue(*each, first, last, budget, onValue, onRun));
    }
    if (hasBars)
        return chart;
    cloud.rows = static_cast<int>(std::min(cloud.greatest + 1, mostRows));
    cloud.cells.resize(static_cast<std::size_t>(cloud.rows) * cloud.columns);
    RETURN_IF_FAILED(plot(main, 1, cloud, budget));
    RETURN_IF_FAILED(plot(compared, 2, cloud, budget));
    chart.cloud = std::move(cloud);
    return chart;
}

} // namespace nimbridge
