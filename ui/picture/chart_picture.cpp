#include "ui/picture/chart_picture.h"

#include "core/model/analysis.h"
#include "ui/text/words.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
Number roundStep(double least)
{
    for (Number power = 1;; power *= 10) {
        for (const Number factor : {1, 2, 5}) {
            if (static_cast<double>(power * factor) >= least)
                return power * factor;
        }
    }
}

/// Each run of filled cells in a row is one box, which keeps a chart of millions of heaps small.
void addCloud(Picture& picture, const ChartData::Cloud& cloud, const std::function<Point(double, double)>& at)
{
    const double rowHeight = static_cast<double>(cloud.greatest + 1) / cloud.rows;
    for (const auto& [bit, role, share] : {std::tuple{1, Role::Bar, 0.4}, {2, Role::CurrentBar, 0.2}}) {
        for (int row = 0; row < cloud.rows; ++row) {
            const auto isSet = [&, mask = bit](int column) {
                return column < cloud.columns && (cloud.cells[row * cloud.columns + column] & mask) != 0;
            };
            const double value = (row + 0.5) * rowHeight - 0.5;
            const double half = std::min(share * rowHeight, static_cast<double>(cloud.greatest + 1) * share / 25);
            for (int column = 0; column < cloud.columns; ++column) {
                const int first = column;
                while (isSet(column))
                    ++column;
                if (column > first)
                    picture.add(Key("cloud", bit, row, first),
                                Box{Rect::spanning(at(first - 0.5, value - half), at(column - 0.5, value + half))},
                                role);
            }
        }
    }
}

} // namespace

QString periodInWords(const KnownPeriod& known)
{
    const auto [start, length, step] = known.period;
    const QString plain =
        known.proof ? Words::tr("period %1 from heap %2, proved") : Words::tr("period %1 from heap %2, only observed");
    const QString rising = known.proof ? Words::tr("period %1 from heap %2, rising by %3, proved")
                                       : Words::tr("period %1 from heap %2, rising by %3, only observed");
    return fill(step == 0 ? plain : rising, {QString::number(length), QString::number(start), QString::number(step)});
}

QString outcomeMark(std::string_view key)
{
    return key == keyOf(Outcome::Loss)   ? QStringLiteral("P")
           : key == keyOf(Outcome::Win)  ? QStringLiteral("N")
           : key == keyOf(Outcome::Draw) ? Words::tr("draw")
                                         : toQString(key);
}

ChartAxes::ChartAxes(const ChartData& chart, int room)
    : title(toQString(chart.family)),
      valueTitle(chart.outcomes.empty() ? QStringLiteral("sg(n)") : Words::tr("P: mover loses"))
{
    if (chart.isOfOtherPlay)
        title = fill(Words::tr("%1 under normal play"), {title});
    // A blank chart has a scale with no numbers, since its height would tell the greatest value.
    constexpr Number blankHeight = 4;
    Number greatest = chart.isBlank ? blankHeight : chart.cloud ? chart.cloud->greatest : 1;
    for (std::size_t i = 0; i < chart.bars.size(); ++i) {
        if (i > 0 && chart.bars[i].heap != chart.bars[i - 1].heap + 1)
            ++slotCount;
        barSlots.push_back(slotCount++);
        greatest = std::max(greatest, toNumber(chart.bars[i].value));
    }
    for (const ChartData::Bar& bar : chart.compared)
        greatest = std::max(greatest, toNumber(bar.value));
    slotCount = chart.cloud ? chart.cloud->columns : std::max(slotCount, 1);
    // Arcs need room over the bars, which must not jump when arcs come.
    top = static_cast<double>(greatest) * (chart.cloud ? 1.08 : 1.3) + (chart.cloud ? 0.5 : 0);
    const Number valueStep = roundStep(static_cast<double>(greatest) / 5);
    for (Number value = 0; value <= greatest; value += valueStep)
        valueTicks.push_back(
            {static_cast<double>(value), chart.isBlank && (value > 0 || !chart.outcomes.empty()) ? QStringLiteral(" ")
                                         : value < std::ssize(chart.outcomes) ? outcomeMark(chart.outcomes[value])
                                                                              : shortNumber(value)});
    labelHeaps(chart, static_cast<double>(slotCount) / room);

    if (!chart.period)
        return;
    title += QStringLiteral(": ") + periodInWords(*chart.period);
    const Period known = chart.period->period;
    if (chart.bars.empty() && !chart.cloud)
        return;
    // The first whole turn that is in view, or else as much of one as is.
    const Number first = chart.cloud ? chart.cloud->first : chart.bars.front().heap;
    const Number turn = first <= known.start
                            ? known.start
                            : first + (known.length - (first - known.start) % known.length) % known.length;
    if (const auto from = slotOf(chart, turn))
        period = {*from, slotOf(chart, turn + known.length - 1).value_or(slotCount - 1)};
}

std::optional<double> ChartAxes::slotOf(const ChartData& chart, Number heap) const
{
    if (const auto& cloud = chart.cloud; cloud && heap >= cloud->first && heap <= cloud->last)
        return static_cast<double>(heap - cloud->first) * (cloud->columns - 1) /
               static_cast<double>(cloud->last - cloud->first);
    const auto bar = std::ranges::lower_bound(chart.bars, heap, {}, &ChartData::Bar::heap);
    return bar != chart.bars.end() && bar->heap == heap ? std::optional<double>(barSlots[bar - chart.bars.begin()])
                                                        : std::nullopt;
}

// The current heaps are labelled first, then the breaks, then round numbers wherever they fit.
void ChartAxes::labelHeaps(const ChartData& chart, double slotsPerDigit)
{
    const auto offer = [&](double at, const QString& text) {
        const auto collides = [&](const Tick& tick) {
            return std::abs(tick.at - at) <
                   slotsPerDigit * (static_cast<double>(tick.text.size() + text.size()) / 2 + 0.8);
        };
        if (std::ranges::none_of(heapTicks, collides))
            heapTicks.push_back({at, text});
    };
    for (std::size_t i = 0; i < chart.bars.size(); ++i) {
        if (chart.bars[i].isCurrent)
            offer(barSlots[i], shortNumber(chart.bars[i].heap));
    }
    std::size_t unbroken = chart.bars.size();
    for (std::size_t i = 1; i < chart.bars.size(); ++i) {
        if (barSlots[i] != barSlots[i - 1] + 1) {
            offer(barSlots[i] - 1, QStringLiteral("…"));
            unbroken = std::min(unbroken, i);
        }
    }
    if (chart.cloud || unbroken > 0) {
        const Number first = chart.cloud ? chart.cloud->first : chart.bars.front().heap;
        const Number last = chart.cloud ? chart.cloud->last : chart.bars[unbroken - 1].heap;
        const double heapsPerSlot = chart.cloud ? static_cast<double>(last - first) / slotCount : 1;
        const Number step =
            roundStep(slotsPerDigit * heapsPerSlot * (static_cast<double>(QString::number(last).size()) + 0.9));
        for (Number heap = (first + step - 1) / step * step; heap <= last; heap += step)
            offer(*slotOf(chart, heap), QString::number(heap));
    }
    std::ranges::sort(heapTicks, {}, &Tick::at);
}

Picture chartPicture(const ChartData& chart)
{
    constexpr double width = 800;
    constexpr double height = 260;
    const ChartAxes axes(chart, 90);
    const double slot = width / axes.slotCount;
    const auto at = [&](double x, double value) { return Point{(x + 0.5) * slot, -height * value / axes.top}; };

    Picture picture;
    if (axes.period)
        picture.add(Key("period"),
                    Box{Rect::spanning(at(axes.period->first - 0.5, 0), at(axes.period->second + 0.5, axes.top))},
                    Role::PeriodShade);
    for (const auto& [value, text] : axes.valueTicks) {
        const Point start = at(-0.5, value);
        picture.add(Key("grid", picture.items.size()), Polyline{{start, start + Point{width, 0}}}, Role::Rule);
        picture.add(Key("value", picture.items.size()),
                    Label{start - Point{8, 0}, text, metrics::smallText, Align::Right}, Role::QuietText);
    }
    for (const auto& [x, text] : axes.heapTicks)
        picture.add(Key("heap", picture.items.size()), Label{at(x, 0) + Point{0, 20}, text, metrics::smallText},
                    Role::QuietText);
    for (std::size_t i = 0; i < chart.bars.size() && !chart.isBlank; ++i) {
        const auto& [heap, value, isCurrent] = chart.bars[i];
        const double x = axes.barSlots[i];
        if (value == Grundy{0})
            picture.add(Key("zero", heap), Disc{at(x, 0), std::min(6.0, slot * 0.4)},
                        isCurrent ? Role::CurrentLoss : Role::Stone);
        else
            picture.add(Key("bar", heap),
                        Box{Rect::spanning(at(x - 0.33, 0), at(x + 0.33, static_cast<double>(toNumber(value))))},
                        isCurrent ? Role::CurrentBar : Role::Bar);
    }
    if (chart.cloud)
        addCloud(picture, *chart.cloud, at);
    for (const ChartData::Bar& bar : chart.compared) {
        if (const auto x = axes.slotOf(chart, bar.heap))
            picture.add(Key("compared", bar.heap),
                        Disc{at(*x, static_cast<double>(toNumber(bar.value))), std::min(5.0, slot * 0.35)},
                        Role::Token);
    }
    if (!chart.compared.empty())
        picture.addLegend({LegendEntry::Sample::Dot, Role::Token, Words::tr("the rule that it is compared with")});
    picture.add(Key("title"), Label{{0, -height - 18}, axes.title, metrics::text, Align::Left}, Role::Text);
    picture.add(Key("values"), Label{{-8, -height - 18}, axes.valueTitle, metrics::smallText, Align::Right},
                Role::QuietText);
    picture.add(Key("heaps"), Label{{width / 2, 44}, Words::tr("heap size n"), metrics::smallText}, Role::QuietText);
    picture.frame = picture.bounds();
    return picture;
}

} // namespace nimbridge
