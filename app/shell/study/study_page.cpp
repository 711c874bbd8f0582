#include "app/shell/study/study_page.h"

#include "app/shell/common/page_frame.h"
#include "app/shell/common/position_row.h"
#include "app/shell/study/game_controls.h"
#include "app/shell/study/mode_bar.h"
#include "core/play/graph_draft.h"
#include "ui/games/boards.h"
#include "ui/games/layout.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/reason_panel.h"
#include "ui/widgets/panels/step_bar.h"

namespace nimbridge {

StudyPage::StudyPage(const Opened& opened, const QList<QAction*>& buttons, Shape shape)
    : m_session(opened.document()), m_positionRow(new PositionRow(buttons)), m_modes(new ModeBar),
      m_board(new BoardView), m_chart(new ChartView), m_steps(new StepBar), m_reasons(new ReasonPanel)
{
    if (opened.origin)
        m_origins.emplace(opened.reading.position, *opened.origin);
    m_positionRow->setNotices(opened.reading.notices);
    shape == Shape::Tab ? arrange() : arrangeInset();
    connectBoard();
    connectPanels();
    setFocusProxy(m_board);

    constexpr std::chrono::milliseconds pollInterval{200};
    m_progressPoll.setInterval(pollInterval);
    connect(&m_progressPoll, &QTimer::timeout, this, [this] { m_reasons->showWorking(m_session.progress()); });
    connect(&m_session, &Session::changed, this, &StudyPage::refresh);
    connect(&m_session, &Session::explanationSuggested, this, [this](std::size_t explanation) {
        m_chosenButton.reset();
        m_reveal = {.explanation = explanation};
    });
    connect(m_positionRow, &PositionRow::entered, this, &StudyPage::replaceWith);
    // There is nothing to do with an empty graph but draw it.
    if (!opened.layout.empty() && opened.layout.begin()->second->empty())
        setTool(Tool::Draw);
    showModes();
}

void StudyPage::arrange()
{
    const PageFrame frame(*this, m_positionRow);
    frame.paper->addWidget(m_modes);
    frame.paper->addWidget(m_board, 1);
    frame.paper->addWidget(m_chart, 1);
    frame.paper->addWidget(m_steps);
    frame.panel->addWidget(m_reasons, 1);
    frame.panel->addWidget(makeGameControls(m_session));
}

void StudyPage::connectBoard()
{
    connect(m_board, &BoardView::commanded, this, [this](const Command& command) {
        const auto* sum = dynamic_cast<const Sum*>(m_shownPosition.get());
        if (const auto* play = std::get_if<Play>(&command); play && sum && sum->convention().atOnce > 1)
            extendMove(play->move);
        else
            apply(command);
    });
    // The buttons may be a moment behind the session, so what they act on may have gone.
    connect(m_modes, &ModeBar::moveFinished, this, [this] {
        if (m_begun)
            apply(Play{*m_begun});
    });
    connect(m_modes, &ModeBar::valuesRequested, this, [this] { emit valuesRequested(*chart(), {}); });
    connect(m_chart, &ChartView::barClicked, this, [this](Number heap) { emit valuesRequested(*chart(), heap); });
    connect(m_board, &BoardView::guessed, this, [this](const Guesses& guesses) {
        m_guesses = guesses;
        refresh();
    });
    connect(m_board, &BoardView::inspected, this, [this](const std::optional<Subject>& subject) {
        if (subject == m_reveal.inspected || disclosure() < Disclosure::Reason)
            return;
        m_reveal.inspected = subject;
        m_reveal.step.reset();
        refresh();
    });
    connect(m_modes, &ModeBar::toolChosen, this, &StudyPage::setTool);
    connect(m_modes, &ModeBar::tidyRequested, this, &StudyPage::tidy);
    connect(m_modes, &ModeBar::explanationChosen, this, [this](std::size_t button) {
        m_chosenButton = button;
        m_reveal = {.explanation = button < m_buttonOrder.size() ? m_buttonOrder[button] : 0,
                    .step = hidesAnswers() ? std::nullopt : std::optional<std::size_t>(0)};
        m_stage = m_disclosure;
        setTool(Tool::Inspect);
        if (disclosure() < Disclosure::Reason && !m_isPrivate)
            m_board->tell(tr("Answers are hidden. Press PageDown to go through the steps, or R to reveal more."));
    });
    connect(m_modes, &ModeBar::snapChosen, this, [this](bool snaps) {
        m_snaps = snaps;
        refresh();
    });
    connect(m_modes, &ModeBar::stateGraphRequested, this, [this] {
        makeStateGraph({m_session.document().position(), Reordering::Distinct},
                       [this](const Opened& opened) { emit stateGraphOpened(opened); });
    });
    connect(m_modes, &ModeBar::mergeChosen, this, [this](bool merges) {
        if (!origin())
            return;
        makeStateGraph({origin()->position, merges ? Reordering::Merged : Reordering::Distinct},
                       [this](const Opened& opened) { replaceWith(opened); });
    });
}

void StudyPage::connectPanels()
{
    connect(m_chart, &ChartView::chosen, this, [this] {
        m_slide.charts = {*chart()};
        emit changed();
    });
    connect(m_steps, &StepBar::stepChosen, this, &StudyPage::goToStep);
    connect(m_reasons, &ReasonPanel::revealRequested, this, &StudyPage::revealMore);
    connect(m_reasons, &ReasonPanel::stopRequested, &m_session, &Session::stopSolving);
    connect(m_reasons, &ReasonPanel::movePointed, m_board, &BoardView::preview);
    connect(m_reasons, &ReasonPanel::moveChosen, this, [this](const Move& move) {
        if (m_session.isComputerThinking())
            m_board->tell(tr("It is the computer’s turn."));
        else
            apply(Play{move});
    });
}

const ChartData* StudyPage::chart() const
{
    return m_chart->current();
}

const Opened::Origin* StudyPage::origin() const
{
    const auto found = m_origins.find(m_session.document().start);
    return found == m_origins.end() ? nullptr : &found->second;
}

QString StudyPage::title() const
{
    return origin() ? tr("State graph") : titleOf(*m_session.document().start);
}

void StudyPage::setTool(Tool tool)
{
    m_tool = tool;
    m_begun.reset();
    if (tool != Tool::Inspect)
        m_reveal = {.explanation = m_reveal.explanation};
    if (isEditing(tool))
        m_origins.erase(m_session.document().start);
    m_board->setFocus();
    m_session.setPaused(isEditing(tool) || isGuessing(tool));
}

bool StudyPage::stepBy(int steps)
{
    return m_steps->stepBy(steps);
}

QString StudyPage::notes()
{
    return toQString(m_session.document().notes);
}

Disclosure StudyPage::disclosure()
{
    return m_session.analysis() ? disclosureOf(*m_session.analysis(), m_stage) : m_stage;
}

void StudyPage::setDisclosure(Disclosure disclosure)
{
    if (m_disclosure == disclosure && m_stage == disclosure)
        return;
    m_board->hush();
    m_stage = m_disclosure = disclosure;
    m_reveal = {.explanation = m_reveal.explanation};
    m_session.setHidesMistakes(hidesAnswers());
    refresh();
}

void StudyPage::revealMore()
{
    m_board->hush();
    m_stage = stageAfter(m_stage);
    m_reveal.step.reset();
    refresh();
}

void StudyPage::setPrivate(bool isPrivate)
{
    if (std::exchange(m_isPrivate, isPrivate) != isPrivate)
        refresh();
}

void StudyPage::setAnimation(std::chrono::milliseconds duration)
{
    m_animation = duration;
    m_board->setDuration(duration);
}

void StudyPage::tidy()
{
    const PositionPtr position = m_session.document().position();
    m_job.start([position](Budget& budget) { return Result<Layout>(layOut(*position, budget)); },
                [this, position](const Result<Layout>& layout) {
                    if (!layout || position != m_session.document().position())
                        return;
                    m_board->fit();
                    apply(Arrange{*layout});
                });
}

void StudyPage::undo()
{
    if (std::exchange(m_begun, std::nullopt))
        refresh();
    else
        m_session.undo();
}

bool StudyPage::setHeap(const std::string& family, Number size)
{
    const auto* sum = dynamic_cast<const Sum*>(m_session.document().position().get());
    Terms terms = sum ? sum->terms() : Terms();
    const auto term = std::ranges::find(terms, family, [](const Term& each) { return each.rule->print({}) + "n"; });
    if (term == terms.end())
        return false;
    term->numbers.front() = size;
    replaceWith({{std::make_shared<const Sum>(std::move(terms), sum->convention())}, m_session.document().layout});
    return true;
}

// Each click adds to the move, which is made once no further part may be changed.
void StudyPage::extendMove(const Move& change)
{
    Move move = m_begun.value_or(Move());
    const Change& added = change.changes.front();
    std::erase_if(move.changes, [&](const Change& earlier) { return earlier.part == added.part; });
    move.changes.insert(std::ranges::upper_bound(move.changes, added), added);
    const auto& sum = static_cast<const Sum&>(*m_shownPosition);
    const auto after = sum.play(move);
    if (after && std::ssize(move.changes) == std::min(sum.convention().atOnce, static_cast<Number>(sum.partCount()))) {
        apply(Play{move});
        return;
    }
    if (after)
        m_begun = move;
    refresh();
    if (!after)
        m_board->tell(say(after.error()));
}

void StudyPage::apply(const Command& command)
{
    // Editing a heap or a staircase changes the size of its board.
    if (const auto* replace = std::get_if<Replace>(&command); replace && replace->layout == m_session.document().layout)
        m_board->fit();
    // What is on screen may be a moment behind the session, and a command made for it must not land on another
    // position.
    const bool isStale = m_shownPosition != m_session.document().position();
    const Status status = isStale ? Status() : m_session.apply(command);
    if (!status) {
        refresh();
        m_board->tell(say(status.error()));
    }
}

void StudyPage::replaceWith(const Opened& opened)
{
    if (opened.origin)
        m_origins.emplace(opened.reading.position, *opened.origin);
    m_positionRow->setNotices(opened.reading.notices);
    m_reveal = {};
    if (opened.layout != m_session.document().layout)
        m_board->fit();
    m_board->setFocus();
    if (const Status status = m_session.apply(Replace{opened.reading.position, opened.layout}); !status)
        m_positionRow->showError(status.error());
}

void StudyPage::makeStateGraph(const Opened::Origin& origin, const std::function<void(const Opened&)>& then)
{
    m_job.start([origin](Budget& budget) { return openStateGraph(origin, budget); },
                [this, then](const Result<Opened>& opened) {
                    showModes();
                    if (opened)
                        then(*opened);
                    else
                        m_board->tell(say(opened.error()));
                });
}

void StudyPage::goToStep(int index)
{
    m_board->hush();
    const int step = hidesAnswers() ? index - 1 : index;
    const bool isAtEnd =
        m_session.analysis() &&
        std::cmp_greater_equal(step, m_session.analysis()->explanations[m_reveal.explanation].length());
    m_reveal.step = step < 0 ? std::nullopt : std::optional<std::size_t>(step);
    m_reveal.inspected.reset();
    m_stage = isAtEnd ? Disclosure::Moves : m_disclosure;
    refresh();
}

} // namespace nimbridge
