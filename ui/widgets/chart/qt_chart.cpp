#include "ui/render/paint.h"
#include "ui/text/words.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/common/look.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QPainter>
#include <QScatterSeries>
#include <QStackedBarSeries>

namespace nimbridge {
namespace {

bool isHidden(const ChartData& data, const ChartData::Bar& bar)
{
    return data.isBlank || (data.focus && data.focus->hidesLaterBars && bar.heap > data.focus->heap);
}

QCategoryAxis* axisWith(const std::vector<ChartAxes::Tick>& ticks, double low, double high, const QString& title,
                        const Theme& theme, double scale)
{
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setStartValue(low);
    // The axis drops a label that it already has, so repeats differ by spaces of no width.
    QHash<QString, int> uses;
    for (const auto& [at, text] : ticks)
        axis->append(text + QString(uses[text]++, QChar(0x200B)), at);
    axis->setRange(low, high);
    axis->setLabelsFont(fontFor(Role::Text, metrics::smallText * scale));
    axis->setLabelsColor(theme.palette().quiet);
    axis->setTitleText(title.toHtmlEscaped());
    axis->setTitleFont(fontFor(Role::Text, metrics::smallText * scale));
    axis->setTitleBrush(theme.palette().quiet);
    axis->setGridLineColor(theme.style(Role::Grid).stroke);
    axis->setLineVisible(false);
    return axis;
}

QAbstractSeries* barsOf(const ChartData& data, const ChartAxes& axes, const Theme& theme)
{
    auto* series = new QStackedBarSeries;
    series->setBarWidth(0.66);
    for (const Role role : {Role::Bar, Role::CurrentBar}) {
        QList<qreal> heights(data.cloud ? 1 : axes.slotCount);
        for (std::size_t i = 0; i < data.bars.size(); ++i) {
            if (data.bars[i].isCurrent == (role == Role::CurrentBar) && !isHidden(data, data.bars[i]))
                heights[axes.barSlots[i]] = static_cast<double>(toNumber(data.bars[i].value));
        }
        auto* set = new QBarSet({});
        set->append(heights);
        set->setBrush(theme.style(role).fill);
        set->setPen(QPen(Qt::transparent, 0));
        series->append(set);
    }
    return series;
}

/// A heap of value 0 has no bar to see, so it gets the dot of a P-position.
QAbstractSeries* zerosOf(const ChartData& data, const ChartAxes& axes, Role role, const Theme& theme, double size)
{
    auto* series = new QScatterSeries;
    for (std::size_t i = 0; i < data.bars.size(); ++i) {
        if (data.bars[i].value == Grundy{0} && data.bars[i].isCurrent == (role == Role::CurrentLoss) &&
            !isHidden(data, data.bars[i]))
            series->append(axes.barSlots[i], 0);
    }
    const Style style = theme.style(role);
    series->setBrush(style.fill);
    series->setPen(QPen(style.stroke, style.width));
    series->setMarkerSize(size + style.width);
    return series;
}

/// What Qt Charts has no series for, or is too slow at: the period's shade, the cloud, and the arcs to a bar's options.
class Overlay : public QGraphicsItem {
public:
    enum class Layer : std::uint8_t { Under, Over };

    Overlay(QChart* chart, ChartData data, ChartAxes axes, Layer layer, double scale)
        : QGraphicsItem(chart), m_chart(chart), m_data(std::move(data)), m_axes(std::move(axes)), m_layer(layer),
          m_scale(scale)
    {
        setZValue(layer == Layer::Under ? 0 : 100);
    }

    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        if (m_layer == Layer::Under && m_axes.period)
            painter->fillRect(QRectF(at(m_axes.period->first - 0.5, m_axes.top), at(m_axes.period->second + 0.5, 0)),
                              m_theme.style(Role::PeriodShade).fill);
        for (const Number option : m_layer == Layer::Under && m_data.focus ? m_data.focus->options : State()) {
            if (const auto slot = m_axes.slotOf(m_data, option))
                painter->fillRect(QRectF(at(*slot - 0.45, m_axes.top), at(*slot + 0.45, -0.05 * m_axes.top)),
                                  m_theme.style(Role::Halo).fill);
        }
        if (m_layer == Layer::Over && m_data.cloud)
            paintCloud(*painter);
        if (m_layer == Layer::Over && m_data.focus)
            paintArcs(*painter);
    }

private:
    QPointF at(double slot, double value) const
    {
        return m_chart->mapToPosition({slot, value}, m_chart->series().constLast());
    }

    void paintCloud(QPainter& painter) const
    {
        const ChartData::Cloud& cloud = *m_data.cloud;
        const Palette& palette = m_theme.palette();
        const QColor plain = m_theme.style(Role::Bar).fill;
        QImage image(cloud.columns, cloud.rows, QImage::Format_ARGB32_Premultiplied);
        for (int row = 0; row < cloud.rows; ++row) {
            const bool isZero = row == 0 && cloud.rows > cloud.greatest;
            const std::array<QRgb, 4> colours{0, (isZero ? palette.navy : plain).rgb(), palette.plum.rgb(),
                                              mix(palette.navy, palette.plum, 0.4).rgb()};
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(cloud.rows - 1 - row));
            for (int column = 0; column < cloud.columns; ++column)
                line[column] = colours[cloud.cells[row * cloud.columns + column]];
        }
        painter.setClipRect(m_chart->plotArea());
        painter.drawImage(QRectF(at(-0.5, static_cast<double>(cloud.greatest) + 0.5), at(cloud.columns - 0.5, -0.5)),
                          image);
    }

    std::optional<Point> topOf(Number heap) const
    {
        const auto bar = std::ranges::find(m_data.bars, heap, &ChartData::Bar::heap);
        if (bar == m_data.bars.end())
            return std::nullopt;
        const QPointF top = at(*m_axes.slotOf(m_data, heap), static_cast<double>(toNumber(bar->value)));
        return Point{top.x(), top.y() - 8};
    }

    void paintArcs(QPainter& painter) const
    {
        Picture arcs;
        const auto from = topOf(m_data.focus->heap);
        for (const Number option : from ? m_data.focus->options : std::vector<Number>()) {
            if (const auto to = topOf(option)) {
                const double height =
                    std::max(m_chart->plotArea().top(), std::min(from->y, to->y) - 30 - (from->x - to->x) / 4);
                arcs.add(Key("arc", option), Curve{{{*from, {from->x, height}, {to->x, height}, *to}}, Tip::Arrow},
                         Role::FocusEdge);
            }
        }
        if (from && m_data.focus->mex) {
            const QString text = say(*m_data.focus->mex);
            const double size = metrics::text * m_scale;
            const Point extent{textWidth(text, Role::CalloutText, size) + 1.5 * size, 1.9 * size};
            // The options are to the left, so it stands to the right wherever there is room.
            const QRectF plot = m_chart->plotArea();
            const Point centre{std::min(from->x + extent.x / 2 + size, plot.right() - extent.x / 2),
                               plot.top() + extent.y / 2 + 2};
            arcs.add(Key("mex"), Box{Rect::around(centre, extent.x, extent.y), extent.y / 2}, Role::Callout);
            arcs.add(Key("mex text"), Label{centre, text, size}, Role::CalloutText);
        }
        nimbridge::paint(painter, arcs, m_theme.withLeastLine(2.8 * m_scale));
    }

    QChart* m_chart;
    ChartData m_data;
    ChartAxes m_axes;
    Layer m_layer;
    double m_scale;
    Theme m_theme = currentTheme();
};

QAbstractSeries* comparedOf(const ChartData& data, const ChartAxes& axes, const Theme& theme, double size)
{
    auto* series = new QScatterSeries;
    for (const ChartData::Bar& bar : data.compared) {
        if (const auto slot = axes.slotOf(data, bar.heap))
            series->append(*slot, static_cast<double>(toNumber(bar.value)));
    }
    series->setMarkerShape(QScatterSeries::MarkerShapeRotatedRectangle);
    series->setBrush(theme.palette().plum);
    series->setPen(QPen(theme.palette().paper, 1));
    series->setMarkerSize(size * 1.3);
    return series;
}

} // namespace

QChart* chartOf(const ChartData& data, const std::optional<ChartData::Focus>& lit, const ChartAxes& axes, double scale,
                double width)
{
    const Theme theme = currentTheme();
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins(QMargins(8, 4, 16, 0) * scale);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    QCategoryAxis* heaps = axisWith(axes.heapTicks, -0.6, axes.slotCount - 0.4, Words::tr("heap size n"), theme, scale);
    QCategoryAxis* values =
        axisWith(axes.valueTicks, (data.cloud ? -0.5 : -0.05 * axes.top), axes.top, axes.valueTitle, theme, scale);
    heaps->setGridLineVisible(false);
    chart->addAxis(heaps, Qt::AlignBottom);
    chart->addAxis(values, Qt::AlignLeft);

    const double dot = std::min(11 * scale, 0.6 * width / axes.slotCount);
    for (QAbstractSeries* series :
         {barsOf(data, axes, theme), zerosOf(data, axes, Role::Stone, theme, dot),
          zerosOf(data, axes, Role::CurrentLoss, theme, dot), comparedOf(data, axes, theme, dot)}) {
        chart->addSeries(series);
        series->attachAxis(heaps);
        series->attachAxis(values);
    }
    heaps->setRange(-0.6, axes.slotCount - 0.4);
    values->setRange((data.cloud ? -0.5 : -0.05 * axes.top), axes.top);
    ChartData overlaid = data;
    overlaid.focus = lit;
    for (const auto layer : {Overlay::Layer::Under, Overlay::Layer::Over})
        new Overlay(chart, overlaid, axes, layer, scale);
    return chart;
}

} // namespace nimbridge
