// How a StudyPage brings its widgets and its slide up to date with its session.

#include "app/shell/common/position_row.h"
#include "app/shell/study/mode_bar.h"
#include "app/shell/study/study_page.h"
#include "core/model/phrases.h"
#include "core/play/graph_draft.h"
#include "ui/games/boards.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"
#include "ui/widgets/canvas/board_view.h"
#include "ui/widgets/chart/chart_view.h"
#include "ui/widgets/panels/reason_panel.h"
#include "ui/widgets/panels/step_bar.h"

#include <numeric>

namespace nimbridge {
namespace {

Slide slideOf(const Shown& shown, const Position& position)
{
    constexpr std::size_t mostMoves = 6;
    Slide slide{.headline = say(shown.headline), .text = say(shown.step.sentences), .figure = figureOf(shown.step)};
    QStringList moves;
    for (std::size_t i = 0; i < shown.winningMoves.size() && i <= mostMoves && !shown.everyMoveWins; ++i)
        moves += i < mostMoves ? say(position.describe(shown.winningMoves[i].move)) : QStringLiteral("…");
    if (!moves.empty())
        slide.text += u'\n' + fill(StudyPage::tr("Winning moves: %1"), {moves.join(QStringLiteral("; "))});
    return slide;
}

/// What a class, which sees no list of moves, needs to follow the game: the mistake that it has been taken back to, or
/// else the move that the computer has just made.
QString newsOf(const Session& session)
{
    const Document& document = session.document();
    const auto worded = [&](const QString& pattern, std::size_t ply) {
        return fill(pattern, {say(document.positionAfter(ply)->describe(document.plies[ply]->move))});
    };
    if (std::ranges::binary_search(session.mistakes(), document.cursor))
        return worded(StudyPage::tr("The move that threw the win away here: %1"), document.cursor);
    if (document.cursor > 0 && document.cursor == document.plies.size() &&
        session.computer() == opponentOf(document.mover()))
        return worded(StudyPage::tr("The computer’s move: %1"), document.cursor - 1);
    return {};
}

/// The family of the heap that the marks point at, as its chart names it. Empty if they point at none.
std::string familyInFocus(const Marks& marks, const Position& position)
{
    const auto* sum = dynamic_cast<const Sum*>(&position);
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

bool canBeLabelled(const Document& document)
{
    const auto* sum = dynamic_cast<const Sum*>(document.position().get());
    return sum && !sum->convention().isMisere && !document.layout.empty();
}

} // namespace

void StudyPage::followPosition()
{
    const Document& document = m_session.document();
    m_positionRow->follow(document);
    if (m_shownPosition == document.position())
        return;
    m_shownPosition = document.position();
    m_reveal = {.explanation = m_reveal.explanation};
    m_stage = isEditing(m_tool) ? m_stage : m_disclosure;
    m_guesses.clear();
    m_begun.reset();
    if ((isEditing(m_tool) && !checkDrawable(*m_shownPosition)) || (isGuessing(m_tool) && !canBeLabelled(document)))
        setTool(Tool::Play);
}

Scene StudyPage::sceneOf(Shown shown) const
{
    Scene scene{.document = m_session.document(), .tool = m_tool, .snaps = m_snaps, .guesses = m_guesses};
    for (const Move& move : m_begun ? std::vector{*m_begun} : shown.step.demonstration)
        std::ignore = scene.document.play(move);
    if (!m_begun)
        scene.marks = std::make_shared<const Marks>(std::move(shown.marks));
    return scene;
}

// While the answer is hidden, the bar has one more place, for the question, before the first step.
void StudyPage::showSteps(std::size_t length)
{
    const auto last = static_cast<int>(length);
    const auto step = static_cast<int>(std::min(m_reveal.step.value_or(length), length));
    if (m_reveal.guesses)
        m_steps->setSteps(0, 0);
    else if (!hidesAnswers())
        m_steps->setSteps(last + 1, step);
    else
        m_steps->setHiddenSteps(last + 2, step < last || disclosure() == Disclosure::Moves ? step + 1 : 0);
}

void StudyPage::orderExplanations(const Analysis& analysis)
{
    m_buttonOrder.resize(analysis.explanations.size());
    std::iota(m_buttonOrder.begin(), m_buttonOrder.end(), 0);
    std::ranges::sort(m_buttonOrder, {},
                      [&](std::size_t index) { return std::pair(analysis.explanations[index].order, index); });
    m_explanations.clear();
    for (const std::size_t index : m_buttonOrder)
        m_explanations += say(analysis.explanations[index].title());
    if (m_chosenButton && *m_chosenButton < m_buttonOrder.size())
        m_reveal.explanation = m_buttonOrder[*m_chosenButton];
    else if (m_reveal.explanation >= m_buttonOrder.size())
        m_reveal.explanation = 0;
}

Scene StudyPage::showAnalysis(const Analysis& analysis, Marking marking)
{
    orderExplanations(analysis);
    m_reveal.guesses = isGuessing(m_tool) ? std::optional(m_guesses) : std::nullopt;
    m_reveal.disclosure = m_stage;
    showSteps(analysis.explanations[m_reveal.explanation].length());

    Shown shown = reveal(analysis, m_reveal, marking);
    if (!m_session.document().layout.empty())
        shown.charts.clear();
    // The end of a game hides nothing of itself, but its chart would give away how to win the next.
    if (analysis.isOver && m_stage < Disclosure::Reason)
        std::ranges::transform(shown.charts, shown.charts.begin(), withoutValues);
    m_slide = slideOf(shown, *m_shownPosition);
    if (!isAtStep())
        m_slide.text = (newsOf(m_session) + u'\n' + m_slide.text).trimmed();
    m_chart->setCharts(shown.charts);
    if (shown.charts.size() > 1 && marking == Marking::With && isAtStep())
        m_chart->choose(familyInFocus(shown.marks, *m_shownPosition));
    // A blank chart would only take room from the board.
    if (chart() && !chart()->isBlank)
        m_slide.charts = {*chart()};
    m_chart->setVisible(!m_slide.charts.empty());
    m_reasons->offerReveal(disclosure());
    const bool showsWhole = m_isPrivate && hidesAnswers();
    const Shown whole = showsWhole ? reveal(analysis, {.explanation = m_reveal.explanation}, marking)
                                   : Shown{shown.headline, shown.summary};
    m_reasons->showAnswer(showsWhole ? whole : shown, *m_shownPosition);
    m_slide.scene = sceneOf(std::move(shown));
    return showsWhole && !m_reveal.step && !m_reveal.guesses ? sceneOf(whole) : *m_slide.scene;
}

Scene StudyPage::showNoAnalysis()
{
    m_chart->setCharts({});
    m_steps->setSteps(0, 0);
    m_reasons->offerReveal(Disclosure::Moves);
    if (m_session.result()) {
        m_reasons->showUnknown(m_session.result()->error());
        m_slide = {.headline = ReasonPanel::tr("The winner is unknown"),
                   .text = say(m_session.result()->error().message)};
    } else {
        m_reasons->showWorking(m_session.progress());
        m_slide = {.headline = ReasonPanel::tr("Solving…")};
        m_progressPoll.start();
    }
    m_slide.scene = sceneOf({TheoryPhrase::WhoWins, TheoryPhrase::WhoWins});
    return *m_slide.scene;
}

void StudyPage::refresh()
{
    followPosition();
    const Analysis* analysis = m_session.analysis();
    const Status drawable = checkDrawable(*m_shownPosition);
    m_progressPoll.stop();
    const Scene scene = m_exercise ? showExercise()
                        : analysis ? showAnalysis(*analysis, drawable ? Marking::With : Marking::Without)
                                   : showNoAnalysis();
    if (!drawable)
        m_slide.scene.reset();
    const bool isDemonstrating = !m_begun && scene.document.position() != m_shownPosition;
    m_board->setMovesRefused(m_session.isComputerThinking() ? tr("It is the computer’s turn.")
                             : isDemonstrating ? tr("This step only shows a move. Go on to the last step to play.")
                             : m_exercise      ? m_exercise->refusal
                                               : QString());
    if (drawable)
        m_board->setScene(scene);
    else
        m_board->setExcuse(say(drawable.error()));
    m_session.setReplyDelay(
        std::chrono::duration_cast<std::chrono::milliseconds>(m_animation * (m_board->picture().pace + 1.5)));
    showModes();
    emit changed();
}

void StudyPage::showModes()
{
    const Document& document = m_session.document();
    const auto graphs = graphsOf(*document.position());
    const auto* sum = dynamic_cast<const Sum*>(document.position().get());
    const auto* source = origin() ? static_cast<const Sum*>(origin()->position.get()) : nullptr;
    const bool canReorder = source && source->partCount() > source->terms().size();
    m_modes->setState({.tool = m_tool,
                       .explanations = m_explanations,
                       .explanation = static_cast<std::size_t>(std::ranges::find(m_buttonOrder, m_reveal.explanation) -
                                                               m_buttonOrder.begin()),
                       .canEdit = checkDrawable(*document.position()).has_value(),
                       .hasGraph = !document.layout.empty(),
                       .canBeLabelled = canBeLabelled(document),
                       .hasChart = chart() != nullptr,
                       .isMidMove = m_begun.has_value(),
                       .hasTerminals = !graphs.empty() && graphs.front().network,
                       // One token on a graph is its own state graph.
                       .hasStateGraph = sum && (sum->partCount() > 1 || graphs.empty()),
                       .isStateGraph = source != nullptr,
                       .merges = canReorder ? std::optional(origin()->reordering == Reordering::Merged) : std::nullopt,
                       .snaps = m_snaps,
                       .isBare = hasOpenExercise(),
                       .status = isEditing(m_tool) || isGuessing(m_tool) ? QString() : status()});
}

QString StudyPage::status() const
{
    const Document& document = m_session.document();
    const Analysis* analysis = m_session.analysis();
    const auto computer = m_session.computer();
    const auto named = [&](const QString& pattern, Player player) {
        return fill(pattern, {say(document.start->nameOf(player))});
    };
    if (analysis && analysis->isOver && document.cursor == 0)
        return {};
    if (analysis && analysis->isOver) {
        const Player winner = analysis->outcome == Outcome::Win ? document.mover() : opponentOf(document.mover());
        if (!computer)
            return named(tr("%1 has won"), winner);
        return computer == winner ? tr("The computer has won") : tr("You have won");
    }
    if (m_session.isComputerThinking())
        return named(tr("Computer’s move (%1)"), document.mover());
    return named(computer == opponentOf(document.mover()) ? tr("Your move (%1)") : tr("%1 to move"), document.mover());
}

} // namespace nimbridge
