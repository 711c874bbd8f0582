#include "app/shell/learn/exercise_panel.h"

#include "app/shell/study/study_page.h"
#include "ui/picture/maths.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {
namespace {

Guesses withLabelsOf(const Marks& marks, const Position& position, Guesses guesses)
{
    for (const GraphInPosition& found : position.graphs()) {
        for (const VertexId vertex : found.graph.vertices()) {
            const Subject subject = Subject::of(vertex, found.term);
            if (const auto value = marks.value(subject))
                guesses[subject] = *value;
            else if (const auto outcome = marks.outcome(subject))
                guesses[subject] = *outcome;
        }
    }
    return guesses;
}

} // namespace

ExercisePanel::ExercisePanel()
{
    m_notation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_pause.setSingleShot(true);
    setKind(*m_giveUp, "link");
    m_feedback->setLayout(columnOf({m_mark, m_reason}, {{12, 8, 10, 9}, 2}));
    setLayout(columnOf({m_question, m_notation, m_text, m_feedback, m_hints, m_buttons}, {QMargins(), 8}));
    lendControls(nullptr);
    connect(m_answers, &AnswerRow::answered, this, &ExercisePanel::attempt);
    connect(m_answers, &AnswerRow::boardHandedIn, this, &ExercisePanel::handIn);
    connect(m_answers, &AnswerRow::refused, this, [this](const QString& reason) { tell("card", {}, reason); });
    connect(m_hint, &QPushButton::clicked, this, &ExercisePanel::giveHint);
    connect(m_restart, &QPushButton::clicked, this, &ExercisePanel::restart);
    connect(m_giveUp, &QPushButton::clicked, this, &ExercisePanel::giveUp);
    connect(&m_pause, &QTimer::timeout, this, &ExercisePanel::refute);
    hide();
}

void ExercisePanel::lendControls(QBoxLayout* row)
{
    const std::initializer_list<QWidget*> controls{m_answers, m_hint, m_restart, m_giveUp};
    auto* column = static_cast<QBoxLayout*>(layout());
    for (QWidget* control : controls) {
        if (control->parentWidget())
            control->parentWidget()->layout()->removeWidget(control);
        m_buttons->removeWidget(control);
    }
    m_answers->setOrientation(row ? Qt::Horizontal : Qt::Vertical);
    if (row) {
        row->insertWidget(0, m_answers);
        for (QWidget* button : {m_hint, m_restart, m_giveUp})
            row->addWidget(button);
        return;
    }
    column->insertWidget(column->indexOf(m_feedback), m_answers);
    m_buttons->addWidget(m_hint, 1);
    m_buttons->addWidget(m_restart, 1);
    column->addWidget(m_giveUp, 0, Qt::AlignLeft);
}

// Before a class the keys are the presenter's, until the lecturer clicks the field.
void ExercisePanel::invite()
{
    if (isAncestorOf(m_answers) || m_answers->isAncestorOf(window()->focusWidget()))
        m_answers->invite();
}

void ExercisePanel::clear()
{
    if (m_board) {
        m_board->session().disconnect(this);
        m_board->board().disconnect(this);
    }
    m_marker.cancel();
    m_pause.stop();
    m_task.reset();
    m_board.clear();
    hide();
}

void ExercisePanel::pose(PosedTask task, StudyPage& board)
{
    clear();
    m_task = std::move(task);
    m_board = &board;
    const Exercise& exercise = m_task->exercise;
    m_seen = exercise.position();
    m_posed = board.session().document();
    m_solverHints = hintsFor(ask(), exercise.analysis());
    m_hintsGiven = 0;
    m_question->setText(shownText(say(exercise.question())));
    showOrHide(*m_notation, m_seen->graphs().empty() && !needsPuzzle(ask()) ? toQString(m_seen->text()) : QString());
    for (int number = 1; const std::string& line : exercise.puzzle().lines)
        m_task->text += QStringLiteral("\n\n%1. ").arg(number++) + toQString(line);
    m_text->setText(m_task->text);
    m_answers->offer(&exercise);
    board.setOpenExercise(OpenExercise());

    if (asksForLabels())
        board.setTool(ask() == Ask::Labels ? Tool::GuessOutcomes : Tool::GuessValues);
    if (ask() == Ask::Sets || ask() == Ask::Build)
        board.setTool(ask() == Ask::Sets ? Tool::FirstSet : Tool::Draw);
    connect(&board.session(), &Session::changed, this, &ExercisePanel::followBoard);
    connect(&board.board(), &BoardView::guessed, this, [this](const Guesses& guesses) {
        if (isOpen())
            showOnly(marksOf(guesses));
    });
    show();
    restart();
}

std::optional<ExercisePanel::Effort> ExercisePanel::effort() const
{
    if (!m_task)
        return std::nullopt;
    return Effort{m_board->session().document(),
                  m_board->view().guesses,
                  m_answers->typed(),
                  m_phase,
                  m_hintsGiven,
                  m_mistake,
                  m_feedback->property("kind").toByteArray(),
                  m_mark->text(),
                  m_reason->text(),
                  m_board->view().tool};
}

void ExercisePanel::resume(const Effort& effort)
{
    m_phase = effort.phase;
    m_mistake = effort.mistake;
    m_hintsGiven = std::min(effort.hintsGiven, hintCount());
    m_seen = effort.document.position();
    if (m_phase != Phase::Asking)
        m_board->session().setComputer(std::nullopt);
    m_board->session().load(effort.document);
    m_answers->setTyped(effort.typed);
    m_board->setGuesses(effort.guesses);
    if (isColouring(effort.tool))
        m_board->setTool(effort.tool);
    isOpen() ? showOnly(marksOf(effort.guesses)) : showAnswer();
    tell(effort.markKind.constData(), effort.mark, effort.reason);
}

void ExercisePanel::resetBoard()
{
    m_board->restart();
    if (ask() == Ask::Sets || ask() == Ask::Build)
        m_board->session().load(m_posed);
}

void ExercisePanel::handIn()
{
    const Document& document = m_board->session().document();
    attempt(ask() == Ask::Sets    ? Attempt(ownSetsOf(document.annotations))
            : ask() == Ask::Build ? Attempt(document.position())
                                  : Attempt(m_board->view().guesses));
}

void ExercisePanel::restart()
{
    m_marker.cancel();
    m_phase = Phase::Asking;
    m_mistake.reset();
    resetBoard();
    m_board->session().setComputer(ask() == Ask::Beat ? std::optional(Player::Second) : std::nullopt);
    showOnly({});
    tell("card", {}, {});
    invite();
}

void ExercisePanel::showOnly(Marks marks)
{
    const bool isAnswered = m_phase == Phase::Refuted || (ask() == Ask::Move && m_seen != m_task->exercise.position());
    m_board->setOpenExercise(OpenExercise{std::move(marks), isAnswered});
}

void ExercisePanel::followBoard()
{
    const Session& session = m_board->session();
    const Document& document = session.document();
    const bool waitsForAnalysis = ask() == Ask::Beat && !session.analysis();
    if (!isOpen() || waitsForAnalysis || std::exchange(m_seen, document.position()) == document.position())
        return;
    showOnly({});
    if (ask() == Ask::Beat) {
        m_solverHints = hintsFor(ask(), *session.analysis());
        m_hintsGiven = std::min<std::size_t>(m_hintsGiven, m_task->hints.size());
    }
    if (m_phase == Phase::Asking && ask() == Ask::Move && document.cursor == 1)
        attempt(document.plies.front()->move);
    else if (ask() == Ask::Beat && (session.analysis()->isOver || session.analysis()->outcome == Outcome::Draw))
        attempt(document);
    refresh();
}

void ExercisePanel::attempt(const Attempt& attempt)
{
    m_marker.start([exercise = m_task->exercise, attempt](Budget& budget) { return exercise.judge(attempt, budget); },
                   [this, position = m_board->session().document().position()](const Result<Judgement>& judgement) {
                       if (judgement)
                           takeMark(*judgement, position);
                       else
                           tell("card", {}, say(judgement.error()));
                   });
}

void ExercisePanel::takeMark(const Judgement& judgement, const PositionPtr& position)
{
    if (judgement.mark == Judgement::Mark::Unfinished) {
        tell("card", {}, say(judgement.sentences));
        return;
    }
    const bool isRight = judgement.mark == Judgement::Mark::Right;
    // A choice among two or three leaves nothing to try again, so its reason is shown at once.
    if (isRight || ask() == Ask::Winner || ask() == Ask::Class) {
        if (ask() != Ask::Move && ask() != Ask::Beat)
            m_board->restart();
        if (ask() == Ask::Build && !m_answers->typed().trimmed().isEmpty())
            m_board->positionRow().enter(m_answers->typed());
        showAnswer();
    } else if (ask() == Ask::Move || ask() == Ask::Beat) {
        m_phase = Phase::Refuted;
        m_mistake = judgement.mistake;
        m_board->session().setComputer(std::nullopt);
        showOnly({});
    } else if (judgement.marks) {
        showOnly(*judgement.marks);
    }
    if (judgement.refutation) {
        m_reply = {position, Play{*judgement.refutation}};
        m_pause.start(3 * m_board->board().duration());
    }
    tell(isRight ? "right" : "wrong", isRight ? tr("✓ Right") : tr("✗ Not right"), say(judgement.sentences));
    invite();
    emit marked(isRight);
}

void ExercisePanel::refute()
{
    const QString words = say(m_reply.madeFor->describe(std::get<Play>(m_reply.action).move));
    if (m_board->session().apply(m_reply) == Fate::Applied)
        tell("wrong", m_mark->text(), m_reason->text() + u'\n' + fill(tr("The reply: %1."), {words}));
}

void ExercisePanel::giveHint()
{
    if (m_phase == Phase::Refuted ||
        (ask() != Ask::Beat && ask() != Ask::Build && m_seen != m_task->exercise.position()))
        restart();
    if (m_hintsGiven >= hintCount() || m_board->session().isComputerThinking())
        return;
    const auto index = static_cast<qsizetype>(m_hintsGiven++);
    if (index < m_task->hints.size()) {
        m_news = plainTextOf(m_task->hints[index]);
    } else {
        const MarkedStep& hint = m_solverHints[index - m_task->hints.size()];
        m_news = say(hint.step.sentences);
        if (asksForLabels())
            m_board->setGuesses(withLabelsOf(hint.marks, *m_seen, m_board->view().guesses));
        showOnly(asksForLabels() ? marksOf(m_board->view().guesses) : hint.marks);
    }
    refresh();
    emit grew(m_giveUp);
}

void ExercisePanel::giveUp()
{
    m_marker.cancel();
    m_pause.stop();
    m_phase = Phase::Closed;
    if (m_mistake)
        m_board->session().seek(*m_mistake);
    else
        resetBoard();
    if (ask() == Ask::Build)
        m_board->positionRow().enter(toQString(m_task->exercise.puzzle().answer));
    showAnswer();
    tell("card", m_mistake ? tr("Just before the mistake") : tr("The answer"), say(m_task->exercise.solution()));
    emit marked(false);
}

void ExercisePanel::revealMore()
{
    if (m_hintsGiven < hintCount() && !m_mistake)
        giveHint();
    else
        giveUp();
}

void ExercisePanel::showAnswer()
{
    m_phase = Phase::Closed;
    m_seen = m_board->session().document().position();
    m_answers->offer(nullptr);
    m_board->startAt(m_task->exercise.explanation(), ViewState::Entry::Verdict);
    m_board->setOpenExercise(std::nullopt);
    if (const auto layer = m_task->exercise.layerOfSolution(); layer && m_seen == m_task->exercise.position())
        m_board->chooseLayer(*layer, true);
}

void ExercisePanel::tell(const char* kind, const QString& heading, const QString& text)
{
    setKind(*m_feedback, kind);
    showOrHide(*m_mark, heading);
    m_reason->setText(shownText(text));
    m_feedback->setVisible(!text.isEmpty());
    m_news = heading.isEmpty() ? text : heading + u'\n' + text;
    refresh();
    if (!text.isEmpty())
        emit grew(m_feedback);
}

void ExercisePanel::refresh()
{
    QStringList hints;
    for (std::size_t index = 0; isOpen() && index < m_hintsGiven; ++index) {
        const auto own = static_cast<std::size_t>(m_task->hints.size());
        hints += QStringLiteral("**%1.** ").arg(index + 1) +
                 (index < own ? m_task->hints[static_cast<qsizetype>(index)]
                              : asMarkdown(shownText(say(m_solverHints[index - own].step.sentences))));
    }
    m_hints->setText(hints.join(QStringLiteral("\n\n")));
    // How many hints are left could tell what the answer is.
    m_hint->setText(m_hintsGiven == 0 ? tr("Hint") : tr("Another hint"));
    m_hint->setEnabled(m_hintsGiven < hintCount() && !m_board->session().isComputerThinking());
    m_hint->setVisible(isOpen());
    m_restart->setVisible(isOpen());
    setKind(*m_restart, m_phase == Phase::Refuted ? "primary" : "");
    m_giveUp->setText(m_mistake ? tr("Review the game") : tr("Show the answer"));
    m_giveUp->setVisible(isOpen());
    emit changed();
}

void ExercisePanel::caption(Slide& slide) const
{
    if (isOpen()) {
        slide.headline = m_question->text();
        slide.text = m_news.isEmpty() ? (m_notation->text() + u'\n' + plainTextOf(m_task->text)).trimmed() : m_news;
    } else if (m_task && m_seen == m_board->session().document().position() && !m_board->isAtStep()) {
        // The board's verdict is for one starter only, and could seem to confirm a wrong class.
        slide.text =
            (ask() == Ask::Class || ask() > Ask::Sets ? m_reason->text() : slide.headline) + u'\n' + slide.text;
        slide.headline = m_mark->text();
    }
}

} // namespace nimbridge
