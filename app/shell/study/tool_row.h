#pragma once

#include "core/play/view_state.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QFrame>

namespace nimbridge {

/// The tools for editing a graph or labelling it. It stands in the place of the steps, so the board keeps its size.
class ToolRow : public QFrame {
    Q_OBJECT

public:
    ToolRow();

    /// False if there are no tools to show.
    bool follow(const Document& document, const ViewState& view);

signals:
    void toolChosen(Tool tool);
    void snapChosen(bool snaps);
    void tidyRequested();

private:
    QString hint(bool hasTerminals) const;

    Tool m_tool = Tool::Play;
    Segmented* m_tools = new Segmented("tools");
    QPushButton* m_snap = namedButton("snap", tr("Snap"));
    QPushButton* m_tidy = namedButton("tidy", tr("Tidy"));
    QLabel* m_hint = named("toolHint", wrappedLabel("quiet"));
};

} // namespace nimbridge
