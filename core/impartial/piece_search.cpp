#include "core/impartial/piece_search.h"

#include "core/base/phrases.h"

namespace nimbridge {

PieceSearch::PieceSearch(const Rule& rule) : m_rule(rule)
{
    m_table.set(Pieces::nothing, valued);
}

std::optional<PieceSearch::Note> PieceSearch::noteOf(StateView piece) const
{
    const auto found = m_pieces.find(piece);
    return found && m_table[*found] != 0 ? std::optional(m_table[*found]) : std::nullopt;
}

std::optional<Grundy> PieceSearch::known(StateView numbers) const
{
    Note all = valued;
    Note total = 0;
    m_rule.forEachPiece(numbers, [&](StateView piece) {
        const Note note = noteOf(piece).value_or(0);
        all &= note;
        total ^= note;
    });
    return all != 0 ? std::optional(Grundy{total & ~valued}) : std::nullopt;
}

Status PieceSearch::list(Piece piece, std::size_t held, Budget& budget)
{
    if (m_table.size() > limits::searchPositions)
        return overLimit({BasePhrase::TooManyPositions, limits::searchPositions});
    // A list or a table that grows has both its old and its new storage for a moment.
    const std::size_t spare = budget.room() - std::min(budget.room(), 2 * (m_table.bytes() + held));
    const std::size_t fitting = spare / (2 * sizeof(Piece));
    m_pieces.room = std::min(limits::searchEntries, fitting);
    const std::size_t first = m_pieces.entries.size();
    m_pieces.unpack(piece, m_unpacked);
    RETURN_IF_FAILED(m_rule.listPieces(m_unpacked, budget, m_pieces));
    if (m_pieces.size() >= m_pieces.room)
        return fitting < limits::searchEntries ? budget.outOfRoom()
                                               : overLimit({BasePhrase::SearchTooLarge, limits::searchEntries});
    for (const Pieces::Entry entry : std::span(m_pieces.entries).subspan(first))
        m_table.prefetch(entry.piece());
    return budget.spend(4 + m_pieces.entries.size() - first) ? Status() : budget.exhausted();
}

} // namespace nimbridge
