#include "core/games/shannon/shannon_position.h"

#include "core/formats/dot_writer.h"
#include "core/games/shannon/game.h"
#include "core/games/shannon/shannon_analysis.h"

#include <algorithm>

namespace nimbridge {
namespace {

EdgeState playedBy(Side side)
{
    return side == Side::Short ? EdgeState::Claimed : EdgeState::Deleted;
}

std::vector<EdgeId> edgesIn(const EdgeStates& states, EdgeState wanted)
{
    std::vector<EdgeId> edges;
    for (const EdgeId edge : states.ids()) {
        if (states[edge] == wanted)
            edges.push_back(edge);
    }
    return edges;
}

std::string clause(std::string_view keyword, const EdgeStates& states, EdgeState wanted)
{
    const std::vector<EdgeId> edges = edgesIn(states, wanted);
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
    return edgesIn(m_states, EdgeState::Free);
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

ShannonPosition ShannonPosition::after(EdgePlay play) const
{
    EdgeStates states = m_states;
    states[play.edge] = playedBy(play.side);
    return {m_network, std::move(states), opponentOf(play.side)};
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
    return std::make_shared<const ShannonPosition>(after(edge));
}

Message ShannonPosition::describe(const Move& move) const
{
    return {m_turn == Side::Short ? ShannonPhrase::Claim : ShannonPhrase::Delete, edgeOf(move)};
}

std::optional<Message> ShannonPosition::statement() const
{
    return m_network->bridgitOrder ? ShannonPhrase::BridgitMoves : ShannonPhrase::ShannonMoves;
}

std::optional<Move> ShannonPosition::moveIn(PartId part) const
{
    return part.index() < m_states.size() ? std::optional(moveOn(EdgeId(part.index()))) : std::nullopt;
}

std::vector<GraphInPosition> ShannonPosition::graphs() const
{
    return {{TermId(), graph(), Directedness::Undirected, terminals()}};
}

Result<PositionPtr> ShannonPosition::withGraph(TermId /*term*/, GraphSetup&& edited) const
{
    EdgeStates states;
    for (const auto former : edited.formerEdges)
        states.add(former ? m_states[*former] : EdgeState::Free);
    auto network = std::make_shared<const Network>(Network{std::move(edited.graph), *edited.terminals});
    return std::make_shared<const ShannonPosition>(std::move(network), std::move(states), m_turn);
}

std::span<const NamedSide> shannonSides()
{
    using enum ShannonPhrase;
    static const std::array<NamedSide, 2> sides{
        {{"short", Short, ShortWins, WinnerIsShort, LetShortStart, AskWinnerShort, AskCountShort, AskMoveShort,
          AskBeatShort},
         {"cut", Cut, CutWins, WinnerIsCut, LetCutStart, AskWinnerCut, AskCountCut, AskMoveCut, AskBeatCut}}};
    return sides;
}

std::optional<Sides> ShannonPosition::sides() const
{
    using enum ShannonPhrase;
    // In the order of ShannonClass.
    static const std::array<OutcomeClass, 3> classes{
        {{"short", ChooseShort, ClassIsShort}, {"cut", ChooseCut, ClassIsCut}, {"first", ChooseFirst, ClassIsFirst}}};
    const auto mover = static_cast<std::size_t>(m_turn);
    return Sides{shannonSides()[mover], shannonSides()[1 - mover], classes};
}

PositionPtr ShannonPosition::withOtherStarter() const
{
    return std::make_shared<const ShannonPosition>(m_network, m_states, opponentOf(m_turn));
}

Result<AnalysisPtr> ShannonPosition::analyse(const AnalysisRequest& request, Budget& budget) const
{
    TRY_VALUE(solution, solveShannon(*this, budget));
    return std::make_shared<const ShannonAnalysis>(self<ShannonPosition>(), std::move(solution), request, budget);
}

// The trait carries twice the play's place in the order, and one more if it is Cut's.
void suppose(const std::vector<EdgePlay>& plays, Marks& marks)
{
    for (Number place = 0; const auto [edge, side] : plays)
        marks.set(Subject::of(edge), Trait::Supposed, 2 * place++ + static_cast<Number>(side));
}

std::vector<EdgePlay> supposedIn(const Marks& marks, const ShannonPosition& position)
{
    std::vector<EdgePlay> plays;
    for (const EdgeId edge : position.states().ids()) {
        if (const auto number = marks.get<std::size_t>(Subject::of(edge), Trait::Supposed)) {
            plays.resize(std::max(plays.size(), *number / 2 + 1));
            plays[*number / 2] = {edge, static_cast<Side>(*number % 2)};
        }
    }
    return plays;
}

} // namespace nimbridge
