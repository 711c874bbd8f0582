#pragma once

#include "core/base/prefetch.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace nimbridge {

/// Finds the id of a key that its owner stores elsewhere. Eight bytes a slot, where std::unordered_map would
/// keep a second copy of each of some millions of keys.
template <class Key>
class IndexTable {
public:
    /// The id under this hash that `matches` accepts.
    template <class Matches>
    std::optional<Key> find(std::size_t hash, Matches matches) const
    {
        const std::uint32_t tag = tagOf(hash);
        for (std::size_t at = tag & mask(); m_slots[at].tag != 0; at = (at + 1) & mask()) {
            if (m_slots[at].tag == tag && matches(m_slots[at].key))
                return m_slots[at].key;
        }
        return std::nullopt;
    }

    /// Starts to fetch the slot that `find` will look at first.
    [[gnu::always_inline]] void prefetch(std::size_t hash) const { prefetchMemory(&m_slots[tagOf(hash) & mask()]); }

    void insert(std::size_t hash, Key key)
    {
        if (++m_count * 2 > m_slots.size()) {
            std::vector<Slot> old(m_slots.size() * 2);
            old.swap(m_slots);
            for (const Slot& slot : old) {
                if (slot.tag != 0)
                    place(slot);
            }
        }
        place({tagOf(hash), key});
    }

private:
    struct Slot {
        std::uint32_t tag = 0; ///< Zero in an empty slot.
        Key key;
    };

    static std::uint32_t tagOf(std::size_t hash) { return static_cast<std::uint32_t>(hash) | 0x8000'0000U; }
    std::size_t mask() const { return m_slots.size() - 1; }

    void place(Slot slot)
    {
        std::size_t at = slot.tag & mask();
        while (m_slots[at].tag != 0)
            at = (at + 1) & mask();
        m_slots[at] = slot;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(16);
    std::size_t m_count = 0;
};

} // namespace nimbridge
