#pragma once

#include "app/shell/common/opened.h"
#include "core/play/view_state.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace nimbridge {

class Segmented;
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
    Segmented* m_modes;
    QLabel* m_status;
    QPushButton* m_merge;
    QPushButton* m_stateGraph;
    QPushButton* m_values;
    QPushButton* m_finish;
    QWidget* m_toolRow;
    Segmented* m_tools;
    QPushButton* m_snap;
    QPushButton* m_tidy;
    QLabel* m_hint;
};

} // namespace nimbridge
