#include "core/games/shannon/shannon_position.h"

#include "core/formats/dot_writer.h"
#include "core/games/shannon/phrases.h"
#include "core/games/shannon/shannon_analysis.h"

namespace nimbridge {
namespace {

EdgeState playedBy(Side side)
{
    return side == Side::Short ? EdgeState::Claimed : EdgeState::Deleted;
}

std::string clause(std::string_view keyword, const EdgeStates& states, EdgeState wanted)
{
    std::vector<EdgeId> edges;
    for (const EdgeId edge : states.ids()) {
        if (states[edge] == wanted)
            edges.push_back(edge);
    }
    return edges.empty() ? "" : " " + std::string(keyword) + "(" + join(edges, ",") + ")";
}

} // namespace

ShannonPosition::ShannonPosition(NetworkPtr network, EdgeStates states, Side turn)
    : m_network(std::move(network)), m_states(std::move(states)), m_turn(turn)
{
    UnionFind joined = clusters();
    if (joined.joins(terminals())) {
        m_winner = Side::Short;
        return;
    }
    for (const EdgeId edge : m_states.ids()) {
        if (isFree(edge))
            joined.unite(graph().edges()[edge]);
    }
    if (!joined.joins(terminals()))
        m_winner = Side::Cut;
}

std::vector<EdgeId> ShannonPosition::freeEdges() const
{
    std::vector<EdgeId> edges;
    for (const EdgeId edge : m_states.ids()) {
        if (isFree(edge))
            edges.push_back(edge);
    }
    return edges;
}

UnionFind ShannonPosition::clusters() const
{
    UnionFind clusters(graph().vertexCount());
    for (const EdgeId edge : m_states.ids()) {
        if (m_states[edge] == EdgeState::Claimed)
            clusters.unite(graph().edges()[edge]);
    }
    return clusters;
}

Move ShannonPosition::moveOn(EdgeId edge) const
{
    return {PartId(edge.index()), {static_cast<Number>(playedBy(m_turn))}};
}

std::string ShannonPosition::text() const
{
    std::string game = m_network->bridgitOrder
                           ? "bridgit " + toText(*m_network->bridgitOrder)
                           : "shannon{" + dotBody(graph(), Directedness::Undirected) + "} " +
                                 dotName(graph().name(terminals().from)) + " " + dotName(graph().name(terminals().to));
    return std::move(game) + clause("claimed", m_states, EdgeState::Claimed) +
           clause("deleted", m_states, EdgeState::Deleted) + (m_turn == Side::Cut ? " turn(cut)" : "");
}

Status ShannonPosition::forEachMove(Budget& budget, const MoveVisitor& visit) const
{
    for (const EdgeId edge : m_states.ids()) {
        if (!budget.spend())
            return budget.exhausted();
        if (m_winner || (isFree(edge) && visit(moveOn(edge)) == Flow::Stop))
            break;
    }
    return {};
}

Result<PositionPtr> ShannonPosition::play(const Move& move) const
{
    if (m_winner)
        return badInput(ShannonPhrase::GameIsOver);
    if (move.changes.size() != 1 || move != moveOn(edgeOf(move)))
        return badInput(ShannonPhrase::WrongSide);
    const EdgeId edge = edgeOf(move);
    if (!m_states.has(edge))
        return badInput({ShannonPhrase::NoSuchEdge, edge, m_states.size()});
    if (!isFree(edge))
        return badInput(
            {m_states[edge] == EdgeState::Claimed ? ShannonPhrase::AlreadyClaimed : ShannonPhrase::AlreadyDeleted,
             edge});
    EdgeStates states = m_states;
    states[edge] = playedBy(m_turn);
    return std::make_shared<const ShannonPosition>(m_network, std::move(states), opponentOf(m_turn));
}

Message ShannonPosition::describe(const Move& move) const
{
    return {m_turn == Side::Short ? ShannonPhrase::Claim : ShannonPhrase::Delete, edgeOf(move)};
}

Message ShannonPosition::nameOf(Player player) const
{
    return (player == Player::First) == (m_turn == Side::Short) ? ShannonPhrase::Short : ShannonPhrase::Cut;
}

Result<AnalysisPtr> ShannonPosition::analyse(const AnalysisRequest& request, Budget& budget) const
{
    return ShannonAnalysis::of(self<ShannonPosition>(), request, budget);
}

} // namespace nimbridge
