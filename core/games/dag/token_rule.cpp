#include "core/games/dag/token_rule.h"

#include "core/formats/dot_writer.h"

#include <utility>

namespace nimbridge {

TokenRule::TokenRule(Graph graph)
    : m_graph(std::move(graph)), m_successors(m_graph.vertexCount(), m_graph.edges(), Follow::Forward)
{}

std::string TokenRule::print(StateView numbers) const
{
    const std::string tokens =
        join(numbers, " ", [this](Number token) { return dotName(m_graph.name(VertexId(token))); });
    return "digraph{" + dotBody(m_graph, Directedness::Directed) + "} " + (numbers.empty() ? "()" : tokens);
}

bool TokenRule::precedes(StateView a, StateView b) const
{
    return m_graph.name(VertexId(a.front())) < m_graph.name(VertexId(b.front()));
}

bool TokenRule::canBeEndless(StateView numbers) const
{
    Budget unlimited;
    const auto labels =
        labelValues(m_successors, Adjacency(m_graph.vertexCount(), m_graph.edges(), Follow::Backward), unlimited);
    return std::ranges::any_of(numbers, [&](Number token) { return !labels->value[VertexId(token)]; });
}

Status TokenRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    // Parallel edges make one move.
    State targets;
    for (const Link link : m_successors[VertexId(part.front())])
        targets.push_back(tokenOn(link.vertex));
    std::ranges::sort(targets);
    targets.erase(std::ranges::unique(targets).begin(), targets.end());
    if (!budget.spend(1 + targets.size()))
        return budget.exhausted();
    for (const Number target : targets) {
        if (visit(std::array{target}) == Flow::Stop)
            break;
    }
    return {};
}

Status TokenRule::check(StateView from, StateView to) const
{
    if (to.size() != 1 || to.front() < 0 || std::cmp_greater_equal(to.front(), m_graph.vertexCount()))
        return badInput(DagPhrase::NoSuchVertex);
    const VertexId source(from.front());
    const VertexId target(to.front());
    if (std::ranges::count(m_successors[source], target, &Link::vertex) == 0)
        return badInput({DagPhrase::NoEdge, m_graph.label(source), m_graph.label(target)});
    return {};
}

Message TokenRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    return {DagPhrase::Slide, m_graph.label(VertexId(from.front())), m_graph.label(VertexId(to.front()))};
}

Result<ValuationPtr> TokenRule::evaluate(StateView /*numbers*/, Budget& budget) const
{
    const Adjacency predecessors(m_graph.vertexCount(), m_graph.edges(), Follow::Backward);
    TRY_VALUE(outcomes, labelOutcomes(m_successors, predecessors, budget));
    TRY_VALUE(values, labelValues(m_successors, predecessors, budget));
    return std::make_shared<GraphValuation>(*this, std::move(outcomes), std::move(values));
}

std::optional<Link> GraphValuation::bestMove(VertexId vertex) const
{
    const Outcome outcome = m_outcomes.outcome[vertex];
    for (const Link link : successors()[vertex]) {
        const Outcome next = m_outcomes.outcome[link.vertex];
        const bool isOneNearer = m_outcomes.movesLeft[link.vertex] + 1 == m_outcomes.movesLeft[vertex];
        if (outcome == Outcome::Draw ? next == Outcome::Draw : next != Outcome::Draw && next != outcome && isOneNearer)
            return link;
    }
    return std::nullopt;
}

} // namespace nimbridge
