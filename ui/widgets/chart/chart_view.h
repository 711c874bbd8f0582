#pragma once

#include "core/model/chart_data.h"
#include "ui/picture/chart_picture.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QWidget>

class QChartView;

class QChart;

namespace nimbridge {

/// The bar chart of sg(n), with a choice of rule where a position has several.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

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

    std::vector<ChartData> m_charts;
    std::size_t m_current = 0;
    std::vector<int> m_slots;
    std::optional<Press> m_press;
    QLabel* m_title = plainLabel("body");
    Segmented* m_rules = new Segmented("chartRules");
    QChartView* m_view = nullptr;
};

/// A new chart for a view of this width, with text at this scale.
QChart* chartOf(const ChartData& data, const ChartAxes& axes, double scale, double width);

} // namespace nimbridge
