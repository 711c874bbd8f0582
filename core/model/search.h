#pragma once

#include "core/model/analysis.h"

namespace nimbridge {

/// Adds an edge from each dead end to one more vertex. Normal play on that graph is misère play on this one.
void addExit(std::size_t vertexCount, Edges& edges);

/// Backward analysis of a whole game, which needs no theorem. It is the default analysis of every Position.
class Search {
public:
    /// Every position that play can reach, with the start as vertex 0.
    struct Game {
        std::size_t size = 0;
        Edges edges;
        /// The moves from the start in the order of listing, and where each leads.
        std::vector<std::pair<Move, VertexId>> options;
    };

    /// `obstacle` says why no theorem is used.
    explicit Search(Message obstacle) : m_obstacle(std::move(obstacle)) {}

    /// Fills in the outcome and the winning moves of the analysis. Linear in the game.
    Status run(Game game, std::size_t mostMoves, Analysis& analysis, Budget& budget);

    /// The mex over whole positions. Nothing under misère play, or if play can be endless.
    std::optional<Grundy> value() const { return m_value; }
    /// The quickest win, a move that keeps a draw, or the slowest loss.
    const Move& best() const { return m_best; }
    void conclude(Explanation& explanation) const;
    Verdict verdict(Message headline) const;

private:
    Message m_obstacle;
    Outcome m_outcome = Outcome::Loss;
    std::optional<Grundy> m_value;
    bool m_canCycle = false;
    std::size_t m_positionCount = 0;
    Number m_movesLeft = 0;
    Move m_best;
};

} // namespace nimbridge
