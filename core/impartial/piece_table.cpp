#include "core/impartial/piece_table.h"

#include <algorithm>

namespace nimbridge {

void PieceTable::grow()
{
    std::vector<Slot> old(m_slots.size() * 2);
    old.swap(m_slots);
    --m_shift;
    std::uint64_t largest = 0;
    for (const Slot& slot : old) {
        if (const auto piece = std::bit_cast<Piece>(slot.piece); slot.note != 0 && Pieces::isLone(piece))
            largest = std::max(largest, Pieces::loneNumberOf(piece));
    }
    // The index may take five times the slots' memory, but no more than this many notes.
    constexpr std::size_t mostIndexed = 1 << 24;
    if (largest >= m_indexed.size() && largest < std::min(16 * m_slots.size(), mostIndexed))
        m_indexed.resize(std::bit_ceil(largest + 1));
    m_hashed = 0;
    for (const Slot& moved : old) {
        const auto piece = std::bit_cast<Piece>(moved.piece);
        if (moved.note != 0 && isIndexed(piece)) {
            m_indexed[Pieces::loneNumberOf(piece)] = moved.note;
        } else if (moved.note != 0) {
            m_slots[placeOf(piece)] = moved;
            ++m_hashed;
        }
    }
}

} // namespace nimbridge
