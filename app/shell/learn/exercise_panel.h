#pragma once

#include "app/shell/common/page.h"
#include "app/shell/learn/answer_row.h"
#include "core/play/study.h"
#include "core/teach/exercise.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/markdown_view.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPointer>
#include <QTimer>

namespace nimbridge {

/// An exercise with what a lesson's writer has added to it, in Markdown.
struct PosedTask {
    Exercise exercise;
    QString text;
    QStringList hints;
};

/// Asks an exercise on a board, marks each attempt and gives hints. The board hides its answers until the exercise is
/// solved or its answer is asked for.
class ExercisePanel : public QWidget {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Asking,
        Refuted, ///< The board shows a wrong move or a lost game, and waits to be set up again.
        Closed,
    };

    /// All that a student has done on an exercise.
    struct Effort {
        Document document;
        Guesses guesses;
        QString typed;
        Phase phase;
        std::size_t hintsGiven;
        std::optional<std::size_t> mistake;
        QByteArray markKind;
        QString mark;
        QString reason;
        Tool tool;
    };

    ExercisePanel();

    /// The board must be new, and hold the exercise's position.
    void pose(PosedTask task, StudyPage& board);
    void clear();
    /// Nothing if no exercise is posed.
    std::optional<Effort> effort() const;
    void resume(const Effort& effort);
    bool hasGivenHints() const { return m_hintsGiven > 0; }
    bool isOpen() const { return m_task && m_phase != Phase::Closed; }
    /// Gives the next hint, or after the last the answer.
    void revealMore();
    /// Puts the question, and the latest hint or mark, on the board's slide.
    void caption(Slide& slide) const;
    /// Moves the answers and the buttons to a row elsewhere, for while the panel is out of sight. Null takes them back.
    void lendControls(QBoxLayout* row);

signals:
    /// Asking for the answer counts as a wrong attempt.
    void marked(bool isRight);
    /// This widget has just appeared or grown, and should be scrolled to.
    void grew(QWidget* widget);
    void changed();

private:
    void followBoard();
    void invite();
    void attempt(const Attempt& attempt);
    void takeMark(const Judgement& judgement, const PositionPtr& position);
    void handIn();
    void resetBoard();
    void refute();
    void giveHint();
    void giveUp();
    void restart();
    void showAnswer();
    void tell(const char* kind, const QString& heading, const QString& text);
    void showOnly(Marks marks);
    void refresh();
    Ask ask() const { return m_task->exercise.ask(); }
    bool asksForLabels() const { return ask() == Ask::Labels || ask() == Ask::Values; }
    std::size_t hintCount() const { return m_task->hints.size() + m_solverHints.size(); }

    std::optional<PosedTask> m_task;
    QPointer<StudyPage> m_board;
    /// The board as it was posed.
    Document m_posed;
    Phase m_phase = Phase::Asking;
    /// The position on the board when it was last looked at.
    PositionPtr m_seen;
    std::vector<MarkedStep> m_solverHints;
    std::size_t m_hintsGiven = 0;
    std::optional<std::size_t> m_mistake;
    Command m_reply;
    /// The hint or mark that came last.
    QString m_news;
    Job m_marker;
    QTimer m_pause;

    QLabel* m_question = named("question", wrappedLabel("strong"));
    QLabel* m_notation = wrappedLabel("notation");
    MarkdownView* m_text = new MarkdownView("exerciseText");
    AnswerRow* m_answers = new AnswerRow;
    QFrame* m_feedback = new QFrame;
    QLabel* m_mark = named("mark", wrappedLabel("strong"));
    QLabel* m_reason = named("markReason", wrappedLabel("body"));
    QPushButton* m_hint = namedButton("hint", {});
    QPushButton* m_restart = namedButton("restartExercise", tr("Start again"));
    QPushButton* m_giveUp = namedButton("showAnswer", {});
    MarkdownView* m_hints = new MarkdownView("hints");
    QBoxLayout* m_buttons = new QHBoxLayout;
};

} // namespace nimbridge
