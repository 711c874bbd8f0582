#pragma once

#include "core/model/analysis.h"
#include "core/play/opponent.h"
#include "core/play/review.h"
#include "core/play/study.h"
#include "ui/widgets/common/job.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace nimbridge {

/// A study whose position is kept solved, and whose computer player moves, both off the GUI thread.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document document);

    const Study& study() const { return m_study; }
    const Document& document() const { return m_study.document(); }
    /// The analysis of the current position, or why there is none. Nothing while it is being worked on.
    const std::optional<Result<AnalysisPtr>>& result() const { return m_result; }
    /// Null unless the result is in and is an answer.
    const Analysis* analysis() const { return m_result && *m_result ? (*m_result)->get() : nullptr; }
    int progress() const { return m_solver.progress(); }

    /// `accepted` is called if the study takes the command, before `changed` tells of it.
    Result<Fate> apply(const Command& command, const std::function<void()>& accepted = {});
    /// Starts afresh with another document, and no history.
    void load(Document document);
    void undo();
    void redo();
    void seek(std::size_t moves);
    void setNotes(const QString& notes);
    /// Gives up on the current position, whose winner is then unknown.
    void stopSolving();

    /// The side that the computer plays against a person.
    std::optional<Player> computer() const { return m_isSelfPlay ? std::nullopt : m_computer; }
    void setComputer(std::optional<Player> side);
    /// Whether the computer plays both sides. Undo stops it, and leaves both to people.
    bool isSelfPlay() const { return m_isSelfPlay; }
    void setSelfPlay(bool isOn);
    /// The one chosen, or Perfect if this game does not have that.
    Opponent opponent() const { return opponentFor(*document().start, m_kind); }
    void setOpponent(const Opponent& opponent);
    /// The plies that threw a win away, counted from 0. Positions that were never on the board are solved in the
    /// background, and `reviewed` tells of each batch.
    std::vector<std::size_t> mistakes() const;
    /// The first of them that a person made. A casual computer's are not the ones to learn from.
    std::optional<std::size_t> firstMistake() const;
    /// While set, no mistake is told until the game has been played out.
    void setHidesMistakes(bool hides);
    /// Out of view nothing is searched, and a large analysis is given up, to be made again on return.
    void setInView(bool isInView);

    /// While paused the computer does not move, and undo goes one change at a time.
    void setPaused(bool paused);
    /// How long the computer lets the last move be seen before it answers.
    void setReplyDelay(std::chrono::milliseconds delay) { m_replyDelay = delay; }
    /// While set, the computer's move waits for `releaseReply`, so that a class can guess it.
    void setHoldsReplies(bool holds);
    /// The same, at the wish of a lesson's page and whatever the window's switch says.
    void setPageHoldsReplies(bool holds);
    bool isReplyHeld() const
    {
        return (m_holdsReplies || m_pageHoldsReplies) && m_released != m_position && isComputerThinking();
    }
    /// False if none is held.
    bool releaseReply();
    /// The computer is to move, and can.
    bool isComputerThinking() const;

signals:
    /// A quick solve is waited for, so that a move and its new labels come as one change.
    void changed();
    void notesChanged();
    void reviewed();
    /// A new opponent is best watched with the marks of this explanation.
    void explanationSuggested(std::size_t explanation);

private:
    void follow();
    void solved(Result<AnalysisPtr> result);
    /// Forgets the oldest analyses until the rest take at most so many bytes.
    void forgetPast(std::size_t bytes);
    void letComputerMove();
    void review();

    Study m_study;
    PositionPtr m_position;
    std::optional<Result<AnalysisPtr>> m_result;
    /// Undo finds its analysis here, with the same trees as before.
    std::deque<AnalysisPtr> m_recent;
    /// The teacher's sets that those analyses go by.
    OwnSets m_sets;
    std::optional<Player> m_computer = Player::Second;
    Opponent m_kind = perfectOpponent();
    bool m_isSelfPlay = false;
    /// Outlasts the analyses, so that a long game keeps the marks on its mistakes.
    Review m_review;
    bool m_hidesMistakes = false;
    /// The last position that was found to end the game.
    PositionPtr m_end;
    bool m_isPaused = false;
    bool m_holdsReplies = false;
    bool m_pageHoldsReplies = false;
    /// The position in which the computer has been let go on.
    PositionPtr m_released;
    bool m_isInView = true;
    std::chrono::milliseconds m_replyDelay{0};
    Job m_solver;
    Job m_opponent;
    Job m_reviewer;
    QTimer m_grace;
    QTimer m_reply;
    Command m_chosen;
    QElapsedTimer m_sinceChange;
};

} // namespace nimbridge
