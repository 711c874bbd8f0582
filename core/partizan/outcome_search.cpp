#include "core/partizan/outcome_search.h"

#include "core/base/phrases.h"

namespace nimbridge {

void OutcomeSearch::add(Board& board, ValueSearch& search, const std::vector<Piece>& pieces)
{
    constexpr Number widestValued = 10;
    if (std::ranges::count(m_searches, &search) == 0)
        m_searches.push_back(&search);
    for (const Piece piece : pieces) {
        if (const auto bounds = search.boundsOf(piece); bounds.high - bounds.low > widestValued)
            board.large.push_back({&search, piece, bounds});
        else
            board.small = m_games.sum(board.small, search.valueOf(piece));
    }
}

double OutcomeSearch::promise(Hand hand, const Board& board) const
{
    double total = 2 * m_games.stop(board.small, otherThan(hand)).approximately();
    for (const Large& large : board.large)
        total += static_cast<double>(large.bounds.low + large.bounds.high);
    return hand == Hand::Left ? total : -total;
}

std::optional<bool> OutcomeSearch::settled(Hand mover, const Board& board)
{
    PartizanPlay::Bounds all;
    for (const Large& large : board.large)
        all = {all.low + large.bounds.low, all.high + large.bounds.high};
    // The mover loses exactly when the game is at least as good as 0 for the other side.
    const auto losesWith = [&](Number rest) {
        return m_games.isAsGood(otherThan(mover), board.small, m_games.number(Dyadic::of(-rest)));
    };
    if (losesWith(mover == Hand::Left ? all.high : all.low))
        return false;
    return losesWith(mover == Hand::Left ? all.low : all.high) ? std::nullopt : std::optional(true);
}

std::vector<OutcomeSearch::Board> OutcomeSearch::movesOf(Hand mover, const Board& board)
{
    std::vector<Board> moves;
    for (std::size_t moved = 0; moved < board.large.size(); ++moved) {
        const Large& large = board.large[moved];
        for (const std::vector<Piece>& left : large.search->optionsOf(large.piece, mover)) {
            Board& next = moves.emplace_back(board);
            next.large.erase(next.large.begin() + static_cast<Number>(moved));
            add(next, *large.search, left);
        }
    }
    constexpr Number mostSmallMoves = 10'000;
    if (m_games.optionCount(board.small, mover) > mostSmallMoves)
        m_games.fail(overLimit({BasePhrase::TooManyMoves, mostSmallMoves}));
    for (Number index = 0; index < m_games.optionCount(board.small, mover) && !m_games.hasFailed(); ++index)
        moves.push_back({board.large, m_games.option(board.small, mover, index)});
    std::ranges::stable_sort(moves, std::greater(), [&](const Board& next) { return promise(mover, next); });
    return moves;
}

bool OutcomeSearch::wins(Hand mover, Board board, int depth)
{
    if (const auto known = settled(mover, board))
        return *known;
    const auto placeOf = [this](const Large& large) {
        return std::pair(std::ranges::find(m_searches, large.search) - m_searches.begin(),
                         static_cast<Number>(large.piece));
    };
    std::ranges::sort(board.large, {}, placeOf);
    State key{static_cast<Number>(mover), board.small.number()};
    for (const Large& large : board.large)
        key.insert(key.end(), {placeOf(large).first, placeOf(large).second});
    if (const auto seen = m_seen.find(key))
        return m_wins[seen->index()];

    constexpr int deepest = 1000;
    Budget& budget = m_games.budget();
    if (depth > deepest || m_seen.size() > limits::searchPositions)
        m_games.fail(overLimit(depth > deepest ? Message(BasePhrase::TooDeep, deepest)
                                               : Message(BasePhrase::TooManyPositions, limits::searchPositions)));
    else if (24 * m_seen.entries() > budget.room())
        m_games.fail(budget.outOfRoom());
    const bool isWin = !m_games.hasFailed() && std::ranges::any_of(movesOf(mover, board), [&](const Board& next) {
        return m_games.hasFailed() || !wins(otherThan(mover), next, depth + 1);
    });
    if (!m_games.hasFailed()) {
        m_seen.add(key);
        m_wins.push_back(isWin);
    }
    return isWin;
}

} // namespace nimbridge
