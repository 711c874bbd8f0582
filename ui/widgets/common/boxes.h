#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QScrollArea>

#include <functional>

namespace nimbridge {

/// A widget or a layout with its share of the spare room, or else an empty space, in a row or a column.
struct BoxItem {
    BoxItem(QWidget* widget, int share = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout& box) { box.addWidget(widget, share, alignment); })
    {}
    BoxItem(QLayout* layout, int share = 0) : addTo([=](QBoxLayout& box) { box.addLayout(layout, share); }) {}
    explicit BoxItem(std::function<void(QBoxLayout&)> add) : addTo(std::move(add)) {}

    std::function<void(QBoxLayout&)> addTo;
};
using BoxItems = std::initializer_list<BoxItem>;

BoxItem gapOf(int pixels);
/// An empty space with one share of the spare room.
BoxItem spring();

/// What is negative is left to the style, or to the layout around.
struct Padding {
    QMargins margins{-1, -1, -1, -1};
    int spacing = -1;
};
constexpr Padding noMargins{QMargins()};
constexpr Padding noPadding{QMargins(), 0};

// The Tab key goes through the items in their order.
QBoxLayout* rowOf(BoxItems items, Padding padding = {});
QBoxLayout* columnOf(BoxItems items, Padding padding = {});

QWidget* widgetOf(QLayout* layout);
/// `kind` chooses its look from the style sheet.
QFrame* frameOf(const char* kind, QLayout* layout);
/// Scrolls up and down only, and asks for the height of what it holds.
QScrollArea* scrolling(QLayout* layout);

/// Lays a widget over another, at this edge or corner, so that it takes no room from it when it comes.
void floatOver(QWidget& ground, QWidget* widget, Qt::Alignment place, int margin = 8);

/// The shape of every page: a bar across the top, paper on the left and a panel on the right.
void framePage(QWidget& page, QWidget* topBar, BoxItems onPaper, BoxItems inPanel);

} // namespace nimbridge
