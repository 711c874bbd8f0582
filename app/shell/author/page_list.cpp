#include "app/shell/author/page_list.h"

#include "ui/picture/maths.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace nimbridge {

PageList::PageList()
{
    setObjectName(QStringLiteral("pageList"));
    setAccessibleName(tr("Pages"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit pageChosen(row);
    });
}

void PageList::showPages(const Lesson& lesson, std::size_t current, const PageLooks& looks)
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(lesson.pages))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(lesson.pages); ++row) {
        if (row == count()) {
            QPixmap blank(320, 180);
            blank.fill(Qt::white);
            addItem(new QListWidgetItem(blank, {}));
        }
        const PageLook* look = looks.of(row);
        const bool isFlagged = look && (!look->fault.isEmpty() || !look->notices.empty());
        const QString name = lesson.pages[row].isBeat() ? u"↳"_s : QString::number(lesson.numberOf(row) + 1);
        const QString key =
            name + toQString(lesson.headingOf(row)) + QString::number(look ? look->image.cacheKey() : 0);
        if (item(row)->data(Qt::UserRole) == key)
            continue;
        item(row)->setData(Qt::UserRole, key);
        item(row)->setText(name + (isFlagged ? u" ⚠ "_s : u"  "_s) + shownText(plainHeadingOf(lesson.headingOf(row))));
        if (look && !look->image.isNull()) {
            const QPixmap picture = QPixmap::fromImage(look->image.scaledToWidth(320, Qt::SmoothTransformation));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            item(row)->setIcon(icon);
        }
    }
    if (currentRow() != static_cast<int>(current))
        setCurrentRow(static_cast<int>(current));
}

void PageList::initViewItemOption(QStyleOptionViewItem* option) const
{
    QListWidget::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->decorationAlignment = Qt::AlignCenter;
    option->displayAlignment = Qt::AlignLeft;
}

void PageList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    const int side = viewport()->width() - 14;
    setIconSize({side, side * 9 / 16});
    setGridSize({viewport()->width(), iconSize().height() + fontMetrics().height() + 16});
}

void PageList::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const int y = event->position().toPoint().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                  (y - std::clamp(y, 20, viewport()->height() - 20)) / 2);
    m_landing = std::clamp((y + verticalOffset()) / gridSize().height(), 0, count() - 1);
    viewport()->update();
}

void PageList::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto row = std::exchange(m_landing, std::nullopt); row && *row != currentRow())
        emit moveRequested(*row);
    else
        QListWidget::mouseReleaseEvent(event);
    viewport()->update();
}

void PageList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (!m_landing || *m_landing == currentRow())
        return;
    const int y = (*m_landing + (*m_landing > currentRow() ? 1 : 0)) * gridSize().height() - verticalOffset();
    QPainter(viewport()).fillRect(0, std::max(0, y - 4), viewport()->width(), 4, currentTheme().palette().amber);
}

} // namespace nimbridge
