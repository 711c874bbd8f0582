#pragma once

#include "core/games/dag/game.h"
#include "core/graph/labelling.h"
#include "core/impartial/narrator.h"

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

/// Marks a student's labels. It shows those labels and no true ones, flags each that is wrong, and explains the
/// wrong one nearest the end of play by the edges that refute it.
MarkedStep checkLabels(const SumAnalysis& analysis, const Guesses& guesses);

} // namespace nimbridge
