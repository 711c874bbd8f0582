#pragma once

#include "app/shell/common/opened.h"
#include "core/play/view_state.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QMenu>

#include <set>

namespace nimbridge {

class Session;

/// The buttons over a board: what a click on it is for, and what it shows. It is always one row high.
class ModeBar : public QWidget {
    Q_OBJECT

public:
    /// What the board now shows.
    struct OnBoard {
        Panes panes = Panes::Board;
        std::set<Layer> layers;
        bool hasChart = false;
    };

    ModeBar();

    /// `origin` is set for a state graph. Under an open exercise there are only the status and the choice of picture.
    void follow(const Session& session, const ViewState& view, const Opened::Origin* origin, OnBoard onBoard);
    /// All its choices in one menu, for the stage, which has no buttons.
    void popUp(QPoint onScreen);

signals:
    void toolChosen(Tool tool);
    void markingToggled();
    void explanationChosen(std::size_t button);
    void layerChosen(Layer layer, bool isOn);
    void panesChosen(Panes panes);
    void mergeChosen(bool merges);
    void valuesRequested();
    void comparisonRequested();
    void stateGraphRequested();

private:
    void addExplanations(QMenu& menu);
    void addLayers(QMenu& menu);
    void showModes();
    static QStringList paneNames();
    static QString nameOf(Layer layer);

    // Those of the last analysis stay while the next is awaited.
    QStringList m_explanations;
    std::vector<Layer> m_offered;
    /// The explanation that is being gone through, if one is.
    std::optional<std::size_t> m_explained;
    Tool m_tool = Tool::Play;
    bool m_canBeLabelled = false;
    bool m_contracts = false;
    OnBoard m_onBoard;

    QPushButton* m_play = namedButton("playMode", tr("Play"));
    QPushButton* m_explain = menuButton("explainMode", tr("Explain"));
    QPushButton* m_edit = namedButton("editMode", tr("Edit"));
    QPushButton* m_mark = namedButton("markMode", tr("Mark"));
    QPushButton* m_layers = menuButton("layers", tr("Show"));
    QPushButton* m_values = namedButton("values", tr("Chart"));
    QPushButton* m_stateGraph = namedButton("stateGraph", tr("State graph"));
    QPushButton* m_compare = namedButton("compareWith", tr("Compare…"));
    QPushButton* m_merge = namedButton("merge", tr("Merge reorderings"));
    QLabel* m_status = named("status", plainLabel("strong"));
    Segmented* m_panes = new Segmented("panes", paneNames());
    QMenu* m_explanationMenu = m_explain->menu();
    QMenu* m_all = named("wholeMenu", new QMenu(this));
};

} // namespace nimbridge
