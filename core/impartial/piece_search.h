#pragma once

#include "core/impartial/piece_table.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// What the searches for values share: the pieces that wait, what is known of each, and the limits on both.
class PieceSearch {
public:
    std::size_t size() const { return m_table.size(); }
    std::size_t bytes() const { return m_table.bytes() + m_pieces.size() * sizeof(Piece); }
    /// Nothing unless the value of each of their pieces is known.
    std::optional<Grundy> known(StateView numbers) const;

protected:
    using Note = PieceTable::Note;
    /// A note with this bit holds a value.
    static constexpr Note valued = Note{1} << 31;

    explicit PieceSearch(const Rule& rule);

    /// Adds the options of a piece to those that wait. `held` is what else the search keeps, in bytes.
    Status list(Piece piece, std::size_t held, Budget& budget);
    std::optional<Note> noteOf(StateView piece) const;

    const Rule& searched() const { return m_rule; }
    Pieces& pieces() { return m_pieces; }
    const Pieces& pieces() const { return m_pieces; }
    PieceTable& table() { return m_table; }

private:
    const Rule& m_rule;
    Pieces m_pieces;
    PieceTable m_table;
    State m_unpacked;
};

} // namespace nimbridge
