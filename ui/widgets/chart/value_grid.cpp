#include "ui/widgets/chart/value_grid.h"

#include "ui/picture/chart_picture.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QHeaderView>

namespace nimbridge {

class ValueGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::shared_ptr<const Series> shown, Number lastShown, int wrap, std::optional<Number> picked)
    {
        // A view keeps some bytes for every row.
        constexpr Number mostRows = 200'000;
        beginResetModel();
        series = std::move(shown);
        columns = series->isGrid() ? static_cast<int>(lastShown + 1) : wrap;
        last = series->isGrid() ? lastShown : std::min(lastShown, mostRows * wrap - 1);
        marked = picked;
        pointed = {};
        options.clear();
        greatest = 1;
        for (int i = 0; i < std::min(rowCount({}), 200) * columns; ++i)
            greatest = std::max(greatest, toNumber(valueAt(index(i / columns, i % columns)).value_or(Grundy{})));
        endResetModel();
    }

    /// Lights the options of a cell of a grid.
    void point(const QModelIndex& cell)
    {
        if (!series || !series->isGrid() || cell == pointed)
            return;
        pointed = cell.isValid() && valueAt(cell) ? cell : QModelIndex();
        options = pointed.isValid() ? series->optionsOf(lettersAt(cell)) : std::set<std::vector<Number>>();
        emit dataChanged(index(0, 0), index(columns - 1, columns - 1));
    }

    int rowCount(const QModelIndex& /*parent*/) const override
    {
        return !series ? 0 : series->isGrid() ? columns : static_cast<int>(last / columns + 1);
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return series ? columns : 0; }

    std::vector<Number> lettersAt(const QModelIndex& cell) const
    {
        return series->isGrid() ? std::vector<Number>{cell.row(), cell.column()}
                                : std::vector<Number>{Number{cell.row()} * columns + cell.column()};
    }

    std::optional<Grundy> valueAt(const QModelIndex& cell) const
    {
        const std::vector<Number> letters = lettersAt(cell);
        if (letters.size() == 2)
            return series->at(letters[0], letters[1]);
        return letters[0] <= last ? series->at(letters[0]) : std::nullopt;
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        const auto value = valueAt(cell);
        if (!value)
            return {};
        const Palette colours = currentTheme().palette();
        const bool isMarked = !series->isGrid() && marked == lettersAt(cell).front();
        const bool isOption = options.contains(lettersAt(cell));
        const double heat = std::min(1.0, static_cast<double>(toNumber(*value)) / static_cast<double>(greatest));
        switch (role) {
        case Qt::DisplayRole:
            return series->outcomes().empty() ? shortNumber(toNumber(*value))
                                              : outcomeMark(series->outcomes()[toNumber(*value)]);
        case Qt::TextAlignmentRole: return Qt::AlignCenter;
        case Qt::BackgroundRole:
            if (isOption)
                return value == Grundy{0} ? colours.green : mix(colours.card, colours.amber, 0.5);
            return isMarked || pointed == cell ? colours.amber
                   : value == Grundy{0}        ? colours.navy
                                               : mix(colours.card, colours.blue, 0.06 + 0.5 * heat);
        case Qt::ForegroundRole: return value == Grundy{0} && !isMarked && pointed != cell ? colours.card : colours.ink;
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (series->isGrid())
            return section > 0 ? QString::number(section)
                               : toQString(series->family().letters()[orientation == Qt::Vertical ? 0 : 1] + "=0");
        return QString::number(orientation == Qt::Vertical ? Number{section} * columns : section);
    }

    std::shared_ptr<const Series> series;
    Number last = 0;
    int columns = 1;
    std::optional<Number> marked;
    Number greatest = 1;
    QModelIndex pointed;
    std::set<std::vector<Number>> options;
};

ValueGrid::ValueGrid() : m_model(new Model(this))
{
    setObjectName(QStringLiteral("valueGrid"));
    setAccessibleName(tr("Table of values"));
    setModel(m_model);
    setSelectionMode(QAbstractItemView::NoSelection);
    setFrameShape(QFrame::NoFrame);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(1);
        header->setDefaultAlignment(Qt::AlignCenter);
    }
    setMouseTracking(true);
    connect(this, &QTableView::entered, this, [this](const QModelIndex& cell) { m_model->point(cell); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { m_model->point(cell); });
    const auto choose = [this](const QModelIndex& cell) {
        if (m_model->valueAt(cell))
            emit caseClicked(m_model->lettersAt(cell));
    };
    // Not a loop: on Windows a constant list of Qt's signals holds the addresses of their import stubs.
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
}

void ValueGrid::setSeries(std::shared_ptr<const Series> series, Number last, int width, std::optional<Number> marked)
{
    m_model->reset(std::move(series), last, width, marked);
    sizeCells();
    if (marked && *marked <= m_model->last && !m_model->series->isGrid())
        scrollTo(m_model->index(static_cast<int>(*marked / width), static_cast<int>(*marked % width)));
}

void ValueGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    sizeCells();
}

void ValueGrid::leaveEvent(QEvent* /*event*/)
{
    m_model->point({});
}

void ValueGrid::sizeCells()
{
    const double scale = scaleOf(*this);
    int least = fontMetrics().horizontalAdvance(QString::number(std::max<Number>(m_model->greatest, 10)));
    for (const std::string_view key : m_model->series ? m_model->series->outcomes() : std::vector<std::string_view>())
        least = std::max(least, fontMetrics().horizontalAdvance(outcomeMark(key)));
    least += static_cast<int>(7 * scale);
    const int side = std::max(
        least, std::min(static_cast<int>((width() - 80 * scale) / m_model->columns), static_cast<int>(60 * scale)));
    horizontalHeader()->setDefaultSectionSize(side);
    verticalHeader()->setDefaultSectionSize(static_cast<int>(23 * scale));
}

} // namespace nimbridge
