#include "app/shell/study/study_page.h"

#include "app/shell/study/game_panel.h"
#include "app/shell/study/slides.h"
#include "core/model/phrases.h"
#include "ui/games/boards.h"
#include "ui/games/layout.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

namespace nimbridge {
namespace {

/// The family of the heap that the marks point at, as its chart names it. Empty if they point at none.
std::string familyInFocus(const Marks& marks, const Position& position)
{
    const Sum* sum = position.sum();
    if (!sum)
        return {};
    for (const TermId id : sum->terms().ids()) {
        const Term& term = sum->terms()[id];
        for (std::size_t index = 0; index < term.numbers.size(); ++index) {
            if (marks.has(Subject::item(id, index), Trait::Focus))
                return term.rule->print({}) + "n";
        }
    }
    return {};
}

} // namespace

StudyPage::StudyPage(const Opened& opened, const QList<QAction*>& buttons, Shape shape)
    : m_session(opened.document()), m_shape(shape), m_positionRow(new PositionRow(buttons))
{
    if (opened.origin)
        m_origins.emplace(opened.reading.position, *opened.origin);
    positionRow().setNotices(opened.reading.notices);
    if (shape == Shape::Tab)
        framePage(*this, m_positionRow, {m_modes, {m_board, 5}, {m_chart, 4}, makeFoot()},
                  {m_reasons, {new GamePanel(m_session), 1}});
    else
        arrangeInset(shape);
    positionRow().floatLineOver(*m_board);
    setKind(*m_goOn, "primary");
    floatOver(*m_board, m_goOn, Qt::AlignBottom | Qt::AlignRight);
    floatOver(*m_board, m_marks, Qt::AlignBottom | Qt::AlignHCenter, 2);
    connectBoard();
    connectModes();
    connectPanels();
    setFocusProxy(m_board);

    constexpr std::chrono::milliseconds pollInterval{200};
    m_progressPoll.setInterval(pollInterval);
    connect(&m_progressPoll, &QTimer::timeout, this, [this] { m_reasons->showWorking(m_session.progress()); });
    connect(&m_session, &Session::changed, this, &StudyPage::refresh);
    connect(&m_session, &Session::notesChanged, this, &Page::changed);
    connect(&m_session, &Session::explanationSuggested, this, [this](std::size_t index) { m_view.suggest(index); });
    connect(m_positionRow, &PositionRow::entered, this, [this](const Opened& typed) {
        replace(m_session.document().position(), typed);
        if (m_isGame)
            setHidesAnswers(false);
    });
    // There is nothing to do with a graph that has no edge but draw it.
    const auto graphs = opened.reading.position->graphs();
    if (graphs.size() == 1 && graphs.front().graph.edges().empty() && graphs.front().tokens.empty() &&
        checkDrawable(*opened.reading.position)) {
        setTool(Tool::Draw);
    } else if (opened.isGame) {
        setHidesAnswers(true);
        m_isGame = true;
    }
    showModes();
}

QWidget* StudyPage::makeFoot()
{
    QWidget* foot = widgetOf(m_foot);
    m_foot->addWidget(m_steps);
    m_foot->addWidget(m_tools);
    foot->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    keepOffStage(*foot);
    return foot;
}

void StudyPage::arrangeInset(Shape shape)
{
    QFrame* paper = frameOf("paper", columnOf({m_modes, {m_board, 5}, {m_chart, 4}}, noPadding));
    m_reasons->lieFlat();
    QFrame* strip = frameOf("strip", columnOf({m_reasons}, {.margins = {12, 8, 8, 8}}));
    // The presenter shows and hides the inner widgets, and an open exercise the outer ones.
    keepOffStage(*m_positionRow);
    keepOffStage(*strip);
    if (shape == Shape::Bare) {
        strip->hide();
        m_modes->layout()->setContentsMargins(6, 10, 4, 0);
        m_modes->layout()->setSpacing(2);
    }
    m_answers = {widgetOf(columnOf({m_positionRow}, noPadding)), widgetOf(columnOf({strip, makeFoot()}, noPadding))};
    setLayout(columnOf({m_answers.front(), {paper, 1}, m_answers.back()}, noPadding));
}

void StudyPage::connectBoard()
{
    connect(m_board, &BoardView::commanded, this, [this](const Action& action) {
        const auto* play = std::get_if<Play>(&action);
        // The picture that is played on stays, though the explanation that brought it is over.
        if (play && m_onBoard.panes == Panes::Contracted)
            m_view.panes = m_onBoard.panes;
        play ? extendMove(play->move) : act(action);
    });
    connect(m_board, &BoardView::viewMenuRequested, m_modes, &ModeBar::popUp);
    connect(m_board, &BoardView::guessed, this, [this](const Guesses& guesses) {
        m_view.guesses = guesses;
        refresh();
    });
    connect(m_board, &BoardView::inspected, this, [this](const std::optional<Subject>& subject) {
        if (m_view.inspect(subject, m_session.analysis()))
            refresh();
    });
}

void StudyPage::connectModes()
{
    connect(m_goOn, &QPushButton::clicked, this, [this] {
        if (!m_session.releaseReply() && m_view.begun)
            act(Play{*m_view.begun});
    });
    connect(m_modes, &ModeBar::valuesRequested, this, [this] {
        if (!chart()) {
            emit valuesRequested({.family = *m_session.document().position()->sum()->family()}, {});
            return;
        }
        ChartData wanted = *chart();
        wanted.family = (wanted.isOfOtherPlay ? "misere " : "") + wanted.family;
        emit valuesRequested(wanted, {});
    });
    connect(m_modes, &ModeBar::comparisonRequested, this, &StudyPage::comparisonRequested);
    connect(m_modes, &ModeBar::toolChosen, this, &StudyPage::setTool);
    connect(m_modes, &ModeBar::layerChosen, this, &StudyPage::chooseLayer);
    connect(m_modes, &ModeBar::panesChosen, this, &StudyPage::choosePanes);
    connect(m_tools, &ToolRow::toolChosen, this, &StudyPage::setTool);
    connect(m_marks, &MarkBar::toolChosen, this, &StudyPage::setTool);
    connect(m_marks, &MarkBar::finished, this, &StudyPage::toggleMarking);
    connect(m_modes, &ModeBar::markingToggled, this, &StudyPage::toggleMarking);
    connect(m_tools, &ToolRow::tidyRequested, this, &StudyPage::tidy);
    connect(m_modes, &ModeBar::explanationChosen, this, [this](std::size_t button) {
        m_view.pressButton(button);
        // Before a class, even a first step waits for the clicker, unless it can tell nothing.
        if (const Analysis* analysis = m_session.analysis();
            analysis && (m_isGame || m_shape == Shape::Bare || m_view.endsEarly(*analysis)))
            m_view.reveal.step = 0;
        setTool(m_view.tool);
        if (disclosure() < Disclosure::Reason && !isAtStep() && !m_view.isPrivate)
            board().tell(tr("Answers are hidden. Press PageDown to go through the steps, or R to reveal more."));
    });
    connect(m_tools, &ToolRow::snapChosen, this, [this](bool snaps) {
        m_view.snaps = snaps;
        refresh();
    });
    connect(m_modes, &ModeBar::stateGraphRequested, this, [this] {
        makeStateGraph({m_session.document().position(), Reordering::Distinct},
                       [this](const Opened& opened) { emit stateGraphOpened(opened); });
    });
    connect(m_modes, &ModeBar::mergeChosen, this, [this](bool merges) {
        if (origin())
            makeStateGraph({origin()->position, merges ? Reordering::Merged : Reordering::Distinct},
                           std::bind_front(&StudyPage::replace, this, m_session.document().position()));
    });
}

void StudyPage::connectPanels()
{
    m_chart->storyOf = [this](Number heap) {
        return m_session.analysis() ? m_session.analysis()->storyOfBar(chart()->family, heap) : std::nullopt;
    };
    connect(m_chart, &ChartView::barClicked, this, [this](Number heap) { emit valuesRequested(*chart(), heap); });
    connect(m_chart, &ChartView::chosen, this, [this] {
        m_slide.charts = {*chart()};
        emit changed();
    });
    connect(m_steps, &StepBar::stepChosen, this, [this](int place) {
        board().hush();
        m_view.goToPlace(place, m_session.analysis());
        refresh();
    });
    connect(m_reasons, &ReasonPanel::revealRequested, this, &StudyPage::revealMore);
    connect(m_reasons, &ReasonPanel::reasonRequested, this, [this] {
        m_view.revealReason();
        refresh();
    });
    connect(m_reasons, &ReasonPanel::hintRequested, this, [this] {
        ++m_view.reveal.hints;
        refresh();
    });
    connect(m_reasons, &ReasonPanel::movesRequested, this, [this] { chooseLayer(Layer::WinningMoves, true); });
    connect(m_reasons, &ReasonPanel::stopRequested, &m_session, &Session::stopSolving);
    connect(m_reasons, &ReasonPanel::movePointed, m_board, &BoardView::preview);
    connect(m_reasons, &ReasonPanel::moveChosen, this, [this](const Move& move) {
        if (m_session.isComputerThinking())
            board().tell(tr("It is the computer’s turn."));
        else
            act(Play{move});
    });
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

QString StudyPage::notes()
{
    return toQString(m_session.document().notes);
}

void StudyPage::setTool(Tool tool)
{
    m_view.setTool(tool);
    if (isEditing(tool))
        m_origins.erase(m_session.document().start);
    board().setFocus();
    m_session.setPaused(isEditing(tool) || isGuessing(tool));
}

void StudyPage::adopt(const BoardSetting& setting)
{
    followPosition();
    m_view.adopt(setting);
    m_session.setHidesMistakes(hidesAnswers());
    refresh();
}

void StudyPage::load(const Opened& opened)
{
    m_view = {.hidesAnswers = true, .isPrivate = m_view.isPrivate};
    m_isQuiet = false;
    if (opened.origin)
        m_origins.emplace(opened.reading.position, *opened.origin);
    board().setCamera({});
    // The computer must not move in the new game before it is known whose side it has.
    m_session.setPaused(true);
    m_session.load(opened.document());
    m_session.setComputer(opened.document().plies.size() % 2 == 0 ? std::optional(Player::Second) : std::nullopt);
    m_session.setPaused(false);
}

void StudyPage::chooseLayer(Layer layer, bool isOn)
{
    choose(m_view.reveal.layers, layer, isOn);
    refresh();
}

void StudyPage::choosePanes(Panes panes)
{
    m_view.panes = panes;
    board().setCamera({});
    refresh();
}

void StudyPage::setHidesAnswers(bool hides)
{
    m_isGame = false;
    if (!m_view.setHidesAnswers(hides))
        return;
    board().hush();
    m_session.setHidesMistakes(hides);
    refresh();
}

void StudyPage::revealMore()
{
    board().hush();
    m_isQuiet = false;
    m_view.revealMore();
    refresh();
}

void StudyPage::setPrivate(bool isPrivate)
{
    if (std::exchange(m_view.isPrivate, isPrivate) != isPrivate)
        refresh();
}

void StudyPage::setOpenExercise(std::optional<OpenExercise> exercise)
{
    m_view.exercise = std::move(exercise);

    refresh();
}

void StudyPage::startAt(std::size_t explanation, ViewState::Entry entry)
{
    followPosition();
    m_view.startAt(explanation, entry);
    setTool(m_view.tool);
    refresh();
}

void StudyPage::restart()
{
    m_view.begun.reset();
    m_view.guesses.clear();
    const Document& document = m_session.document();
    if (document.plies.empty() || !m_session.apply({document.position(), Replace{document.start, document.layout}}))
        refresh();
}

void StudyPage::setAnimation(std::chrono::milliseconds duration)
{
    m_animation = duration;
    board().setDuration(duration);
}

void StudyPage::tidy()
{
    const PositionPtr position = m_session.document().position();
    m_job.start([position](Budget& budget) { return Result<Layout>(layOut(*position, budget)); },
                [this, position](const Result<Layout>& layout) {
                    if (layout)
                        std::ignore = m_session.apply({position, Arrange{*layout}}, [this] { board().fit(); });
                });
}

void StudyPage::undo()
{
    if (std::exchange(m_view.begun, std::nullopt))
        refresh();
    else
        m_session.undo();
}

bool StudyPage::setHeap(const std::string& family, Number size)
{
    const Sum* sum = m_session.document().position()->sum();
    Terms terms = sum ? sum->terms() : Terms();
    const auto term = std::ranges::find_if(terms, [&](const Term& each) {
        return family == each.rule->print({}) + "n" ||
               (sum->isMisere() && family == "misere " + each.rule->print({}) + "n");
    });
    if (term == terms.end())
        return false;
    term->numbers.front() = size;
    replace(m_session.document().position(),
            {{std::make_shared<const Sum>(std::move(terms), sum->convention())}, m_session.document().layout});
    return true;
}

void StudyPage::extendMove(const Move& change)
{
    const auto move = m_view.extendMove(change);
    if (move && *move) {
        act(Play{**move});
        return;
    }
    refresh();
    if (!move)
        board().tell(say(move.error()));
}

void StudyPage::act(const Action& action)
{
    const auto fate = m_session.apply({m_view.position, action}, [&, layout = m_session.document().layout] {
        // Editing a heap or a staircase changes the size of its board.
        if (std::holds_alternative<Replace>(action) && layout == m_session.document().layout)
            board().fit();
    });
    if (!fate) {
        refresh();
        board().tell(say(fate.error()));
    }
}

void StudyPage::replace(const PositionPtr& madeFor, const Opened& opened)
{
    const bool keepsLayout = opened.layout == m_session.document().layout;
    std::ignore = m_session.apply({madeFor, Replace{opened.reading.position, opened.layout}}, [&] {
        if (opened.origin)
            m_origins.emplace(opened.reading.position, *opened.origin);
        positionRow().setNotices(opened.reading.notices);
        m_view.reveal = {.disclosure = m_view.reveal.disclosure};
        if (!keepsLayout)
            board().fit();
        board().setFocus();
    });
}

void StudyPage::makeStateGraph(const Opened::Origin& origin, const std::function<void(const Opened&)>& then)
{
    m_job.start([origin](Budget& budget) { return openStateGraph(origin, budget); },
                [this, then](const Result<Opened>& opened) {
                    showModes();
                    if (opened)
                        then(*opened);
                    else
                        board().tell(say(opened.error()));
                });
}

void StudyPage::followPosition()
{
    const Document& document = m_session.document();
    positionRow().follow(document);
    const Tool before = m_view.tool;
    m_view.follow(document, checkDrawable(*document.position()).has_value());
    if (m_view.tool != before)
        setTool(m_view.tool);
}

void StudyPage::refresh()
{
    followPosition();
    const Analysis* analysis = m_view.exercise ? nullptr : m_session.analysis();
    const Status drawable = checkDrawable(*m_view.position);
    m_progressPoll.stop();
    const Scene scene =
        analysis ? showAnalysis(*analysis, drawable ? Marking::With : Marking::Without) : showNoAnalysis();
    board().setMovesRefused(refusalOfMoves(scene));
    m_onBoard = {scene.panes, layersIn(*scene.marks), chart() != nullptr};
    if (!m_chart->isHidden())
        m_onBoard.layers.insert(Layer::Chart);
    if (drawable) {
        board().setScene(scene);
    } else {
        m_slide.scene.reset();
        board().setExcuse(say(drawable.error()));
    }
    m_session.setReplyDelay(
        std::chrono::duration_cast<std::chrono::milliseconds>(m_animation * (board().picture().pace + 1.5)));
    showModes();
    emit changed();
}

Scene StudyPage::showAnalysis(const Analysis& analysis, Marking marking)
{
    m_view.orderButtons(analysis);
    if (isGuessing(tool()))
        steps().setSteps(0, 0);
    else if (hidesAnswers())
        steps().setHiddenSteps(m_view.placeCount(analysis), m_view.place(analysis));
    else
        steps().setSteps(m_view.placeCount(analysis), m_view.place(analysis));

    Shown shown = m_view.shown(analysis, marking);
    showChart(analysis, shown);
    const bool showsWhole = m_view.isPrivate && hidesAnswers();
    ViewState own = m_view;
    if (showsWhole)
        own.reveal = {.explanation = m_view.reveal.explanation, .layers = m_view.reveal.layers};
    Shown whole = showsWhole ? own.shown(analysis, marking) : Shown{shown.headline, shown.summary};
    m_slide = slideOf(m_session, m_view, shown);
    m_slide.hasRoomForChart = m_chart->sizePolicy().retainSizeWhenHidden();
    if (!m_chart->isHidden())
        m_slide.charts = {*chart()};
    Scene scene =
        showsWhole && !m_view.reveal.step && !isGuessing(tool()) ? sceneOf(m_session, own, whole) : *m_slide.scene;
    showReasons(analysis, std::move(showsWhole ? whole : shown), drawsTable(scene));
    return scene;
}

void StudyPage::showChart(const Analysis& analysis, Shown& shown)
{
    m_chart->setCharts(std::exchange(shown.charts, {}));
    if (analysis.charts.size() > 1 && isAtStep())
        m_chart->choose(familyInFocus(shown.marks, *m_view.position));
    QSizePolicy policy = m_chart->sizePolicy();
    policy.setRetainSizeWhenHidden(m_view.keepsRoomForChart(analysis));
    m_chart->setSizePolicy(policy);
    m_chart->setVisible(chart() && m_view.showsChart(analysis, shown.marks));
}

void StudyPage::showReasons(const Analysis& analysis, Shown shown, bool boardIsTable)
{
    m_reasons->offerReveal(disclosure());
    if (disclosure() == Disclosure::Nothing && !isAtStep() && !m_view.isPrivate && !isGuessing(tool())) {
        const bool hasHint = !m_session.isComputerThinking() &&
                             (m_view.reveal.hints == 0 || m_view.reveal.hints < hintsInPlay(analysis).size());
        m_reasons->showGame(statusOf(m_session), newsOf(m_session), {rulesOfPlay(*m_view.position)}, shown.step,
                            hasHint);
        return;
    }
    if (boardIsTable)
        shown.step.figure = {};
    m_reasons->showAnswer(shown, *m_view.position,
                          isDecided(m_session) && !isAtStep() ? statusOf(m_session) : QString());
}

void StudyPage::showModes()
{
    m_modes->follow(m_session, m_view, origin(), m_onBoard);
    m_foot->setCurrentIndex(m_tools->follow(m_session.document(), m_view) ? 1 : 0);
    m_marks->follow(m_view);
    m_isQuiet = m_isQuiet && tool() == Tool::Play && !m_session.study().canUndo();
    for (QWidget* part : m_answers)
        part->setHidden(m_view.exercise || (m_isQuiet && part == m_answers.back()));
    m_goOn->setText(m_view.begun ? tr("Finish the move") : tr("Let it move"));
    m_goOn->setVisible(m_view.begun || (m_session.isReplyHeld() && !isOnStage(*this)));
}

Scene StudyPage::showNoAnalysis()
{
    m_chart->setCharts({});
    if (m_view.exercise || m_session.result())
        m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    steps().setSteps(0, 0);
    m_reasons->offerReveal(Disclosure::Moves);
    Shown shown{TheoryPhrase::WhoWins, TheoryPhrase::WhoWins};
    shown.marks.numbering = Numbering::Named;
    if (m_view.exercise) {
        m_reasons->showText({}, {}, {});
        m_slide = {.status = statusOf(m_session)};
        shown.marks = m_view.exercise->marks;
        shown.marks.numbering = m_view.position->graphs().empty() ? Numbering::Named : Numbering::AllIfFew;
    } else if (m_session.result()) {
        m_reasons->showUnknown(m_session.result()->error());
        m_slide = {.headline = ReasonPanel::tr("The winner is unknown"),
                   .text = say(m_session.result()->error().message)};
    } else {
        m_reasons->showWorking(m_session.progress());
        m_slide = {.headline = ReasonPanel::tr("Solving…")};
        m_progressPoll.start();
    }
    return m_slide.scene.emplace(sceneOf(m_session, m_view, std::move(shown)));
}

QString StudyPage::refusalOfMoves(const Scene& scene) const
{
    if (m_session.isComputerThinking())
        return tr("It is the computer’s turn.");
    if (!m_view.begun && scene.document.position() != m_view.position)
        return tr("This step only shows a move. Go on to the last step to play.");
    return m_view.exercise && m_view.exercise->refusesMoves ? tr("Press “Start again” to try another move.")
                                                            : QString();
}

} // namespace nimbridge
