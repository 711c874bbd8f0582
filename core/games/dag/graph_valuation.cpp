#include "core/games/dag/graph_valuation.h"

namespace nimbridge {

std::optional<Link> GraphValuation::bestMove(VertexId vertex) const
{
    const Outcome outcome = m_outcomes.outcome[vertex];
    for (const Link link : successors()[vertex]) {
        const Outcome next = m_outcomes.outcome[link.vertex];
        const bool isOneNearer = m_outcomes.movesLeft[link.vertex] + 1 == m_outcomes.movesLeft[vertex];
        if (outcome == Outcome::Draw ? next == Outcome::Draw : next != Outcome::Draw && next != outcome && isOneNearer)
            return link;
    }
    return std::nullopt;
}

} // namespace nimbridge
