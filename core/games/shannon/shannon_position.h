#pragma once

#include "core/graph/union_find.h"
#include "core/model/marks.h"
#include "core/model/position.h"

namespace nimbridge {

enum class Side : std::uint8_t { Short, Cut };

constexpr Side opponentOf(Side side)
{
    return side == Side::Short ? Side::Cut : Side::Short;
}

/// In the order of `Side`.
std::span<const NamedSide> shannonSides();

enum class EdgeState : std::uint8_t { Free, Claimed, Deleted };

using EdgeStates = IdVector<EdgeId, EdgeState>;

struct EdgePlay {
    EdgeId edge;
    Side side = Side::Short;
    bool operator==(const EdgePlay&) const = default;
};

/// What stays the same through a Shannon game.
struct Network {
    Graph graph;
    /// Two different vertices, s and t.
    Edge terminals;
    /// Set if the graph is that of Bridg-it.
    std::optional<Number> bridgitOrder;
};

using NetworkPtr = std::shared_ptr<const Network>;

/// The Shannon switching game: Short claims edges to join the terminals, and Cut deletes edges to separate them.
/// The graph is kept whole, with a state for each edge; the contracted graph is derived from it.
class ShannonPosition : public Position {
public:
    /// Linear in the graph.
    ShannonPosition(NetworkPtr network, EdgeStates states, Side turn);

    const NetworkPtr& network() const { return m_network; }
    const Graph& graph() const { return m_network->graph; }
    Edge terminals() const { return m_network->terminals; }
    const EdgeStates& states() const { return m_states; }
    bool isFree(EdgeId edge) const { return m_states[edge] == EdgeState::Free; }
    std::vector<EdgeId> freeEdges() const;
    Side turn() const { return m_turn; }
    /// Set once the terminals are joined or separated, which ends the game.
    std::optional<Side> winner() const { return m_winner; }

    /// The vertices that claimed edges have merged.
    UnionFind clusters() const;
    /// The move by which the side to move plays this edge.
    Move moveOn(EdgeId edge) const;
    /// The position after that move. The edge must be free.
    ShannonPosition after(EdgeId edge) const { return after(EdgePlay{edge, m_turn}); }
    /// The same, even out of turn.
    ShannonPosition after(EdgePlay play) const;
    static EdgeId edgeOf(const Move& move) { return EdgeId(move.changes.front().part.index()); }

    std::string text() const override;
    Status forEachMove(Budget& budget, const MoveVisitor& visit) const override;
    Result<PositionPtr> play(const Move& move) const override;
    Message describe(const Move& move) const override;
    std::string keyword() const override { return m_network->bridgitOrder ? "bridgit" : "shannon"; }
    std::optional<Message> statement() const override;
    std::size_t weight() const override { return m_states.size(); }
    std::string_view partKey() const override { return "edge"; }
    std::optional<Move> moveIn(PartId part) const override;
    std::vector<GraphInPosition> graphs() const override;
    Result<PositionPtr> withGraph(TermId term, GraphSetup&& edited) const override;
    std::optional<Sides> sides() const override;
    PositionPtr withOtherStarter() const override;
    std::vector<Opponent> ownOpponents() const override;
    bool takesSets() const override { return true; }
    std::optional<Message> judgeSets(const OwnSets& sets) const override;
    Result<AnalysisPtr> analyse(const AnalysisRequest& request, Budget& budget) const override;

private:
    NetworkPtr m_network;
    EdgeStates m_states;
    Side m_turn;
    std::optional<Side> m_winner;
};

/// Has a board draw these as if they had been played, in this order.
void suppose(const std::vector<EdgePlay>& plays, Marks& marks);
std::vector<EdgePlay> supposedIn(const Marks& marks, const ShannonPosition& position);

} // namespace nimbridge
