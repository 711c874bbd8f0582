#include "app/shell/study/session.h"

#include "ui/widgets/common/chance.h"

#include <algorithm>

namespace nimbridge {

Session::Session(Document document) : m_study(std::move(document))
{
    // Opening a saved game must not change it, so the computer sits out one in which it would be to move.
    if (m_study.document().plies.size() % 2 == 1)
        m_computer.reset();
    constexpr std::chrono::milliseconds unnoticed{80};
    m_grace.setSingleShot(true);
    m_grace.setInterval(unnoticed);
    m_reply.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &Session::changed);
    connect(&m_reply, &QTimer::timeout, this, [this] {
        if (!apply(m_chosen))
            setComputer(std::nullopt);
    });
    m_study.setComputer(m_computer);
    follow();
}

Result<Fate> Session::apply(const Command& command, const std::function<void()>& accepted)
{
    auto fate = m_study.apply(command);
    if (fate != Fate::Applied)
        return fate;
    if (accepted)
        accepted();
    follow();
    return fate;
}

void Session::load(Document document)
{
    m_study = Study(std::move(document));
    setPaused(m_isPaused);
}

void Session::undo()
{
    if (m_isSelfPlay)
        setComputer(std::nullopt);
    m_study.undo();
    follow();
}

void Session::redo()
{
    m_study.redo();
    follow();
}

void Session::seek(std::size_t moves)
{
    m_study.seek(moves);
    follow();
}

void Session::setNotes(const QString& notes)
{
    m_study.setNotes(notes.toStdString());
    emit notesChanged();
}

void Session::setHidesMistakes(bool hides)
{
    if (std::exchange(m_hidesMistakes, hides) != hides)
        emit changed();
}

void Session::stopSolving()
{
    if (!m_solver.isRunning())
        return;
    m_solver.cancel();
    solved(Failed({Failure::OutOfBudget, BasePhrase::Cancelled}));
}

void Session::setComputer(std::optional<Player> side)
{
    m_computer = side;
    setSelfPlay(false);
}

void Session::setSelfPlay(bool isOn)
{
    m_isSelfPlay = isOn;
    setPaused(m_isPaused);
}

void Session::setOpponent(const Opponent& opponent)
{
    const bool hadOwn = std::exchange(m_kind, opponent).explanation.has_value();
    if (const auto own = opponent.explanation; own || hadOwn)
        emit explanationSuggested(own.value_or(0));
    follow();
}

void Session::review()
{
    constexpr Budget::Seconds slice{0.3};
    auto positions = m_review.untried(document());
    if (!analysis() || positions.empty() || !m_isInView)
        return;
    m_reviewer.start([positions = std::move(positions),
                      slice](Budget& budget) { return Result<Review>(Review::of(positions, budget, slice)); },
                     [this](const Result<Review>& batch) {
                         if (!batch)
                             return;
                         m_review.merge(*batch);
                         review();
                         emit reviewed();
                     });
}

std::vector<std::size_t> Session::mistakes() const
{
    if (m_hidesMistakes && m_end != document().positionAfter(document().plies.size()))
        return {};
    return m_review.mistakes(document());
}

std::optional<std::size_t> Session::firstMistake() const
{
    for (const std::size_t ply : mistakes()) {
        if (computer() != (ply % 2 == 0 ? Player::First : Player::Second))
            return ply;
    }
    return std::nullopt;
}

void Session::setPaused(bool paused)
{
    m_isPaused = paused;
    m_study.setComputer(paused ? std::nullopt : m_computer);
    m_study.setSelfPlay(m_isSelfPlay && !paused);
    follow();
}

void Session::setInView(bool isInView)
{
    constexpr std::size_t mostKept = 10'000'000;
    if (std::exchange(m_isInView, isInView) == isInView)
        return;
    if (isInView) {
        follow();
        review();
        return;
    }
    for (Job* job : {&m_solver, &m_opponent, &m_reviewer})
        job->cancel();
    m_reply.stop();
    m_grace.stop();
    forgetPast(mostKept);
    if (!m_result || (analysis() && analysis()->weight() > mostKept)) {
        m_result.reset();
        m_position = nullptr;
    }
}

void Session::forgetPast(std::size_t bytes)
{
    constexpr std::size_t mostRemembered = 64;
    std::size_t total = 0;
    const auto last = std::find_if(m_recent.rbegin(), m_recent.rend(),
                                   [&](const AnalysisPtr& known) { return (total += known->weight()) > bytes; });
    m_recent.erase(m_recent.begin(), last.base());
    if (m_recent.size() > mostRemembered)
        m_recent.pop_front();
}

void Session::setHoldsReplies(bool holds)
{
    if (std::exchange(m_holdsReplies, holds) != holds)
        follow();
}

void Session::setPageHoldsReplies(bool holds)
{
    if (std::exchange(m_pageHoldsReplies, holds) != holds)
        follow();
}

bool Session::releaseReply()
{
    if (!isReplyHeld())
        return false;
    m_released = m_position;
    m_replyDelay = {};
    letComputerMove();
    return true;
}

bool Session::isComputerThinking() const
{
    return m_study.isComputersTurn() && (!m_result || (analysis() && !analysis()->isOver));
}

void Session::follow()
{
    if (OwnSets sets = ownSetsOf(document().annotations); sets != m_sets) {
        m_sets = std::move(sets);
        m_recent.clear();
        m_position = nullptr;
        m_result.reset();
    }
    if (!m_isInView) {
        if (m_position != document().position()) {
            m_result.reset();
            m_position = nullptr;
        }
        emit changed();
        return;
    }
    m_opponent.cancel();
    m_reply.stop();
    m_sinceChange.start();
    if (m_position == document().position()) {
        letComputerMove();
        if (!m_grace.isActive())
            emit changed();
        return;
    }

    m_position = document().position();
    m_released.reset();
    const auto recall = [this](const PositionPtr& position) {
        const auto found =
            std::ranges::find(m_recent, position.get(), [](const AnalysisPtr& known) { return &known->position(); });
        return found == m_recent.end() ? nullptr : *found;
    };
    if (AnalysisPtr known = recall(m_position)) {
        m_solver.cancel();
        solved(std::move(known));
        return;
    }
    const AnalysisPtr previous =
        document().cursor > 0 ? recall(document().positionAfter(document().cursor - 1)) : nullptr;
    m_result.reset();
    m_reviewer.cancel();
    m_grace.start();
    m_solver.start([game = document(), previous](Budget& budget) { return analyseInGame(game, previous, budget); },
                   [this](Result<AnalysisPtr> result) { solved(std::move(result)); });
}

void Session::solved(Result<AnalysisPtr> result)
{
    if (result && std::ranges::count(m_recent, *result) == 0) {
        m_recent.push_back(*result);
        forgetPast(Job::room / 6);
    }
    if (result) {
        m_review.record(m_position, (*result)->outcome);
        m_end = (*result)->isOver ? m_position : m_end;
        if ((*result)->isOver && m_isSelfPlay) {
            m_isSelfPlay = false;
            m_computer.reset();
            m_study.setSelfPlay(false);
            m_study.setComputer(m_computer);
        }
    }
    m_result = std::move(result);
    m_grace.stop();
    letComputerMove();
    review();
    emit changed();
}

void Session::letComputerMove()
{
    if (!analysis() || !isComputerThinking() || isReplyHeld())
        return;
    const auto chosen = [this, position = m_position](Result<Move> move) {
        if (!move) {
            solved(Failed(move.error()));
            return;
        }
        m_chosen = {position, Play{std::move(*move)}};
        m_reply.start(
            std::max(m_replyDelay - std::chrono::milliseconds(m_sinceChange.elapsed()), std::chrono::milliseconds(0)));
    };
    m_opponent.start([known = **m_result, choose = opponent().choose,
                      seed = freshSeed()](Budget& budget) { return choose(*known, seed, budget); },
                     chosen);
}

} // namespace nimbridge
