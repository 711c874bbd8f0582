#pragma once

#include "core/base/index_table.h"
#include "core/model/move.h"

#include <algorithm>
#include <string_view>

namespace nimbridge {

/// Numbers distinct states in the order in which they are met, and stores each once.
class StateIndex {
public:
    std::size_t size() const { return m_starts.size() - 1; }
    /// How many numbers all the states hold.
    std::size_t entries() const { return m_numbers.size(); }

    /// Valid until the next `add`.
    StateView operator[](VertexId id) const
    {
        return {m_numbers.data() + m_starts[id.index()], m_numbers.data() + m_starts[id.index() + 1]};
    }

    std::optional<VertexId> find(StateView state) const
    {
        return m_index.find(hashOf(state), [&](VertexId id) { return std::ranges::equal((*this)[id], state); });
    }

    /// The state must be new.
    VertexId add(StateView state)
    {
        const VertexId id(size());
        m_numbers.insert(m_numbers.end(), state.begin(), state.end());
        m_starts.push_back(static_cast<std::uint32_t>(m_numbers.size()));
        m_index.insert(hashOf(state), id);
        return id;
    }

private:
    static std::size_t hashOf(StateView state)
    {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(state.data()), state.size_bytes()});
    }

    State m_numbers;
    std::vector<std::uint32_t> m_starts{0};
    IndexTable<VertexId> m_index;
};

} // namespace nimbridge
