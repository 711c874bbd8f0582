#include "core/model/phrases.h"
#include "core/model/search.h"

namespace nimbridge {
namespace {

/// Moves that the board plays for show, and the position that they leave if it is short.
Step lineOf(Message words, std::vector<Move> moves, const Position& end)
{
    constexpr std::size_t longest = 60;
    Step step{.sentences = {std::move(words)}, .demonstration = std::move(moves)};
    if (const std::string text = end.graphs().empty() ? end.text() : ""; !text.empty() && text.size() <= longest)
        step.sentences.emplace_back(TheoryPhrase::ThatLeaves, text);
    return step;
}

} // namespace

Status Search::traceLines(const Game& game, const OutcomeLabels& labels, const Position& start, Budget& budget)
{
    constexpr std::size_t mostLines = 12;
    PositionPtr from = start.shared_from_this();
    std::vector<Move> opening;
    if (m_outcome != Outcome::Loss) {
        TRY_VALUE(after, start.play(m_best));
        TRY_VALUE(goesOn, after->hasMove(budget));
        const TheoryPhrase phrase = m_outcome == Outcome::Draw ? TheoryPhrase::DrawingMove
                                    : goesOn                   ? TheoryPhrase::WinningMove
                                                               : TheoryPhrase::WinningLastMove;
        m_lines.push_back(lineOf(Message(phrase).about({start.describe(m_best)}), {m_best}, *after));
        if (m_outcome == Outcome::Draw)
            return {};
        from = after;
        opening = {m_best};
    }
    TRY_VALUE(tries, from->firstMoves(mostLines + 1, budget));
    for (const Move& tried : std::span(tries).first(std::min(tries.size(), mostLines))) {
        TRY_VALUE(after, from->play(tried));
        const std::uint32_t movesLeft = labels.movesLeft[game.locate(*from, tried)];
        std::optional<Move> answer;
        RETURN_IF_FAILED(after->forEachMove(budget, [&](const Move& move) {
            const VertexId next = game.locate(*after, move);
            answer = labels.outcome[next] == Outcome::Loss && labels.movesLeft[next] < movesLeft ? std::optional(move)
                                                                                                 : std::nullopt;
            return answer ? Flow::Stop : Flow::Continue;
        }));
        std::vector<Move> line = opening;
        line.push_back(tried);
        if (!answer) {
            m_lines.push_back(
                lineOf(Message(TheoryPhrase::LastMoveLoses).about({from->describe(tried)}), line, *after));
            continue;
        }
        line.push_back(*answer);
        TRY_VALUE(end, after->play(*answer));
        const Message words(opening.empty() ? TheoryPhrase::MoveIsRefuted : TheoryPhrase::ReplyIsMet);
        m_lines.push_back(lineOf(words.about({from->describe(tried), after->describe(*answer)}), line, *end));
    }
    if (tries.size() > mostLines)
        m_lines.push_back({.sentences = {TheoryPhrase::OthersLikewise}, .demonstration = opening});
    return {};
}

void Search::conclude(Explanation& explanation) const
{
    explanation.add(Passage::single({{m_obstacle, {TheoryPhrase::SearchedPositions, m_positionCount}}}));
    Step method{{m_isMisere ? TheoryPhrase::MisereEnd : TheoryPhrase::NoMoveLeftReason, TheoryPhrase::SearchStep}};
    if (m_canCycle)
        method.sentences.emplace_back(TheoryPhrase::RestAreDraws);
    explanation.add(Passage::single(std::move(method)));
    explanation.add({m_lines.size(), [this](std::size_t index) { return m_lines[index]; }});
}

Verdict Search::verdict(Message headline) const
{
    if (m_outcome == Outcome::Draw)
        return {std::move(headline), TheoryPhrase::EndlessPlay, {{TheoryPhrase::SearchDrawReason}}};
    const bool wins = m_outcome == Outcome::Win;
    Step reason{{wins ? TheoryPhrase::SomeMoveHolds : TheoryPhrase::EveryMoveFails}};
    if (m_canCycle)
        reason.sentences.emplace_back(wins ? TheoryPhrase::SearchWinReason : TheoryPhrase::SearchLossReason);
    else
        reason.sentences.insert(reason.sentences.begin(),
                                {m_obstacle, {TheoryPhrase::SearchedPositions, m_positionCount}});
    return {std::move(headline), {TheoryPhrase::MovesLeft, m_movesLeft}, std::move(reason)};
}

} // namespace nimbridge
