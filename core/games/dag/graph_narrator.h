#pragma once

#include "core/games/dag/token_rule.h"
#include "core/impartial/sum_analysis.h"
#include "core/model/step.h"

#include <map>

namespace nimbridge {

/// Tells the labellings of one graph as steps. It is a light handle, which the steps copy.
class GraphNarrator {
public:
    GraphNarrator(const GraphValuation& valuation, TermId term) : m_valuation(&valuation), m_term(term) {}

    /// One vertex a step, from the dead ends back.
    std::vector<Passage> mexLabelling() const;
    std::vector<Passage> outcomeLabelling() const;
    /// The partition into P and N, that every N reaches a P, and that no P does.
    std::vector<Passage> proof() const;
    /// Why the vertex has its value if `marks` shows one, and otherwise why it is a win, a loss or a draw.
    Step derive(VertexId vertex, Marks& marks) const;

private:
    const std::string& label(VertexId vertex) const { return m_valuation->graph().label(vertex); }
    std::span<const Link> movesFrom(VertexId vertex) const { return m_valuation->successors()[vertex]; }
    Outcome outcome(VertexId vertex) const { return m_valuation->outcomes().outcome[vertex]; }
    std::string successorList(VertexId vertex) const;
    std::vector<Grundy> successorValues(VertexId vertex) const;

    Step mexStep(VertexId vertex) const;
    Step outcomeStep(VertexId vertex) const;
    Passage cyclePassage() const;
    Passage proofPassage(Outcome kind) const;

    void markValues(std::size_t count, Marks& marks) const;
    void markOutcome(VertexId vertex, Marks& marks) const;
    void markAllOutcomes(Marks& marks) const;
    void markCycle(Marks& marks) const;
    void focusMex(VertexId vertex, Marks& marks) const;
    void focusOutcome(VertexId vertex, Marks& marks) const;
    void focusMoves(VertexId vertex, Marks& marks) const;
    std::vector<EdgeId> cycle() const;

    const GraphValuation* m_valuation;
    TermId m_term;
};

/// Marks a student's labels. It shows those labels and no true ones, flags each that is wrong, and explains the
/// wrong one nearest the end of play by the edges that refute it.
MarkedStep checkLabels(const SumAnalysis& analysis, const Guesses& guesses);

} // namespace nimbridge
