#pragma once

#include "app/shell/common/page.h"
#include "app/shell/common/position_row.h"
#include "app/shell/study/mark_bar.h"
#include "app/shell/study/mode_bar.h"
#include "app/shell/study/session.h"
#include "app/shell/study/tool_row.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/panels/reason_panel.h"
#include "ui/widgets/panels/step_bar.h"

#include <QStackedLayout>

namespace nimbridge {

/// One tab: a session, what is shown of it, and the widgets that show it.
class StudyPage : public Page {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Tab,
        Inset, ///< For a page that holds it: the reasons lie under the board, and there are no game controls.
        Bare,  ///< For the editor of lessons: only the position, the modes, the board and its steps.
    };

    /// `buttons` are the window's actions to show beside the position bar.
    StudyPage(const Opened& opened, const QList<QAction*>& buttons, Shape shape = Shape::Tab);

    Session& session() { return m_session; }
    const ViewState& view() const { return m_view; }
    BoardView& board() const { return *m_board; }
    StepBar& steps() const { return *m_steps; }
    PositionRow& positionRow() const { return *m_positionRow; }
    const ChartData* chart() const { return m_chart->current(); }
    Tool tool() const { return m_view.tool; }
    bool isAtStep() const { return m_view.isAtStep(m_session.analysis()); }
    QString title() const override;
    StudyPage* study() override { return this; }
    void setInView(bool isInView) override { m_session.setInView(isInView); }
    bool stepBy(int count) override { return steps().stepBy(count); }
    bool hidesAnswers() override { return m_view.hidesAnswers; }
    void setHidesAnswers(bool hides) override;
    Disclosure disclosure() override { return m_view.disclosure(m_session.analysis()); }
    void revealMore() override;
    Slide slide() override { return m_slide; }
    QString notes() override;

    std::optional<Contents> contents() const override { return m_session.document(); }
    /// It was opened to be played.
    bool isGame() const { return m_isGame; }

    void setPrivate(bool isPrivate);
    /// While an inset has an open exercise, nothing of the analysis reaches its widgets or its slide.
    void setOpenExercise(std::optional<OpenExercise> exercise);
    void startAt(std::size_t explanation, ViewState::Entry entry);
    /// Takes back every move and label.
    void restart();
    void setGuesses(Guesses guesses) { m_view.guesses = std::move(guesses); }

    void setTool(Tool tool);
    void toggleMarking() { setTool(isMarking(tool()) ? m_view.beforeMarking : Tool::Highlight); }
    void adopt(const BoardSetting& setting);
    /// Becomes a new board for this position, which the old picture then turns into.
    void load(const Opened& opened);
    /// An inset does without the solver's words and steps, until the board is used.
    void keepQuiet()
    {
        m_isQuiet = true;
        showModes();
    }
    void choosePanes(Panes panes);
    void chooseLayer(Layer layer, bool isOn);
    void keepEdgeNumbers() { m_view.keepsEdgeNumbers = true; }
    void setAnimation(std::chrono::milliseconds duration);
    void tidy();
    /// Takes back a move that has been begun, or else the last change.
    void undo() override;
    void redo() override { m_session.redo(); }
    bool canRedo() const override { return m_session.study().canRedo(); }
    bool canUndo() const override { return m_view.begun || m_session.study().canUndo(); }
    /// Gives this size to the first heap under the family's rule. False if the position has none.
    bool setHeap(const std::string& family, Number size);

signals:
    void comparisonRequested();
    void stateGraphOpened(const Opened& opened);
    void valuesRequested(const ChartData& chart, std::optional<Number> focus);

private:
    void arrangeInset(Shape shape);
    void connectBoard();
    void connectModes();
    void connectPanels();
    /// Makes a command for the position on screen.
    void act(const Action& action);
    void extendMove(const Move& change);
    void replace(const PositionPtr& madeFor, const Opened& opened);
    void makeStateGraph(const Opened::Origin& origin, const std::function<void(const Opened&)>& then);
    const Opened::Origin* origin() const;

    void refresh();
    void followPosition();
    Scene showAnalysis(const Analysis& analysis, Marking marking);
    Scene showNoAnalysis();
    QString refusalOfMoves(const Scene& scene) const;
    void showModes();
    void showChart(const Analysis& analysis, Shown& shown);
    void showReasons(const Analysis& analysis, Shown shown, bool boardIsTable);

    QWidget* makeFoot();

    Session m_session;
    ViewState m_view;

    /// The starting positions in the history that are state graphs.
    std::map<PositionPtr, Opened::Origin> m_origins;
    Slide m_slide;
    /// Its answers are hidden only because it was opened to be played.
    bool m_isGame = false;
    Shape m_shape;
    bool m_isQuiet = false;
    ModeBar::OnBoard m_onBoard;
    std::chrono::milliseconds m_animation{0};
    Job m_job;
    QTimer m_progressPoll;

    PositionRow* m_positionRow;
    ModeBar* m_modes = new ModeBar;
    BoardView* m_board = new BoardView;
    ChartView* m_chart = new ChartView;
    StepBar* m_steps = new StepBar;
    ToolRow* m_tools = new ToolRow;
    MarkBar* m_marks = new MarkBar;
    QStackedLayout* m_foot = new QStackedLayout;
    /// Ends a move in several parts, or lets the computer make one that is held.
    QPushButton* m_goOn = namedButton("finishMove", {});
    ReasonPanel* m_reasons = new ReasonPanel;
    /// What an open exercise hides of an inset.
    std::vector<QWidget*> m_answers;
};

} // namespace nimbridge
