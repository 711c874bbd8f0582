#include "ui/widgets/chart/chart_view.h"

#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QApplication>
#include <QBoxLayout>
#include <QChartView>
#include <QMouseEvent>

namespace nimbridge {

ChartView::ChartView()
{
    m_title->setMinimumWidth(1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(columnOf({rowOf({{m_title, 1}, m_rules}, {.margins = {18, 0, 18, 0}})}, {{0, 6, 0, 4}, 0}));
    connect(m_rules, &Segmented::chosen, this, [this](int index) {
        m_current = index;
        m_pointed.reset();
        rebuild();
        emit chosen();
    });
    hide();
}

void ChartView::setCharts(const std::vector<ChartData>& charts)
{
    if (charts == m_charts)
        return;
    m_charts = charts;
    m_pointed.reset();
    m_current = m_current < charts.size() ? m_current : 0;
    setVisible(!charts.empty());
    rebuild();
}

void ChartView::choose(const std::string& family)
{
    const auto found = std::ranges::find(m_charts, family, &ChartData::family);
    if (found == m_charts.end() || &*found == current())
        return;
    m_current = found - m_charts.begin();
    rebuild();
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    rebuild();
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &ChartView::rebuild, Qt::QueuedConnection);
}

bool ChartView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QRectF plot = m_view->chart()->plotArea();
    if (event->type() == QEvent::Wheel) {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        emit zoomed(std::pow(1.5, wheel->angleDelta().y() / 120.0),
                    std::clamp((wheel->position().x() - plot.left()) / plot.width(), 0.0, 1.0));
        return true;
    }
    if (event->type() == QEvent::Leave)
        point({});
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!current() || (!isPress && event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease))
        return false;
    const QPointF at = static_cast<QMouseEvent*>(event)->position();
    if (isPress) {
        m_press = Press{at.x()};
    } else if (m_press && event->type() == QEvent::MouseMove) {
        const bool begins = !m_press->isDrag;
        m_press->isDrag = m_press->isDrag || std::abs(at.x() - m_press->x) >= QApplication::startDragDistance();
        if (m_press->isDrag && begins)
            emit grabbed();
        if (m_press->isDrag)
            emit dragged((at.x() - m_press->x) / plot.width());
    } else if (m_press && !std::exchange(m_press, std::nullopt)->isDrag) {
        if (const auto heap = heapAt(at))
            emit barClicked(*heap);
    } else if (event->type() == QEvent::MouseMove) {
        point(plot.contains(at) ? heapAt(at) : std::nullopt);
    }
    return true;
}

std::optional<Number> ChartView::heapAt(QPointF pixel) const
{
    const long slot = std::lround(m_view->chart()->mapToValue(pixel, m_view->chart()->series().constLast()).x());
    const auto bar = std::ranges::find(m_slots, slot);
    return bar == m_slots.end() ? std::nullopt : std::optional(current()->bars[bar - m_slots.begin()].heap);
}

void ChartView::point(std::optional<Number> heap)
{
    const ChartData* chart = current();
    const bool isHidden = !heap || !chart || chart->isBlank ||
                          (chart->focus && chart->focus->hidesLaterBars && heap > chart->focus->heap);
    if (m_pointed ? m_pointed->heap == heap : isHidden)
        return;
    m_pointed = isHidden || !storyOf ? std::nullopt : storyOf(*heap);
    rebuild();
}

void ChartView::rebuild()
{
    if (m_charts.empty())
        return;
    // Many or long rules go by their number, and the title names the one on show.
    constexpr std::size_t longestName = 14;
    QStringList rules;
    for (const ChartData& chart : m_charts) {
        const bool isNamed = m_charts.size() <= 4 && chart.family.size() <= longestName;
        rules += isNamed ? toQString(chart.family).chopped(2) : QString::number(rules.size() + 1);
    }
    m_rules->setChoices(rules.size() > 1 ? rules : QStringList());
    m_rules->setCurrent(static_cast<int>(m_current));

    const double scale = scaleOf(*this);
    constexpr double digitWidth = 9.5;
    const ChartAxes axes(*current(), std::max(10, static_cast<int>((width() / scale - 90) / digitWidth)));
    m_title->setText(axes.title);
    m_slots = axes.barSlots;
    QChart* chart = chartOf(*current(), m_pointed ? m_pointed : current()->focus, axes, scale, width());
    if (m_view) {
        const std::unique_ptr<QChart> old(m_view->chart());
        m_view->setChart(chart);
        m_view->setBackgroundBrush(currentTheme().palette().paper);
        return;
    }
    m_view = new QChartView(chart);
    m_view->setAccessibleName(tr("Chart of values"));
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setBackgroundBrush(currentTheme().palette().paper);
    m_view->viewport()->installEventFilter(this);
    m_view->viewport()->setMouseTracking(true);
    m_view->viewport()->setCursor(Qt::PointingHandCursor);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    static_cast<QVBoxLayout*>(layout())->addWidget(m_view, 1);
}

} // namespace nimbridge
