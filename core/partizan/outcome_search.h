#pragma once

#include "core/partizan/value_search.h"

namespace nimbridge {

/// Finds who wins where values would take too long. Small pieces count by their values, the large ones are played out,
/// and a line ends as soon as their bounds settle it.
class OutcomeSearch {
public:
    struct Large {
        ValueSearch* search;
        Piece piece;
        PartizanPlay::Bounds bounds;
    };

    struct Board {
        std::vector<Large> large;
        Game small;
    };

    explicit OutcomeSearch(Games& games) : m_games(games) {}

    void add(Board& board, ValueSearch& search, const std::vector<Piece>& pieces);
    /// Whether the side wins if it moves first.
    bool wins(Hand mover, Board board, int depth = 0);
    /// More for a board that looks better for the side.
    double promise(Hand hand, const Board& board) const;

private:
    std::optional<bool> settled(Hand mover, const Board& board);
    std::vector<Board> movesOf(Hand mover, const Board& board);

    Games& m_games;
    std::vector<ValueSearch*> m_searches;
    StateIndex m_seen;
    std::vector<bool> m_wins;
};

} // namespace nimbridge
