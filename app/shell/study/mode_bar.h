#pragma once

#include "ui/boards/scene.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace nimbridge {

class Segmented;

/// The buttons over a board that say what a click on it is for.
class ModeBar : public QWidget {
    Q_OBJECT

public:
    /// What the position allows, and what is chosen.
    struct State {
        Tool tool = Tool::Play;
        QStringList explanations;
        std::size_t explanation = 0;
        bool canEdit = false;
        bool hasGraph = false;
        bool canBeLabelled = false;
        bool hasChart = false;
        /// A move in several parts has been begun.
        bool isMidMove = false;
        bool hasTerminals = false;
        bool hasStateGraph = false;
        bool isStateGraph = false;
        /// Set for a state graph in which heaps can be reordered.
        std::optional<bool> merges;
        bool snaps = false;
        /// Only the status is shown, and the button that finishes a move.
        bool isBare = false;
        QString status;
    };

    ModeBar();

    void setState(State state);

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
    void showTools();
    QString hint() const;

    State m_state;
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
