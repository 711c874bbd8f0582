#pragma once

#include "core/explore/series_chart.h"
#include "ui/widgets/common/job.h"

#include <QObject>

namespace nimbridge {

/// A family, a second to compare it with, and a window of heaps. It keeps their values and the window's chart up
/// to date on a worker.
class ValuesModel : public QObject {
    Q_OBJECT

public:
    static constexpr Number narrowestWindow = 10;
    static constexpr Number widestWindow = 10'000'000;

    struct Values {
        std::shared_ptr<const Series> series;
        std::shared_ptr<const Series> compared;
        ChartData chart;
        std::array<std::shared_ptr<const Digest>, 2> digests;
    };

    void setFamilies(const Family& family, const std::optional<Family>& compared);
    /// Keeps the window within its bounds. A family with two letters has both run from 0 to its end.
    void setWindow(Number first, Number count);
    /// A family with no values gets outcomes anyway.
    void setWantsOutcomes(bool wants);
    void setInView(bool isInView);
    void stop();

    const std::optional<Family>& family() const { return m_family; }
    Number first() const { return m_first; }
    Number count() const { return m_count; }
    Number last() const { return m_first + m_count - 1; }
    /// The last that were finished, which may be of an earlier window.
    const Values& values() const { return m_values; }
    const Job& job() const { return m_job; }
    /// In percent, or negative if nobody can tell.
    int progress() const;

signals:
    void started();
    /// A long table has got further, and its chart shows how far.
    void grew();
    void changed();
    void failed(const Error& error);

private:
    void work(Number reach);

    std::optional<Family> m_family;
    std::optional<Family> m_compared;
    Number m_first = 0;
    Number m_count = 30;
    /// The last heap that the work under way tabulates.
    Number m_reach = 0;
    bool m_wantsOutcomes = false;
    bool m_isPutOff = false;
    Values m_values;
    Job m_job;
};

} // namespace nimbridge
