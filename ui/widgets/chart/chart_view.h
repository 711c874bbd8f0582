#pragma once

#include "core/model/chart_data.h"
#include "ui/picture/chart_picture.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QWidget>

#include <functional>

class QChartView;

class QChart;

namespace nimbridge {

/// The bar chart of sg(n), with a choice of rule where a position has several.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    /// How a bar of the chart on show comes about, for when it is pointed at.
    std::function<std::optional<ChartData::Focus>(Number heap)> storyOf;

    void setCharts(const std::vector<ChartData>& charts);
    /// Shows the chart of this family, if there is one.
    void choose(const std::string& family);
    /// The one on show, if there is any.
    const ChartData* current() const { return m_charts.empty() ? nullptr : &m_charts[m_current]; }

signals:
    /// The user has picked another rule.
    void chosen();
    void barClicked(Number heap);
    /// Shares of the plot's width: where the wheel was turned, and how far the drag has come since it was grabbed.
    void zoomed(double factor, double around);
    void grabbed();
    void dragged(double share);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Press {
        double x;
        bool isDrag = false;
    };

    void rebuild();
    std::optional<Number> heapAt(QPointF pixel) const;
    void point(std::optional<Number> heap);

    std::vector<ChartData> m_charts;
    std::size_t m_current = 0;
    std::vector<int> m_slots;
    std::optional<Press> m_press;
    std::optional<ChartData::Focus> m_pointed;
    QLabel* m_title = plainLabel("body");
    Segmented* m_rules = new Segmented("chartRules");
    QChartView* m_view = nullptr;
};

/// A new chart for a view of this width, with text at this scale.
/// `lit` is the bar whose options are picked out.
QChart* chartOf(const ChartData& data, const std::optional<ChartData::Focus>& lit, const ChartAxes& axes, double scale,
                double width);

} // namespace nimbridge
