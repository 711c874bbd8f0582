#pragma once

#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QFrame>

namespace nimbridge {

/// The shape of every page: a bar across the top, paper on the left and a panel on the right.
struct PageFrame {
    QVBoxLayout* paper;
    QVBoxLayout* panel;

    PageFrame(QWidget& page, QWidget* topBar) : paper(new QVBoxLayout(new QFrame)), panel(new QVBoxLayout(new QFrame))
    {
        setKind(*paper->parentWidget(), "paper");
        paper->setContentsMargins({});
        paper->setSpacing(0);
        setKind(*panel->parentWidget(), "panel");
        panel->setContentsMargins(14, 12, 14, 10);

        auto* middle = new QHBoxLayout;
        middle->addWidget(paper->parentWidget(), 1);
        middle->addWidget(panel->parentWidget());
        auto* column = new QVBoxLayout(&page);
        column->setContentsMargins({});
        column->setSpacing(0);
        keepOffStage(*topBar);
        keepOffStage(*panel->parentWidget());
        column->addWidget(topBar);
        column->addLayout(middle, 1);
    }
};

} // namespace nimbridge
