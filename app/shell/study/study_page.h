#pragma once

#include "app/shell/common/opened.h"
#include "app/shell/common/page.h"
#include "app/shell/study/session.h"
#include "core/play/reveal.h"
#include "ui/boards/scene.h"

#include <QWidget>

namespace nimbridge {

class BoardView;
class ChartView;
class ModeBar;
class PositionRow;
class ReasonPanel;
class StepBar;

/// All that a board shows while an exercise on it is unanswered.
struct OpenExercise {
    Marks marks;
    /// If not empty, it is said in answer to every move.
    QString refusal;
};

/// One tab: a session, how much of its analysis is revealed, and the widgets that show them.
class StudyPage : public Page {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Tab,
        Inset, ///< For a page that holds it: the reasons lie under the board, and there are no game controls.
    };
    enum class Entry : std::uint8_t { Verdict, FirstStep, LastStep };

    /// `buttons` are the window's actions to show beside the position bar.
    StudyPage(const Opened& opened, const QList<QAction*>& buttons, Shape shape = Shape::Tab);

    Session& session() { return m_session; }
    BoardView& board() { return *m_board; }
    StepBar& steps() { return *m_steps; }
    PositionRow& positionRow() { return *m_positionRow; }
    const ChartData* chart() const;
    Tool tool() const { return m_tool; }
    const Reveal& shownReveal() const { return m_reveal; }
    QString title() const override;
    StudyPage* study() override { return this; }
    bool stepBy(int steps) override;
    bool hidesAnswers() override { return m_disclosure != Disclosure::Moves; }
    void setHidesAnswers(bool hides) override { setDisclosure(hides ? Disclosure::Nothing : Disclosure::Moves); }
    Disclosure disclosure() override;
    void revealMore() override;
    Slide slide() override { return m_slide; }
    QString notes() override;

    /// How much of the answer shows now, and again after each move. An edit keeps what has been revealed.
    void setDisclosure(Disclosure disclosure);
    /// While set, the page shows its answers whatever is hidden, and only its slide hides them.
    void setPrivate(bool isPrivate);

    /// While an inset has an open exercise, nothing of the analysis reaches its widgets or its slide.
    void setOpenExercise(std::optional<OpenExercise> veil);
    bool hasOpenExercise() const { return m_exercise.has_value(); }
    /// While answers are hidden, the first step is the question.
    void startAt(std::size_t explanation, Entry entry);
    /// Whether a step of an explanation is showing, and not its end.
    bool isAtStep() const;
    /// Takes back every move and label.
    void restart();
    const Guesses& guesses() const { return m_guesses; }
    void setGuesses(Guesses guesses) { m_guesses = std::move(guesses); }

    void setTool(Tool tool);
    void setAnimation(std::chrono::milliseconds duration);
    void tidy();
    /// Takes back a move that has been begun, or else the last change.
    void undo();
    bool canUndo() const { return m_begun || m_session.study().canUndo(); }
    /// Gives this size to the first heap under the family's rule. False if the position has none.
    bool setHeap(const std::string& family, Number size);

signals:
    void stateGraphOpened(const Opened& opened);
    void valuesRequested(const ChartData& chart, std::optional<Number> focus);

private:
    void arrange();
    void arrangeInset();
    void connectBoard();
    void connectPanels();
    void apply(const Command& command);
    void extendMove(const Move& change);
    void goToStep(int index);
    void showSteps(std::size_t length);
    Scene sceneOf(Shown shown) const;
    Scene showAnalysis(const Analysis& analysis, Marking marking);
    Scene showNoAnalysis();
    Scene showExercise();
    void replaceWith(const Opened& opened);
    void makeStateGraph(const Opened::Origin& origin, const std::function<void(const Opened&)>& then);
    void refresh();
    void followPosition();
    void orderExplanations(const Analysis& analysis);
    void showModes();
    QString status() const;
    const Opened::Origin* origin() const;

    Session m_session;
    PositionPtr m_shownPosition;
    /// The starting positions in the history that are state graphs.
    std::map<PositionPtr, Opened::Origin> m_origins;
    /// The changes so far of a move in several parts.
    std::optional<Move> m_begun;
    Reveal m_reveal;
    /// The stage that each position starts at, and the one that this has been revealed to.
    Disclosure m_disclosure = Disclosure::Moves;
    Disclosure m_stage = Disclosure::Moves;
    bool m_isPrivate = false;
    std::optional<OpenExercise> m_exercise;
    std::vector<QWidget*> m_answerWidgets;
    Slide m_slide;
    /// The buttons of the explanations, the index of each in the analysis, and the button that the user last pressed.
    QStringList m_explanations;
    std::vector<std::size_t> m_buttonOrder;
    std::optional<std::size_t> m_chosenButton;
    Guesses m_guesses;
    Tool m_tool = Tool::Play;
    bool m_snaps = false;
    std::chrono::milliseconds m_animation{0};
    Job m_job;
    QTimer m_progressPoll;

    PositionRow* m_positionRow;
    ModeBar* m_modes;
    BoardView* m_board;
    ChartView* m_chart;
    StepBar* m_steps;
    ReasonPanel* m_reasons;
};

} // namespace nimbridge
