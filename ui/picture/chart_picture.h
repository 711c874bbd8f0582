#pragma once

#include "core/model/chart_data.h"
#include "ui/picture/picture.h"

namespace nimbridge {

/// The chart for export. On screen Qt Charts draws the same data.
Picture chartPicture(const ChartData& chart);

/// The period, and whether it is proved or only observed.
QString periodInWords(const KnownPeriod& known);

/// P, N or a word, for the JSON key of an outcome.
QString outcomeMark(std::string_view key);

/// What the chart on screen and the exported one share.
struct ChartAxes {
    struct Tick {
        double at;
        QString text;
    };

    /// Where each bar stands. A stretch of heaps that is left out takes one empty slot.
    std::vector<int> barSlots;
    int slotCount = 0;
    std::vector<Tick> heapTicks;
    std::vector<Tick> valueTicks;
    double top = 1;
    /// From the first slot of one turn of the period to its last, if it shows.
    std::optional<std::pair<double, double>> period;
    QString title;
    QString valueTitle;

    /// `room` is how many digits fit side by side under the bars.
    ChartAxes(const ChartData& chart, int room);

    /// Nothing if the chart does not show this heap.
    std::optional<double> slotOf(const ChartData& chart, Number heap) const;

private:
    void labelHeaps(const ChartData& chart, double slotsPerDigit);
};

} // namespace nimbridge
