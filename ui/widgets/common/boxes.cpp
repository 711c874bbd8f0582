#include "ui/widgets/common/boxes.h"

#include "ui/widgets/common/look.h"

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
    auto* area = new QScrollArea;
    area->setWidget(widgetOf(layout));
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    return area;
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
