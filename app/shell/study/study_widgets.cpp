#include "app/shell/study/study_widgets.h"

#include "app/shell/common/page_frame.h"

namespace nimbridge {

void StudyWidgets::arrangeTab(QWidget& page, QWidget* gameControls) const
{
    const PageFrame frame(page, positionRow);
    frame.paper->addWidget(modes);
    frame.paper->addWidget(board, 1);
    frame.paper->addWidget(chart, 1);
    frame.paper->addWidget(steps);
    frame.panel->addWidget(reasons, 1);
    frame.panel->addWidget(gameControls);
}

void StudyWidgets::arrangeInset(QWidget& page)
{
    auto* paper = new QVBoxLayout(new QFrame);
    setKind(*paper->parentWidget(), "paper");
    paper->setContentsMargins({});
    paper->setSpacing(0);
    paper->addWidget(modes);
    paper->addWidget(board, 5);
    paper->addWidget(chart, 4);

    reasons->lieFlat();
    auto* strip = new QVBoxLayout(new QFrame);
    setKind(*strip->parentWidget(), "strip");
    strip->setContentsMargins(12, 8, 8, 8);
    strip->addWidget(reasons);

    // The presenter shows and hides the inner widgets, and an open exercise the outer ones.
    const auto wrapped = [this](std::initializer_list<QWidget*> widgets) {
        auto* column = new QVBoxLayout(answers.emplace_back(new QWidget));
        column->setContentsMargins({});
        column->setSpacing(0);
        for (QWidget* widget : widgets)
            column->addWidget(widget);
        return column->parentWidget();
    };
    keepOffStage(*positionRow);
    keepOffStage(*strip->parentWidget());
    auto* column = new QVBoxLayout(&page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(wrapped({positionRow}));
    column->addWidget(paper->parentWidget(), 1);
    column->addWidget(wrapped({strip->parentWidget(), steps}));
}

} // namespace nimbridge
