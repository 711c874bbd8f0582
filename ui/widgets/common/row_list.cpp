#include "ui/widgets/common/row_list.h"

#include <QKeyEvent>

namespace nimbridge {

RowList::RowList(const char* name, int mostRows) : m_mostRows(mostRows)
{
    setObjectName(QLatin1StringView(name));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
    connect(this, &QListWidget::entered, this, [this](const QModelIndex& index) { emit rowPointed(index.row()); });
}

void RowList::setRows(const QStringList& rows)
{
    if (rows != m_rows) {
        m_rows = rows;
        clear();
        addItems(rows);
    }
    setVisible(!rows.empty());
    updateGeometry();
}

QSize RowList::sizeHint() const
{
    return {1, std::min(count(), m_mostRows) * sizeHintForRow(0) + 2};
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentRow() >= 0)
        emit rowChosen(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void RowList::leaveEvent(QEvent* event)
{
    QListWidget::leaveEvent(event);
    emit rowPointed(-1);
}

} // namespace nimbridge
