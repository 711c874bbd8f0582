#pragma once

#include "core/base/prefetch.h"
#include "core/impartial/pieces.h"

#include <bit>
#include <utility>

namespace nimbridge {

/// What a search knows of each piece that it has met, in twelve bytes a slot. Once the pieces of one number lie close
/// enough together, each is its own index instead.
class PieceTable {
public:
    using Note = std::uint32_t;

    std::size_t size() const { return m_count; }
    std::size_t bytes() const { return m_slots.size() * sizeof(Slot) + m_indexed.size() * sizeof(Note); }

    /// 0 for a piece with no note.
    Note operator[](Piece piece) const
    {
        return isIndexed(piece) ? m_indexed[Pieces::loneNumberOf(piece)] : m_slots[placeOf(piece)].note;
    }
    [[gnu::always_inline]] void prefetch(Piece piece) const
    {
        if (!isIndexed(piece))
            prefetchMemory(&m_slots[homeOf(piece)]);
    }

    /// The note must not be 0.
    void set(Piece piece, Note note)
    {
        if (isIndexed(piece)) {
            m_count += std::exchange(m_indexed[Pieces::loneNumberOf(piece)], note) == 0 ? 1 : 0;
            return;
        }
        Slot& slot = m_slots[placeOf(piece)];
        const bool isNew = slot.note == 0;
        slot = {std::bit_cast<Halves>(piece), note};
        if (!isNew)
            return;
        ++m_count;
        // While memory is no concern, it is kept so empty that the first slot tried is nearly always the one.
        constexpr std::size_t fewSlots = 1 << 22;
        if (++m_hashed * 8 > m_slots.size() * (m_slots.size() < fewSlots ? 2 : 5))
            grow();
    }

private:
    struct Halves {
        std::uint32_t low, high;
    };
    struct Slot {
        Halves piece{};
        Note note = 0;
    };

    void grow();
    bool isIndexed(Piece piece) const { return Pieces::loneNumberOf(piece) < m_indexed.size(); }

    std::size_t homeOf(Piece piece) const
    {
        constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
        const auto bits = static_cast<std::uint64_t>(piece);
        return (bits ^ bits >> 29) * golden >> m_shift;
    }

    std::size_t placeOf(Piece piece) const
    {
        std::size_t at = homeOf(piece);
        while (std::bit_cast<Piece>(m_slots[at].piece) != piece && m_slots[at].note != 0)
            at = (at + 1) & (m_slots.size() - 1);
        return at;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(16);
    int m_shift = 60;
    std::vector<Note> m_indexed;
    std::size_t m_count = 0;
    std::size_t m_hashed = 0;
};

} // namespace nimbridge
