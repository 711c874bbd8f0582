#pragma once

#include "core/impartial/piece_search.h"
#include "core/partizan/partizan_rule.h"

namespace nimbridge {

/// The values of the pieces under one partizan rule, each found once, from those of its options. A failure goes to its
/// `Games`, and leaves what is known as it was.
class ValueSearch : private PieceSearch {
public:
    /// The pieces that each option of one side leaves.
    using Options = std::vector<std::vector<Piece>>;

    ValueSearch(const Rule& rule, Games& games) : PieceSearch(rule), m_play(*partizanPlayOf(rule)), m_games(games) {}

    const Rule& rule() const { return searched(); }
    Games& games() const { return m_games; }
    using PieceSearch::bytes;

    Game valueOf(StateView numbers);
    Game valueOf(Piece piece);
    std::vector<Piece> piecesOf(StateView numbers);
    Options optionsOf(Piece piece, Hand hand);
    PartizanPlay::Bounds boundsOf(Piece piece);

private:
    /// A piece whose options wait from `first` on. Those from `done` on have been valued, and hold their values.
    struct Frame {
        Piece piece;
        std::size_t first;
        std::size_t done;
    };

    void open(Piece piece);
    void close();

    const PartizanPlay& m_play;
    Games& m_games;
    std::vector<Frame> m_path;
    State m_numbers;
    Form m_form;
};

} // namespace nimbridge
