#pragma once

#include "app/shell/common/opened.h"
#include "core/play/view_state.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QWidget>

namespace nimbridge {

class Session;

/// The buttons over a board that say what a click on it is for, and the line that says whose move it is.
class ModeBar : public QWidget {
    Q_OBJECT

public:
    ModeBar();

    /// `origin` is set for a state graph. Under an open exercise there is only the status, and the button that finishes
    /// a move.
    void follow(const Session& session, const ViewState& view, const Opened::Origin* origin, bool hasChart);

signals:
    void toolChosen(Tool tool);
    void explanationChosen(std::size_t index);
    void snapChosen(bool snaps);
    void mergeChosen(bool merges);
    void tidyRequested();
    void valuesRequested();
    void moveFinished();
    void stateGraphRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitModes();
    void chooseMode(int index);
    void showModes(const Document& document, const ViewState& view, bool isStateGraph);
    void showTools(const Document& document, const ViewState& view);
    QString hint(bool hasTerminals) const;

    Tool m_tool = Tool::Play;
    /// Those of the last analysis stay while the next is awaited.
    QStringList m_explanations;
    Segmented* m_modes = new Segmented("modes");
    QLabel* m_status = named("status", wrappedLabel("strong"));
    QPushButton* m_merge = namedButton("merge", tr("Merge reorderings"));
    QPushButton* m_stateGraph = namedButton("stateGraph", tr("State graph"));
    QPushButton* m_values = namedButton("values", tr("Tabulate"));
    QPushButton* m_finish = namedButton("finishMove", tr("Finish the move"));
    QWidget* m_toolRow = new QWidget;
    Segmented* m_tools = new Segmented("tools");
    QPushButton* m_snap = namedButton("snap", tr("Snap"));
    QPushButton* m_tidy = namedButton("tidy", tr("Tidy"));
    QLabel* m_hint = wrappedLabel("quiet");
};

} // namespace nimbridge
