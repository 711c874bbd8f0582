#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/game.h"
#include "core/games/shannon/shannon_analysis.h"

namespace nimbridge {
namespace {

/// Shannon's machine takes the edge with the most current.
Result<Move> machineMove(const Analysis& analysis, std::uint64_t /*seed*/, Budget& /*budget*/)
{
    const auto& game = dynamic_cast<const ShannonAnalysis&>(analysis);
    return game.position().moveOn(game.machinesEdge());
}

/// Follows Bridg-it's pairing as Short while that holds, and is perfect otherwise.
Result<Move> pairingMove(const Analysis& analysis, std::uint64_t /*seed*/, Budget& budget)
{
    const auto& position = dynamic_cast<const ShannonPosition&>(analysis.position());
    const PairingState state = pairingState(position);
    if (position.turn() != Side::Short || !state.holds)
        return analysis.perfectMove(budget);
    return position.moveOn(state.owed.empty() ? state.open.front().first : state.owed.front());
}

} // namespace

std::vector<Opponent> ShannonPosition::ownOpponents() const
{
    const Opponent machine{ShannonPhrase::MachineName, machineMove, true,
                           static_cast<std::size_t>(ShannonTopic::Currents)};
    if (!m_network->bridgitOrder)
        return {machine};
    return {machine,
            {ShannonPhrase::PairingName, pairingMove, false, static_cast<std::size_t>(ShannonTopic::Pairing),
             m_turn == Side::Short ? Player::First : Player::Second}};
}

Result<std::vector<Move>> ShannonAnalysis::plausibleMoves(Budget& /*budget*/) const
{
    constexpr double leastShare = 0.2;
    const std::vector<EdgeId> edges = m_position->freeEdges();
    const EdgeId busiest = busiestEdge(flow(), edges);
    std::vector<Move> moves;
    for (const EdgeId edge : edges) {
        if (edge == busiest || flow()[edge] >= leastShare * flow()[busiest])
            moves.push_back(m_position->moveOn(edge));
    }
    return moves;
}

} // namespace nimbridge
