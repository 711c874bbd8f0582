#pragma once

#include "core/model/analysis.h"

namespace nimbridge {

/// Adds an edge from each dead end to one more vertex. Normal play on that graph is misère play on this one.
void addExit(std::size_t vertexCount, Edges& edges);

/// About the most memory that a search takes, if its positions hold so many numbers in all.
constexpr std::size_t bytesOfSearch(std::size_t positions, std::size_t numbers, std::size_t moves)
{
    return 80 * positions + 16 * numbers + 32 * moves;
}

/// Backward analysis of a whole game, which needs no theorem. It is the default analysis of every Position.
class Search {
public:
    /// Every position that play can reach, with the start as vertex 0.
    struct Game {
        std::size_t size = 0;
        Edges edges;
        /// The moves from the start, in the order of listing.
        std::vector<Move> moves;
        /// The vertex that a move leads to.
        std::function<VertexId(const Position& from, const Move& move)> locate;
    };

    /// `obstacle` says why no theorem is used.
    explicit Search(Message obstacle) : m_obstacle(std::move(obstacle)) {}

    /// Fills in the outcome and the winning moves of the analysis. Linear in the game.
    Status run(Game game, std::size_t mostMoves, Analysis& analysis, Budget& budget);

    /// The mex over whole positions. Nothing under misère play, or if play can be endless.
    std::optional<Grundy> value() const { return m_value; }
    /// The quickest win, a move that keeps a draw, or the slowest loss.
    const Move& best() const { return m_best; }
    /// Adds the method, and then the winning move with the answer to each reply, or else each move with its refutation.
    void conclude(Explanation& explanation) const;
    Verdict verdict(Message headline) const;

private:
    Status traceLines(const Game& game, const OutcomeLabels& labels, const Position& start, Budget& budget);

    Message m_obstacle;
    Outcome m_outcome = Outcome::Loss;
    std::optional<Grundy> m_value;
    bool m_canCycle = false;
    bool m_isMisere = false;
    std::size_t m_positionCount = 0;
    Number m_movesLeft = 0;
    Move m_best;
    std::vector<Step> m_lines;
};

} // namespace nimbridge
