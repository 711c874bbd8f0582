#pragma once

#include "core/base/limits.h"
#include "core/impartial/state_index.h"
#include "core/impartial/sum.h"

namespace nimbridge {

/// Whether positions that differ only in the order of a term's heaps or tokens count as one. `Reduced` also drops
/// the spent parts that splitting games leave.
enum class Reordering : std::uint8_t { Distinct, Merged, Reduced };

struct SearchLimits {
    std::size_t positions;
    std::size_t moves;
};

constexpr SearchLimits fullSearch{limits::searchPositions, limits::searchEntries};
/// Over before a person notices.
constexpr SearchLimits quickSearch{20'000, 400'000};

/// Every position that play can reach from a sum, and the moves between them. Vertex 0 is the start.
class StateSpace {
public:
    /// Breadth first. Fails as soon as it passes a limit, and at once where the parts show that it would.
    static Result<StateSpace> explore(const Sum& start, Reordering reordering, SearchLimits most, Budget& budget);

    std::size_t size() const { return m_codes.size(); }
    /// At most one edge from one position to another.
    const Edges& edges() const { return m_edges; }
    Edges& edges() { return m_edges; }
    Terms termsAt(VertexId vertex) const;
    std::optional<VertexId> find(const Terms& terms) const;

private:
    StateSpace(const Sum& start, Reordering reordering);

    /// Appends a term's length and its numbers.
    void encode(const Term& term, State& code) const;
    void tidy(const Rule& rule, State& code, State::iterator header) const;
    /// Turns the code of `from` into that of the position after a move.
    void recode(const Sum& from, const Move& move, State& code) const;

    std::vector<RulePtr> m_rules;
    Reordering m_reordering;
    StateIndex m_codes;
    Edges m_edges;
};

} // namespace nimbridge
