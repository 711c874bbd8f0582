#include "core/games/dag/graph_valuation.h"

#include "core/games/dag/graph_narrator.h"
#include "core/games/dag/phrases.h"

namespace nimbridge {
namespace {

Explanation explanationOf(DagPhrase title, std::vector<Passage> passages)
{
    Explanation explanation(title);
    for (Passage& passage : passages)
        explanation.add(std::move(passage));
    return explanation;
}

} // namespace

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

Status GraphValuation::forEachOptionWith(StateView part, Grundy value, Budget& budget, const OptionVisitor& visit) const
{
    return filterOptions(m_rule, *this, part, value, budget, visit);
}

std::vector<Addend> GraphValuation::addends(PartId /*id*/, StateView part) const
{
    return {{0, {DagPhrase::TokenLabel, graph().label(VertexId(part.front()))}, *value(part)}};
}

std::vector<Passage> GraphValuation::derivation(const PlacedTerm& term) const
{
    return GraphNarrator(*this, term.id).mexLabelling();
}

std::vector<Explanation> GraphValuation::loneExplanations(const PlacedTerm& term) const
{
    const GraphNarrator narrator(*this, term.id);
    std::vector explanations{explanationOf(DagPhrase::MexTitle, narrator.mexLabelling()),
                             explanationOf(DagPhrase::OutcomeTitle, narrator.outcomeLabelling()),
                             explanationOf(DagPhrase::ProofTitle, narrator.proof())};
    for (int order = 0; Explanation & explanation : explanations)
        explanation.order = order++;
    if (term.numbers.empty())
        return explanations;
    if (const auto known = value(term.numbers)) {
        const std::string& vertex = graph().label(VertexId(term.numbers.front()));
        explanations[1].ending = explanations[2].ending =
            known == Grundy{0} ? Explanation::Ending{{DagPhrase::TokenLoses, vertex}, DagPhrase::TokenLosesReason}
                               : Explanation::Ending{{DagPhrase::TokenWins, vertex}, DagPhrase::TokenWinsReason};
    } else {
        // Values say nothing about a token that has none.
        std::swap(explanations[0], explanations[1]);
    }
    return explanations;
}

std::optional<Step> GraphValuation::derive(Subject subject, Marks& marks) const
{
    if (subject.thing != Thing::Vertex || subject.index >= graph().vertexCount())
        return std::nullopt;
    return GraphNarrator(*this, subject.term).derive(VertexId(subject.index), marks);
}

} // namespace nimbridge
