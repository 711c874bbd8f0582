#pragma once

#include "core/explore/series.h"

namespace nimbridge {

/// Which values occur in each short run of heaps. With one, a chart of ten million heaps takes milliseconds.
class Digest {
public:
    /// Less than a column of any chart that uses a digest.
    static constexpr Number runLength = 256;
    /// A narrower chart is quick enough without.
    static constexpr Number leastUseful = 1000 * runLength;

    /// Of the heaps from `first` to `last` that the series knows. Linear in those.
    static Result<Digest> of(const Series& series, Number first, Number last, Budget& budget);

    /// The values of a run, as marks on a scale from its least to its greatest. They are exact where those differ by
    /// less than 256, and otherwise finer than the rows of any chart.
    struct Run {
        Number least = 0;
        Number greatest = -1;
        std::array<std::uint64_t, 4> marks{};

        Number step() const { return (greatest - least) / 256 + 1; }
    };

    /// The run that starts at this heap, or null.
    const Run* runAt(Number heap) const;
    bool covers(Number first, Number last) const { return first >= m_first && last <= m_last; }

private:
    Number m_first = 0;
    Number m_last = 0;
    std::vector<Run> m_runs;
};

/// A series to chart, with a digest of it if there is one.
struct Charted {
    std::shared_ptr<const Series> series;
    std::shared_ptr<const Digest> digest;
};

/// The chart of heaps `first` to `last`: bars if they are few, and otherwise a cloud of this many columns.
/// Heaps that a series does not yet know are left blank. `compared` may have no series.
Result<ChartData> chartOf(const Charted& main, const Charted& compared, Number first, Number last, int columns,
                          Budget& budget);

} // namespace nimbridge
