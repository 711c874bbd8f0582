#include "app/shell/values/values_model.h"

#include "core/base/limits.h"

namespace nimbridge {
namespace {

using SeriesPtr = std::shared_ptr<const Series>;

Result<SeriesPtr> covering(const SeriesPtr& known, const Family& family, Tabulated wanted, Number first, Number last,
                           Budget& budget)
{
    if (known && known->outcomes().empty() == (wanted == Tabulated::Values) &&
        known->family().text() == family.text() && known->covers(first) && known->covers(last))
        return known;
    // The table view starts at 0, and a little to spare saves starting again at each turn of the wheel.
    const bool isNear = last <= ValuesModel::widestWindow;
    const Number spare = family.letters().size() > 1 || !isNear ? 0 : last < 100'000 ? last / 4 : last / 32;
    TRY_VALUE(series, Series::tabulate(family, isNear ? 0 : first, last + spare, budget, wanted));
    return std::make_shared<const Series>(std::move(series));
}

/// A digest of all the heaps that zooming out can reach, once the chart is wide enough to need one.
Result<std::shared_ptr<const Digest>> digestFor(const SeriesPtr& series, const Charted& known, Number first,
                                                Number last, Budget& budget)
{
    if (!series || series->isGrid() || last - first < Digest::leastUseful)
        return series == known.series ? known.digest : nullptr;
    if (series == known.series && known.digest && known.digest->covers(first, last))
        return known.digest;
    const Number from = std::max<Number>(0, last - ValuesModel::widestWindow);
    const Number to = std::min(limits::stones, first + ValuesModel::widestWindow);
    TRY_VALUE(digest, Digest::of(*series, series->covers(from) ? from : first, to, budget));
    return std::make_shared<const Digest>(std::move(digest));
}

} // namespace

void ValuesModel::setFamilies(const Family& family, const std::optional<Family>& compared)
{
    const bool changesShape = m_family && m_family->letters().size() != family.letters().size();
    m_family = family;
    m_compared = compared && compared->letters().size() == 1 && family.letters().size() == 1 ? compared : std::nullopt;
    setWindow(changesShape ? 0 : m_first, changesShape ? 21 : m_count);
}

void ValuesModel::setWindow(Number first, Number count)
{
    constexpr Number widestGrid = 1000;

    if (!m_family)
        return;
    const bool isGrid = m_family->letters().size() > 1;
    m_count = std::clamp(count, narrowestWindow, isGrid ? widestGrid : widestWindow);
    m_first = isGrid ? 0 : std::clamp<Number>(first, 0, limits::stones - m_count + 1);

    constexpr Number firstReach = 40'000;
    emit started();
    work(isGrid || last() > widestWindow ? last() : std::min(last(), m_first + firstReach));
}

// A long table is made several times, each four times as long, so that its chart fills in. That costs a third more
// at most, and nothing where a period is proved early.
void ValuesModel::work(Number reach)
{
    constexpr int columns = 900;
    m_reach = reach;
    const auto tabulate = [known = m_values, family = *m_family, other = m_compared, from = m_first, to = last(), reach,
                           outcomes = m_wantsOutcomes](Budget& budget) -> Result<Values> {
        const bool hasValues =
            usualFor(family) == Tabulated::Values && (!other || usualFor(*other) == Tabulated::Values);
        const Tabulated wanted = hasValues && !outcomes ? Tabulated::Values : Tabulated::Outcomes;
        TRY_VALUE(series, covering(known.series, family, wanted, from, reach, budget));
        TRY_VALUE(compared, other ? covering(known.compared, *other, wanted, from, reach, budget) : SeriesPtr());
        TRY_VALUE(digest, digestFor(series, {known.series, known.digests[0]}, from, to, budget));
        TRY_VALUE(otherDigest, digestFor(compared, {known.compared, known.digests[1]}, from, to, budget));
        TRY_VALUE(chart, series->isGrid()
                             ? ChartData()
                             : chartOf({series, digest}, {compared, otherDigest}, from, to, columns, budget));
        return Values{series, compared, std::move(chart), {digest, otherDigest}};
    };
    m_job.start(tabulate, [this](Result<Values> values) {
        if (!values) {
            emit failed(values.error());
            return;
        }
        m_values = std::move(*values);
        const auto covers = [this](Number heap) {
            return m_values.series->covers(heap) && (!m_values.compared || m_values.compared->covers(heap));
        };
        if (covers(last())) {
            emit changed();
            return;
        }
        // The stages are counted down from the end, so that the last but one is a quarter of the whole.
        Number next = last();
        while (next / 4 > m_reach && !covers(next / 4))
            next /= 4;
        work(next);
        emit grew();
    });
}

int ValuesModel::progress() const
{
    return m_job.progress() < 0 ? -1
                                : static_cast<int>(m_job.progress() * static_cast<double>(m_reach + 1) /
                                                   static_cast<double>(last() + 1));
}

void ValuesModel::setWantsOutcomes(bool wants)
{
    m_wantsOutcomes = wants;
    setWindow(m_first, m_count);
}

void ValuesModel::setInView(bool isInView)
{
    if (isInView && std::exchange(m_isPutOff, false))
        setWindow(m_first, m_count);
    // Only the tab in view works, or keeps a long table.
    constexpr Number longTable = 1'000'000;
    if (!isInView && !m_isPutOff && (m_job.isRunning() || last() > longTable)) {
        m_isPutOff = true;
        m_job.cancel();
        m_values = {};
    }
}

void ValuesModel::stop()
{
    m_job.cancel();
    emit failed({Failure::OutOfBudget, BasePhrase::Cancelled});
}

} // namespace nimbridge
