#include "core/model/search.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/model/phrases.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace nimbridge {
namespace {

struct WeighedMove {
    Move move;
    Outcome forOpponent;
    Number movesLeft;

    /// Smaller is better: quick wins, then draws, then slow losses.
    std::pair<int, Number> rank() const
    {
        if (forOpponent == Outcome::Loss)
            return {0, movesLeft};
        return {forOpponent == Outcome::Draw ? 1 : 2, -movesLeft};
    }
};

/// Breadth first. Positions are told apart by their text.
Result<Search::Game> explore(const Position& start, Budget& budget)
{
    constexpr std::size_t entriesOfPosition = 24;
    Search::Game game;
    const auto index = std::make_shared<std::unordered_map<std::string, VertexId>>();
    auto& known = *index;
    known[start.text()] = VertexId();
    game.locate = [index](const Position& from, const Move& move) {
        return index->at(from.play(move).value()->text());
    };
    std::size_t entries = 0;
    for (std::deque queue{start.shared_from_this()}; !queue.empty(); queue.pop_front(), ++game.size) {
        TRY_VALUE(moves, queue.front()->firstMoves(limits::parts, budget));
        for (const Move& move : moves) {
            TRY_VALUE(after, queue.front()->play(move));
            const auto [found, isNew] = known.try_emplace(after->text(), known.size());
            entries += 1 + (isNew ? entriesOfPosition + found->first.size() / 4 : 0);
            if (entries > limits::searchEntries || moves.size() == limits::parts)
                return overLimit({BasePhrase::SearchTooLarge, limits::searchEntries});
            if (bytesOfSearch(known.size(), entries, 0) > budget.room())
                return budget.outOfRoom();
            if (!budget.spend(10 * found->first.size()))
                return budget.exhausted();
            if (isNew)
                queue.push_back(after);
            if (game.size == 0)
                game.moves.push_back(move);
            game.edges.add({VertexId(game.size), found->second});
        }
    }
    return game;
}

class SearchedPosition : public Analysis {
public:
    explicit SearchedPosition(PositionPtr position) : m_position(std::move(position)) {}

    const Position& position() const override { return *m_position; }
    Verdict verdict() const override { return isOver ? verdictAtEnd() : search.verdict(headline()); }
    Result<Move> perfectMove(Budget& /*budget*/) const override { return search.best(); }

    Search search{TheoryPhrase::NoTheorem};

private:
    PositionPtr m_position;
};

} // namespace

Result<AnalysisPtr> Position::analyse(const AnalysisRequest& request, Budget& budget) const
{
    TRY_VALUE(game, explore(*this, budget));
    auto analysis = std::make_shared<SearchedPosition>(shared_from_this());
    RETURN_IF_FAILED(analysis->search.run(std::move(game), request.mostMoves, *analysis, budget));
    analysis->search.conclude(analysis->explanations.emplace_back(TheoryPhrase::WhyTitle, "explain"));
    return analysis;
}

void addExit(std::size_t vertexCount, Edges& edges)
{
    IdVector<VertexId, bool> hasMove(vertexCount);
    for (const Edge edge : edges)
        hasMove[edge.from] = true;

    for (const VertexId vertex : hasMove.ids()) {
        if (!hasMove[vertex])
            edges.add({vertex, VertexId(vertexCount)});
    }
}

Status Search::run(Game game, std::size_t mostMoves, Analysis& analysis, Budget& budget)
{
    const bool isMisere = m_isMisere = analysis.position().isMisere();
    if (isMisere)
        addExit(game.size, game.edges);
    const Adjacency successors(game.size + 1, game.edges, Follow::Forward);
    if (!budget.spend(game.edges.size()))
        return budget.exhausted();
    const Adjacency predecessors(game.size + 1, game.edges, Follow::Backward);
    TRY_VALUE(labels, labelOutcomes(successors, predecessors, budget));
    TRY_VALUE(values, labelValues(successors, predecessors, budget));

    const Number exitMove = isMisere ? 1 : 0;
    m_positionCount = game.size;
    analysis.outcome = m_outcome = labels.outcome.front();
    analysis.isOver = game.moves.empty();
    analysis.hasCycle = m_canCycle = !values.value.front();
    m_movesLeft = labels.movesLeft.front() - exitMove;
    m_value = isMisere ? std::nullopt : values.value.front();

    std::vector<WeighedMove> moves;
    for (const Move& move : game.moves) {
        const VertexId after = game.locate(analysis.position(), move);
        moves.push_back({move, labels.outcome[after], labels.movesLeft[after] - exitMove});
    }
    // Keeping a win is not enough where play can cycle: the winner must also make progress.
    if (m_canCycle)
        std::ranges::stable_sort(moves, {}, &WeighedMove::rank);
    if (!moves.empty())
        m_best = std::ranges::min_element(moves, {}, &WeighedMove::rank)->move;
    for (const auto& [move, forOpponent, movesLeft] : moves) {
        if (forOpponent == Outcome::Loss && analysis.winningMoves.size() == mostMoves)
            analysis.moreMoves = true;
        else if (forOpponent == Outcome::Loss)
            analysis.winningMoves.push_back(
                {move, m_canCycle ? std::optional(Message(TheoryPhrase::MovesLeft, movesLeft + 1)) : std::nullopt});
    }
    return mostMoves == 0 || analysis.isOver ? Status() : traceLines(game, labels, analysis.position(), budget);
}

} // namespace nimbridge
