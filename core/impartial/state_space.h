#pragma once

#include "core/impartial/sum.h"

namespace nimbridge {

/// Whether positions that differ only in the order of a term's heaps or tokens count as one.
enum class Reordering : std::uint8_t { Distinct, Merged };

struct SearchLimits {
    std::size_t positions;
    std::size_t moves;
};

/// Every position that play can reach from a sum, and the moves between them. Vertex 0 is the start.
class StateSpace {
public:
    /// Breadth first. Fails as soon as it passes a limit.
    static Result<StateSpace> explore(const Sum& start, Reordering reordering, SearchLimits most, Budget& budget);

    std::size_t size() const { return m_starts.size() - 1; }
    /// At most one edge from one position to another.
    const Edges& edges() const { return m_edges; }
    /// Adds an edge from each dead end to one more vertex, which `size` does not count. Normal play on that graph is
    /// misère play on this one.
    void addExit();
    Terms termsAt(VertexId vertex) const;
    std::optional<VertexId> find(const Terms& terms) const;

private:
    StateSpace(const Sum& start, Reordering reordering);

    /// Appends a term's length and its numbers.
    void encode(const Term& term, State& code) const;
    /// Turns the code of `from` into that of the position after a move.
    void recode(const Sum& from, const Move& move, State& code) const;
    StateView codeAt(VertexId vertex) const;
    std::optional<VertexId> find(StateView code) const;
    VertexId add(StateView code);

    std::vector<RulePtr> m_rules;
    Reordering m_reordering;
    State m_codes;
    std::vector<std::uint32_t> m_starts{0};
    IndexTable<VertexId> m_index;
    Edges m_edges;
};

} // namespace nimbridge
