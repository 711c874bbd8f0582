#pragma once

#include "core/games/dag/phrases.h"
#include "core/graph/adjacency.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// Tokens on a directed graph, which may have cycles. Each number is the vertex under a token, and a move slides
/// one token along one edge.
class TokenRule : public Rule {
public:
    explicit TokenRule(Graph graph);

    const Graph& graph() const { return m_graph; }
    const Adjacency& successors() const { return m_successors; }

    std::string keyword() const override { return "digraph"; }
    Message statement() const override { return DagPhrase::Moves; }
    const Graph* graphUnderTokens() const override { return &m_graph; }
    RulePtr onGraph(Graph&& graph) const override { return std::make_shared<TokenRule>(std::move(graph)); }
    std::string print(StateView numbers) const override;
    std::optional<std::string> nameFor(Number number) const override { return m_graph.name(VertexId(number)); }
    bool precedes(StateView a, StateView b) const override;
    bool canBeEndless(StateView numbers) const override;
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;
    Result<ValuationPtr> evaluate(StateView numbers, Budget& budget) const override;
    NarratorPtr narrate(const Valuation& valuation) const override;

private:
    Graph m_graph;
    Adjacency m_successors;
};

} // namespace nimbridge
