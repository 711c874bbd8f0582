#include "core/games/shannon/shannon_analysis.h"

#include "core/formats/json_writer.h"
#include "core/games/shannon/explanations.h"
#include "core/games/shannon/game.h"

#include <algorithm>

namespace nimbridge {
namespace {

Side winnerOf(ShannonClass kind, Side turn)
{
    if (kind == ShannonClass::FirstPlayer)
        return turn;
    return kind == ShannonClass::Short ? Side::Short : Side::Cut;
}

Strategy strategyFor(const ShannonPosition& position, const ShannonSolution& solution, const AnalysisRequest& request,
                     Budget& budget)
{
    const Side winner = winnerOf(solution.kind, position.turn());
    if (position.winner())
        return {winner};
    if (auto own = request.sets.empty() || winner == Side::Cut
                       ? std::nullopt
                       : adaptStrategy(position, winner, {request.sets.first, request.sets.second})) {
        own->isTeachers = true;
        return std::move(*own);
    }
    const auto* before = dynamic_cast<const ShannonAnalysis*>(request.previous.get());
    if (before && before->position().network() == position.network()) {
        const Certificate& former = before->strategy().sets;
        if (auto mended = adaptStrategy(position, winner, former))
            return std::move(*mended);
        // It takes a second solve, and on a larger board no eye follows the trees.
        constexpr std::size_t mostWatched = 2000;
        if (auto near =
                position.states().size() <= mostWatched ? strategyNear(position, winner, former, budget) : std::nullopt)
            return std::move(*near);
    }
    return adaptStrategy(position, winner, *solution.of(winner).certificate).value();
}

std::optional<EdgeId> mistakeBetween(const Analysis* previous, const ShannonAnalysis& now)
{
    const auto* before = dynamic_cast<const ShannonAnalysis*>(previous);
    if (!before || before->position().network() != now.position().network() || before->winner() == now.winner())
        return std::nullopt;
    const EdgeStates& states = now.position().states();
    const EdgeId edge(std::ranges::mismatch(states, before->position().states()).in1 - states.begin());
    return states.has(edge) ? std::optional(edge) : std::nullopt;
}

void writeEdges(std::span<const EdgeId> edges, JsonWriter& json)
{
    json.array([&] {
        for (const EdgeId edge : edges)
            json.number(edge.number());
    });
}

void writeSide(const SideSolution& side, std::size_t mostMoves, JsonWriter& json)
{
    json.key("certificate");
    if (side.certificate) {
        json.object([&] {
            writeEdges(side.certificate->a, json.key("a"));
            writeEdges(side.certificate->b, json.key("b"));
        });
    } else {
        json.null();
    }
    json.key("more_moves").boolean(side.winningEdges.size() > mostMoves);
    writeEdges(std::span(side.winningEdges).first(std::min(mostMoves, side.winningEdges.size())),
               json.key("winning_edges"));
}

/// A winning edge among two that lose, if two do.
void addShortlist(const ShannonAnalysis& analysis, Hints& hints)
{
    const auto& winning = analysis.solution().of(analysis.position().turn()).winningEdges;
    std::vector<EdgeId> losing;
    std::ranges::set_difference(analysis.position().freeEdges(), winning, std::back_inserter(losing));
    if (winning.empty() || losing.size() < 2)
        return;
    std::vector shortlist{winning[winning.size() / 2], losing[losing.size() / 3], losing[2 * losing.size() / 3]};
    std::ranges::sort(shortlist);
    Marks marks = hints.back().marks;
    pointAt(shortlist, marks);
    hints.push_back(MarkedStep::saying({ShannonPhrase::OneOfTheseEdges, brief(shortlist)}, std::move(marks)));
}

} // namespace

ShannonAnalysis::ShannonAnalysis(ShannonPtr position, ShannonSolution solution, const AnalysisRequest& request,
                                 Budget& budget)
    : m_position(std::move(position)), m_solution(std::move(solution)),
      m_strategy(strategyFor(*m_position, m_solution, request, budget)), m_mostMoves(request.mostMoves),
      m_isElementary(request.isElementary)
{
    ranksMoves = true;
    outcome = winner() == m_position->turn() ? Outcome::Win : Outcome::Loss;
    isOver = m_position->winner().has_value();
    if (!isOver) {
        const std::vector<EdgeId>& edges = m_solution.of(m_position->turn()).winningEdges;
        for (const EdgeId edge : std::span(edges).first(std::min(edges.size(), request.mostMoves)))
            winningMoves.push_back({m_position->moveOn(edge)});
        moreMoves = edges.size() > request.mostMoves;
        everyMoveWins =
            edges.size() > 1 && std::ssize(edges) == std::ranges::count(m_position->states(), EdgeState::Free);
    }
    m_mistake = mistakeBetween(request.previous.get(), *this);
    explanations = {explainTrees(*this), explainPacking(*this), explainWinningEdges(*this), explainCurrents(*this)};
    if (m_position->network()->bridgitOrder) {
        explanations.push_back(explainBoard(*m_position));
        explanations.push_back(explainPairing(*m_position));
    }
    explanations.push_back(explainLemma(*this));
    if (m_position->network()->bridgitOrder)
        explanations.push_back(explainDual(*m_position));
}

const IdVector<EdgeId, double>& ShannonAnalysis::flow() const
{
    std::call_once(m_flowFound, [this] { m_flow = currents(*m_position); });
    return m_flow;
}

Message ShannonAnalysis::plan() const
{
    const bool isShort = winner() == Side::Short;
    if (m_strategy.damaged == Forest::Neither)
        return isShort ? ShannonPhrase::ShortHolds : ShannonPhrase::CutHolds;
    const std::string replies = brief(m_strategy.replies);
    if (m_strategy.damaged == Forest::A)
        return {isShort ? ShannonPhrase::ShortMendsA : ShannonPhrase::CutBreaksA, replies};
    return {isShort ? ShannonPhrase::ShortMendsB : ShannonPhrase::CutBreaksB, replies};
}

Verdict ShannonAnalysis::verdict() const
{
    const bool isShort = winner() == Side::Short;
    if (isOver && isShort)
        return {ShannonPhrase::ShortHasWon, ShannonPhrase::Joined, {{ShannonPhrase::JoinedReason}}};
    if (isOver)
        return {ShannonPhrase::CutHasWon, ShannonPhrase::Separated, {{ShannonPhrase::SeparatedReason}}};
    ShannonPhrase summary = ShannonPhrase::WhoeverMoves;
    if (m_solution.kind == ShannonClass::FirstPlayer)
        summary = isShort ? ShannonPhrase::ShortMovesFirst : ShannonPhrase::CutMovesFirst;
    Step reason{{m_isElementary ? sayWinningEdges(*this, m_position->turn()) : plan()}};
    if (m_mistake)
        reason.sentences.insert(reason.sentences.begin(),
                                Message(isShort ? ShannonPhrase::CutErred : ShannonPhrase::ShortErred, *m_mistake));
    return {isShort ? ShannonPhrase::ShortWins : ShannonPhrase::CutWins, summary, std::move(reason)};
}

void ShannonAnalysis::markStrategy(Marks& marks) const
{
    markLayer(Layer::Trees, marks);
    pointAt(m_strategy.replies, marks);
    markHalves(*m_position, m_strategy, marks);
}

void ShannonAnalysis::markLayer(Layer layer, Marks& marks) const
{
    if (layer == Layer::Trees) {
        marks.erase(Trait::Strength);
        markSets(m_strategy.sets, marks);
        if (!isOver)
            markConceded(*this, marks);
    } else if (layer == Layer::WinningMoves && !isOver) {
        const std::vector<EdgeId>& edges = m_solution.of(m_position->turn()).winningEdges;
        marks.erase(Trait::Strength);
        markAll(edges, Trait::Winning, marks);
        markAll(everyMoveWins ? std::vector<EdgeId>() : edges, Trait::Named, marks);
    }
}

// Short's path, or the deleted edges that fence s off from t.
void ShannonAnalysis::markEnd(Marks& marks) const
{
    const Graph& graph = m_position->graph();
    const EdgeStates& states = m_position->states();
    const auto [s, t] = m_position->terminals();
    if (winner() == Side::Short) {
        Edges claimed = graph.edges();
        for (const EdgeId edge : claimed.ids()) {
            if (states[edge] != EdgeState::Claimed)
                claimed[edge].to = claimed[edge].from;
        }
        markAll(shortestPath(Adjacency(graph.vertexCount(), claimed, Follow::BothWays), s, t), Trait::Focus, marks);
        return;
    }
    UnionFind joined(graph.vertexCount());
    for (const EdgeId edge : states.ids()) {
        if (states[edge] != EdgeState::Deleted)
            joined.unite(graph.edges()[edge]);
    }
    // Putting back every edge that does not rejoin the terminals leaves a cut with no edge to spare.
    for (const EdgeId edge : states.ids()) {
        const auto [from, to] = graph.edges()[edge];
        if ((joined.joins({from, s}) && joined.joins({to, t})) || (joined.joins({from, t}) && joined.joins({to, s})))
            marks.set(Subject::of(edge), Trait::Focus);
        else
            joined.unite({from, to});
    }
}

Verdict ShannonAnalysis::verdictAt(std::size_t explanation) const
{
    const auto topic = static_cast<ShannonTopic>(explanation);
    Verdict result = verdict();
    if (isOver)
        return result;
    Step& step = result.reason;
    if (topic == ShannonTopic::WinningEdges)
        step.sentences = {sayWinningEdges(*this, Side::Short), sayWinningEdges(*this, Side::Cut)};
    else if (topic == ShannonTopic::Currents && explainsCurrents())
        step.sentences = sayMachinesChoice(*this);
    else if (topic == ShannonTopic::Pairing)
        step.sentences = {sayPairing(*m_position)};
    return result;
}

std::optional<MarkedStep> ShannonAnalysis::reasonWithoutMoves() const
{
    if (m_isElementary)
        return MarkedStep::saying(ShannonPhrase::LookAhead);
    const Message oneMoveAway(winner() == Side::Short ? ShannonPhrase::ShortOneAway : ShannonPhrase::CutOneAway);
    MarkedStep marked{{{m_strategy.damaged == Forest::Neither ? plan() : oneMoveAway}}};
    markSets(m_strategy.sets, marked.marks);
    markConceded(*this, marked.marks);
    return marked;
}

Marks ShannonAnalysis::verdictMarks(std::size_t explanation) const
{
    const auto topic = static_cast<ShannonTopic>(explanation);
    Marks marks;
    if (m_mistake) {
        marks.set(Subject::of(*m_mistake), Trait::Wrong);
        marks.set(Subject::of(*m_mistake), Trait::Named);
    }
    if (isOver) {
        markEnd(marks);
    } else if (topic == ShannonTopic::WinningEdges) {
        markWinningEdges(*this, Side::Short, marks);
        markWinningEdges(*this, Side::Cut, marks);
    } else if (topic == ShannonTopic::Currents) {
        markMachinesChoice(*this, marks);
    } else if (topic == ShannonTopic::Pairing) {
        markPairing(*m_position, marks);
    } else if (m_isElementary) {
        markLayer(Layer::WinningMoves, marks);
    } else {
        markStrategy(marks);
    }
    return marks;
}

// The strategy decides which moves are safe, and the currents choose among them.
EdgeId ShannonAnalysis::bestEdge() const
{
    const EdgeId busiest = machinesEdge();
    const bool endsGame = !m_strategy.isTeachers && m_position->after(busiest).winner().has_value();
    return endsGame || m_strategy.replies.empty() ? busiest : busiestEdge(flow(), m_strategy.replies);
}

Result<Move> ShannonAnalysis::perfectMove(Budget& /*budget*/) const
{
    return m_position->moveOn(bestEdge());
}

std::string_view ShannonAnalysis::outcomeClass() const
{
    return m_position->sides()->classes[static_cast<std::size_t>(m_solution.kind)].key;
}

Facts ShannonAnalysis::facts() const
{
    const auto sideFacts = [this](Side side) {
        return
            [this, side](JsonWriter& json) { json.object([&] { writeSide(m_solution.of(side), m_mostMoves, json); }); };
    };
    return {{"cut", sideFacts(Side::Cut)},
            {"edges", [this](JsonWriter& json) { json.number(std::ssize(m_position->states())); }},
            {"outcome", [this](JsonWriter& json) { json.string(outcomeClass()); }},
            {"position", [this](JsonWriter& json) { json.string(m_position->text()); }},
            {"short", sideFacts(Side::Short)},
            {"winner", [this](JsonWriter& json) { json.string(winningSide().key); }}};
}

Hints ShannonAnalysis::hints(Ask ask) const
{
    const bool isShort = position().turn() == Side::Short;
    if (m_isElementary) {
        Hints plain{MarkedStep::saying(ShannonPhrase::LookAhead)};
        if (asksForMove(ask))
            addShortlist(*this, plain);
        return plain;
    }
    const bool isAboutMoves = asksForMove(ask) || ask == Ask::Count;
    Hints hints{MarkedStep::saying(!isAboutMoves ? ShannonPhrase::CountTrees
                                   : isShort     ? ShannonPhrase::CompleteTrees
                                                 : ShannonPhrase::SpoilTrees)};
    if (!isAboutMoves || !isShort)
        markExtra(position(), ExtraEdges::Untried, hints.front().marks);
    if (ask == Ask::Sets)
        return hints;
    const Certificate& sets = asksForMove(ask) ? strategy().sets : solution().packing;
    Marks marks;
    markSets(sets, marks);
    if (!asksForMove(ask))
        markExtra(position(), ExtraEdges::Untried, marks);
    if (!sets.a.empty() || !sets.b.empty())
        hints.push_back(MarkedStep::saying(!asksForMove(ask) ? ShannonPhrase::ForestsShown
                                           : isShort         ? ShannonPhrase::TreesShown
                                                             : ShannonPhrase::SetsShown,
                                           std::move(marks)));
    if (asksForMove(ask))
        addShortlist(*this, hints);
    return hints;
}

} // namespace nimbridge
