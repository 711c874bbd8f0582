#pragma once

#include "core/play/view_state.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QFrame>
#include <QPushButton>

namespace nimbridge {

/// The tools for marking. It lies over the board's legend, so it takes no room, and is there on the stage too.
class MarkBar : public QFrame {
    Q_OBJECT
public:
    MarkBar();

    void follow(const ViewState& view);

signals:
    void toolChosen(Tool tool);
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void nameTools();

    bool m_takesSets = false;
    Segmented* m_tools = new Segmented("markTools");
    QPushButton* m_done = namedButton("markingDone", tr("Done"));
};

} // namespace nimbridge
