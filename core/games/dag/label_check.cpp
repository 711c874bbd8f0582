#include "core/games/dag/game.h"
#include "core/games/dag/token_rule.h"
#include "core/impartial/sum_analysis.h"

namespace nimbridge {
namespace {

struct Refutation {
    Message message;
    std::vector<Link> evidence;
};

std::optional<Refutation> refute(const GraphValuation& valuation, VertexId vertex, Outcome guess)
{
    const Outcome truth = valuation.outcomes().outcome[vertex];
    if (guess == truth)
        return std::nullopt;
    const Graph& graph = valuation.graph();
    const auto best = valuation.bestMove(vertex);
    if (!best)
        return Refutation{{DagPhrase::WrongDeadEnd, graph.label(vertex)}};
    if (truth == Outcome::Loss) {
        const auto moves = valuation.successors()[vertex];
        return Refutation{{DagPhrase::WrongAllWins, graph.label(vertex)}, {moves.begin(), moves.end()}};
    }
    const auto phrase = truth == Outcome::Win ? DagPhrase::WrongReachesLoss : DagPhrase::WrongIsDraw;
    return Refutation{{phrase, graph.label(vertex), graph.label(best->vertex)}, {*best}};
}

std::optional<Refutation> refute(const GraphValuation& valuation, VertexId vertex, Grundy guess)
{
    const auto& value = valuation.values().value;
    if (value[vertex] == guess)
        return std::nullopt;
    const Graph& graph = valuation.graph();
    const auto moves = valuation.successors()[vertex];
    if (moves.empty())
        return Refutation{{DagPhrase::WrongDeadEnd, graph.label(vertex)}};
    if (!value[vertex]) {
        const Link onward = *std::ranges::find_if(moves, [&](Link link) { return !value[link.vertex]; });
        return Refutation{{DagPhrase::WrongHasNoValue, graph.label(vertex), graph.label(onward.vertex)}, {onward}};
    }
    // A guess under the mex is always some option's value. One over it may be too.
    if (const auto same = std::ranges::find_if(moves, [&](Link link) { return value[link.vertex] == guess; });
        same != moves.end())
        return Refutation{{DagPhrase::WrongSameValue, graph.label(vertex), graph.label(same->vertex), guess}, {*same}};
    return Refutation{{DagPhrase::WrongMissingValue, graph.label(vertex), guess, *value[vertex]},
                      {moves.begin(), moves.end()}};
}

/// Successors come before their vertices as far as cycles allow, so a slip is blamed and not what followed from it.
std::vector<VertexId> fromTheEnd(const GraphValuation& valuation)
{
    std::vector<VertexId> order = valuation.values().order;
    std::ranges::copy_if(valuation.outcomes().order, std::back_inserter(order),
                         [&](VertexId vertex) { return !valuation.values().value[vertex]; });
    for (const VertexId vertex : valuation.graph().vertices()) {
        if (valuation.outcomes().outcome[vertex] == Outcome::Draw)
            order.push_back(vertex);
    }
    return order;
}

void checkGraph(const GraphValuation& valuation, TermId term, const Guesses& guesses, MarkedStep& result)
{
    auto& sentences = result.step.sentences;
    for (const VertexId vertex : fromTheEnd(valuation)) {
        const Subject subject = Subject::of(vertex, term);
        const auto guess = guesses.find(subject);
        if (guess == guesses.end())
            continue;
        std::visit([&](auto label) { result.marks.set(subject, label); }, guess->second);
        const auto refutation = std::visit([&](auto label) { return refute(valuation, vertex, label); }, guess->second);
        if (!refutation)
            continue;
        result.marks.set(subject, Trait::Wrong);
        if (sentences.empty()) {
            sentences.push_back(refutation->message);
            for (const Link link : refutation->evidence)
                result.marks.set(Subject::of(link.edge, term), Trait::Wrong);
        }
    }
}

} // namespace

MarkedStep checkLabels(const SumAnalysis& analysis, const Guesses& guesses)
{
    MarkedStep result;
    std::size_t vertexCount = 0;
    for (const TermId term : analysis.valuations().ids()) {
        if (const auto* valuation = dynamic_cast<const GraphValuation*>(analysis.valuations()[term].get())) {
            checkGraph(*valuation, term, guesses, result);
            vertexCount += valuation->graph().vertexCount();
        }
    }
    auto& sentences = result.step.sentences;
    if (guesses.empty())
        sentences.emplace_back(DagPhrase::LabelPrompt);
    else if (sentences.empty())
        sentences.push_back(guesses.size() == vertexCount
                                ? DagPhrase::AllRight
                                : Message(DagPhrase::RightSoFar, vertexCount - guesses.size()));
    return result;
}

} // namespace nimbridge
