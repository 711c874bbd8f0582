#pragma once

#include "core/base/limits.h"
#include "core/games/shannon/shannon_position.h"
#include "core/games/shannon/strategy.h"
#include "core/model/analysis.h"

#include <mutex>

namespace nimbridge {

/// Shannon's machine: the current in each edge when free edges are unit resistors, claimed ones are wires, and the
/// terminals are one volt apart. The game must not be over. Iterative, and cut short on very large graphs, so it
/// serves to choose among moves and never to decide a game.
IdVector<EdgeId, double> currents(const ShannonPosition& position);

/// The candidate with the most current. Ties go to the highest edge number.
EdgeId busiestEdge(const IdVector<EdgeId, double>& currents, const std::vector<EdgeId>& candidates);

/// The explanations of Bridg-it, in their order. Another Shannon game has the first four, and then the lemma.
enum class ShannonTopic : std::uint8_t { Trees, Packing, WinningEdges, Currents, Board, Pairing, Lemma, Dual };

/// The extra edges between the terminals that a step imagines, and how many of two fit in the forests.
enum class ExtraEdges : std::uint8_t { NoneFits, BothFit, OneFits, Untried };

class ShannonAnalysis : public Analysis {
public:
    using ShannonPtr = std::shared_ptr<const ShannonPosition>;

    ShannonAnalysis(ShannonPtr position, ShannonSolution solution, const AnalysisRequest& request, Budget& budget);

    const ShannonPosition& position() const override { return *m_position; }
    const ShannonSolution& solution() const { return m_solution; }
    /// Who wins, given whose turn it is.
    Side winner() const { return m_strategy.side; }
    /// The winner's. It is that of the move before, mended, where that still wins.
    const Strategy& strategy() const { return m_strategy; }
    /// The edge just played, if the side that played it could have won and now cannot.
    std::optional<EdgeId> mistake() const { return m_mistake; }
    /// The currents of Shannon's machine, found when first asked for. The game must not be over.
    const IdVector<EdgeId, double>& flow() const;
    /// Whether steps may speak of the currents. A step must be quick to make, and on a huge graph they are not.
    bool explainsCurrents() const { return m_position->states().size() <= limits::drawnEdges; }
    /// The free edge with the most current.
    EdgeId machinesEdge() const { return busiestEdge(flow(), m_position->freeEdges()); }
    /// The edge of the perfect move.
    EdgeId bestEdge() const;

    Verdict verdict() const override;
    Verdict verdictAt(std::size_t explanation) const override;
    Marks verdictMarks(std::size_t explanation) const override;
    std::optional<MarkedStep> reasonWithoutMoves() const override;
    std::vector<Layer> layers() const override { return {Layer::Trees, Layer::WinningMoves, Layer::EdgeNumbers}; }
    void markLayer(Layer layer, Marks& marks) const override;
    Result<Move> perfectMove(Budget& budget) const override;
    /// The free edges that carry a fair share of the current.
    Result<std::vector<Move>> plausibleMoves(Budget& budget) const override;
    std::string_view outcomeClass() const override;
    /// The perfect game rests on floating point, so the edges that still matter stand in for its length.
    std::optional<Number> depth() const override { return static_cast<Number>(m_solution.edgeCount); }
    Hints hints(Ask ask) const override;
    std::pair<bool, Message> judgeSets(const OwnSets& sets) const override;
    Facts facts() const override;

private:
    Message plan() const;
    void markStrategy(Marks& marks) const;
    void markEnd(Marks& marks) const;

    ShannonPtr m_position;
    ShannonSolution m_solution;
    Strategy m_strategy;
    std::size_t m_mostMoves;
    bool m_isElementary;
    std::optional<EdgeId> m_mistake;
    mutable std::once_flag m_flowFound;
    mutable IdVector<EdgeId, double> m_flow;
};

} // namespace nimbridge
