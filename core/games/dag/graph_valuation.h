#pragma once

#include "core/games/dag/token_rule.h"
#include "core/impartial/valuation.h"

namespace nimbridge {

/// Both labellings of a directed graph: win, lose or draw, and mex.
class GraphValuation : public Valuation {
public:
    GraphValuation(const TokenRule& rule, OutcomeLabels outcomes, ValueLabels values)
        : Valuation(rule), m_rule(rule), m_outcomes(std::move(outcomes)), m_values(std::move(values))
    {}

    const Graph& graph() const { return m_rule.graph(); }
    const Adjacency& successors() const { return m_rule.successors(); }
    const OutcomeLabels& outcomes() const { return m_outcomes; }
    const ValueLabels& values() const { return m_values; }
    bool hasCycle() const override { return m_values.order.size() < graph().vertexCount(); }
    bool hasDraws() const { return m_outcomes.order.size() < graph().vertexCount(); }
    /// The quickest win, a move that keeps a draw, or the slowest loss. Nothing at a dead end.
    std::optional<Link> bestMove(VertexId vertex) const;

    std::optional<Grundy> value(StateView part) const override { return m_values.value[VertexId(part.front())]; }
    Number length(StateView part) const override { return m_outcomes.movesLeft[VertexId(part.front())]; }

private:
    const TokenRule& m_rule;
    OutcomeLabels m_outcomes;
    ValueLabels m_values;
};

} // namespace nimbridge
