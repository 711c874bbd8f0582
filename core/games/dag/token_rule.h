#pragma once

#include "core/impartial/rule.h"

namespace nimbridge {

/// Tokens on a directed graph, which may have cycles. Each number is the vertex under a token, and a move slides
/// one token along one edge.
class TokenRule : public Rule {
public:
    explicit TokenRule(Graph graph);

    const Graph& graph() const { return m_graph; }
    const Adjacency& successors() const { return m_successors; }
    /// The first vertex with no incoming edge, or else the first vertex. The graph must have one.
    VertexId defaultStart() const;

    std::string print(StateView numbers) const override;
    std::optional<std::string> nameFor(Number number) const override { return m_graph.name(VertexId(number)); }
    bool precedes(StateView a, StateView b) const override;
    bool canBeEndless(StateView numbers) const override;
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;

private:
    Graph m_graph;
    Adjacency m_successors;
};

/// The number that stands for a token on this vertex.
inline Number tokenOn(VertexId vertex)
{
    return static_cast<Number>(vertex.index());
}

} // namespace nimbridge
