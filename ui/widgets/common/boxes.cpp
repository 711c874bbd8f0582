#include "ui/widgets/common/boxes.h"

#include "ui/widgets/common/look.h"

#include <QEvent>
#include <QScrollBar>
#include <QStyle>

#include <algorithm>

namespace nimbridge {
namespace {

QBoxLayout* filled(QBoxLayout* box, BoxItems items, Padding padding)
{
    box->setContentsMargins(padding.margins);
    box->setSpacing(padding.spacing);
    for (const BoxItem& item : items)
        item.addTo(*box);
    return box;
}

class FittingArea : public QScrollArea {
public:
    QSize sizeHint() const override
    {
        return {QScrollArea::sizeHint().width(),
                std::max(widget()->heightForWidth(width() - verticalScrollBar()->sizeHint().width()),
                         widget()->minimumSizeHint().height())};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // What it holds has its new height only once the event has been handled.
        if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
            QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
        return QScrollArea::eventFilter(watched, event);
    }
};

class Floater : public QObject {
public:
    Floater(QWidget& widget, Qt::Alignment place, int margin)
        : QObject(&widget), m_widget(widget), m_place(place), m_margin(margin)
    {
        widget.installEventFilter(this);
        widget.parentWidget()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest && event->type() != QEvent::Show)
            return false;
        const QRect room = m_widget.parentWidget()->rect().adjusted(12, m_margin, -12, -m_margin);
        QSize size = m_widget.sizeHint();
        if (m_widget.hasHeightForWidth())
            size = {room.width(), m_widget.heightForWidth(room.width())};
        m_widget.setGeometry(QStyle::alignedRect(Qt::LeftToRight, m_place, size.boundedTo(room.size()), room));
        // Qt does not tell the layout of a new size that is given while the widget is being shown.
        if (QLayout* layout = m_widget.layout())
            layout->setGeometry(m_widget.contentsRect());
        m_widget.raise();
        return false;
    }

private:
    QWidget& m_widget;
    Qt::Alignment m_place;
    int m_margin;
};

} // namespace

BoxItem gapOf(int pixels)
{
    return BoxItem([pixels](QBoxLayout& box) { box.addSpacing(pixels); });
}

BoxItem spring()
{
    return BoxItem([](QBoxLayout& box) { box.addStretch(1); });
}

QBoxLayout* rowOf(BoxItems items, Padding padding)
{
    return filled(new QHBoxLayout, items, padding);
}

QBoxLayout* columnOf(BoxItems items, Padding padding)
{
    return filled(new QVBoxLayout, items, padding);
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame* frameOf(const char* kind, QLayout* layout)
{
    auto* frame = new QFrame;
    setKind(*frame, kind);
    frame->setLayout(layout);
    return frame;
}

QScrollArea* scrolling(QLayout* layout)
{
    auto* area = new FittingArea;
    area->setWidget(widgetOf(layout));
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    return area;
}

void floatOver(QWidget& ground, QWidget* widget, Qt::Alignment place, int margin)
{
    widget->setParent(&ground);
    widget->hide();
    new Floater(*widget, place, margin);
}

void framePage(QWidget& page, QWidget* topBar, BoxItems onPaper, BoxItems inPanel)
{
    QFrame* paper = frameOf("paper", columnOf(onPaper, noPadding));
    QFrame* panel = frameOf("panel", columnOf(inPanel, {.margins = {14, 12, 14, 10}}));
    keepOffStage(*topBar);
    keepOffStage(*panel);
    page.setLayout(columnOf({topBar, {rowOf({{paper, 1}, panel}), 1}}, noPadding));
}

} // namespace nimbridge
