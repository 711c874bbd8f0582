#include "core/games/shannon/explanations.h"
#include "core/games/shannon/game.h"

#include <algorithm>
#include <array>

namespace nimbridge {
namespace {

using enum ShannonPhrase;

std::string_view nameOf(Forest forest)
{
    return forest == Forest::A ? "A" : "B";
}

void focusTerminals(const ShannonPosition& position, Marks& marks)
{
    marks.set(Subject::of(position.terminals().from), Trait::Focus);
    marks.set(Subject::of(position.terminals().to), Trait::Focus);
}

Passage virtualEdges(const ShannonAnalysis& analysis)
{
    constexpr std::array fits{NoVirtualEdgeFits, TwoVirtualEdgesFit, OneVirtualEdgeFits};
    return Passage::single({{fits[static_cast<std::size_t>(analysis.solution().kind)]}}, [&analysis](Marks& marks) {
        markSets(analysis.solution().packing, marks);
        markExtra(analysis.position(), static_cast<ExtraEdges>(analysis.solution().kind), marks);
    });
}

enum class Beat : std::uint8_t { Damage, Candidates, Choice, Result };

Message sayMending(const ShannonAnalysis& analysis, Beat beat)
{
    const Strategy& strategy = analysis.strategy();
    const bool isShort = strategy.side == Side::Short;
    const std::string_view damaged = nameOf(strategy.damaged);
    const std::string_view other = nameOf(strategy.damaged == Forest::A ? Forest::B : Forest::A);
    if (beat == Beat::Damage)
        return {isShort ? TreeInHalves : SetHoldsCycle, damaged};
    if (beat == Beat::Candidates)
        return {isShort ? ShortCandidates : CutCandidates, isShort ? other : damaged, brief(strategy.replies)};
    const EdgeId chosen = analysis.bestEdge();
    if (analysis.position().after(chosen).winner())
        return beat == Beat::Choice ? Message(EndsAtOnce, chosen) : Message(isShort ? JoinedReason : SeparatedReason);
    if (beat == Beat::Choice)
        return {isShort ? ShortChooses : CutChooses, chosen};
    return isShort ? TreesWholeAgain : SetsWholeAgain;
}

void markMending(const ShannonAnalysis& analysis, Beat beat, Marks& marks)
{
    const Strategy& strategy = analysis.strategy();
    markConceded(analysis, marks);
    if (beat != Beat::Result)
        markHalves(analysis.position(), strategy, marks);
    if (beat != Beat::Damage)
        markSets(strategy.sets, marks);
    else if (strategy.damaged == Forest::A)
        markAll(strategy.sets.a, Trait::FirstSet, marks);
    else
        markAll(strategy.sets.b, Trait::SecondSet, marks);

    if (beat == Beat::Candidates)
        pointAt(strategy.replies, marks);
    else if (beat == Beat::Choice)
        pointAt({analysis.bestEdge()}, marks);
    else if (beat == Beat::Result)
        suppose({{analysis.bestEdge(), strategy.side}}, marks);
}

Step sayExchange(const std::vector<Exchange>& exchanges, std::size_t index)
{
    const auto& [edge, into, pushedOut] = exchanges[index];
    Step step;
    if (index == 0 || !exchanges[index - 1].pushedOut)
        step.sentences.emplace_back(ChainBegins, edge);
    step.sentences.push_back(pushedOut ? Message(PushesOut, edge, nameOf(into), *pushedOut)
                                       : Message(ChainEnds, edge, nameOf(into)));
    return step;
}

void markExchange(const ShannonAnalysis& analysis, std::size_t index, Marks& marks)
{
    const ShannonSolution& solution = analysis.solution();
    Forests forests(analysis.position().states().size(), Forest::Neither);
    for (const EdgeId edge : solution.greedyStart.a)
        forests[edge] = Forest::A;
    for (const EdgeId edge : solution.greedyStart.b)
        forests[edge] = Forest::B;
    for (const auto& [edge, into, pushedOut] : std::span(solution.exchanges).first(index + 1)) {
        forests[edge] = into;
        if (pushedOut)
            forests[*pushedOut] = Forest::Neither;
    }
    for (const EdgeId edge : forests.ids()) {
        if (forests[edge] != Forest::Neither)
            marks.set(Subject::of(edge), forests[edge] == Forest::A ? Trait::FirstSet : Trait::SecondSet);
    }
    const Exchange& last = solution.exchanges[index];
    pointAt({last.edge, last.pushedOut.value_or(last.edge)}, marks);
}

} // namespace

void markAll(const std::vector<EdgeId>& edges, Trait trait, Marks& marks)
{
    for (const EdgeId edge : edges)
        marks.set(Subject::of(edge), trait);
}

void markSets(const Certificate& sets, Marks& marks)
{
    markAll(sets.a, Trait::FirstSet, marks);
    markAll(sets.b, Trait::SecondSet, marks);
}

void pointAt(const std::vector<EdgeId>& edges, Marks& marks)
{
    markAll(edges, Trait::Focus, marks);
    markAll(edges, Trait::Named, marks);
}

void markHalves(const ShannonPosition& position, const Strategy& strategy, Marks& marks)
{
    const std::vector<EdgeId>& tree = strategy.damaged == Forest::A ? strategy.sets.a : strategy.sets.b;
    for (const Trait half : {Trait::FirstHalf, Trait::SecondHalf}) {
        for (const VertexId vertex : half == Trait::FirstHalf ? strategy.firstHalf : strategy.secondHalf)
            marks.set(Subject::of(vertex), half);
        for (const EdgeId edge : position.states().ids()) {
            const bool holds = position.states()[edge] == EdgeState::Claimed || std::ranges::binary_search(tree, edge);
            if (holds && marks.has(Subject::of(position.graph().edges()[edge].from), half))
                marks.set(Subject::of(edge), half);
        }
    }
}

void markExtra(const ShannonPosition& position, ExtraEdges extra, Marks& marks)
{
    marks.set(Subject::of(position.terminals().from), Trait::Imagined, static_cast<Number>(extra));
}

void markConceded(const ShannonAnalysis& analysis, Marks& marks)
{
    if (analysis.winner() != Side::Cut)
        return;
    const Certificate& sets = analysis.strategy().sets;
    for (const EdgeId edge : analysis.position().freeEdges()) {
        if (!std::ranges::binary_search(sets.a, edge) && !std::ranges::binary_search(sets.b, edge))
            marks.set(Subject::of(edge), Trait::Conceded);
    }
}

Explanation explainTrees(const ShannonAnalysis& analysis)
{
    const ShannonPosition& position = analysis.position();
    const auto [s, t] = position.terminals();
    Explanation explanation(TreesTitle, "two-trees");
    explanation.contracts = true;
    explanation.order = -2;
    explanation.add(Passage::single({{{Rules, position.graph().label(s), position.graph().label(t)}}},
                                    [&position](Marks& marks) { focusTerminals(position, marks); }));
    if (analysis.isOver)
        return explanation;

    const ShannonSolution& solution = analysis.solution();
    const Certificate& packing = solution.packing;
    explanation.add(Passage::single({{{Contraction, solution.vertexCount, solution.edgeCount}}}));
    explanation.add(Passage::single({{{Packing, packing.a.size() + packing.b.size(), solution.edgeCount}}},
                                    [&packing](Marks& marks) { markSets(packing, marks); }));
    explanation.add(virtualEdges(analysis));

    const Certificate& sets = analysis.strategy().sets;
    const bool isShort = analysis.winner() == Side::Short;
    const auto showSet = [&](ShannonPhrase phrase, const std::vector<EdgeId>& set, Trait trait) {
        explanation.add(Passage::single({{{phrase, "{" + brief(set) + "}"}}}, [&analysis, &set, trait](Marks& marks) {
            markAll(set, trait, marks);
            markAll(set, Trait::Named, marks);
            // The second step says that the two share no edge.
            markAll(analysis.strategy().sets.a, Trait::FirstSet, marks);
            markConceded(analysis, marks);
        }));
    };
    showSet(isShort ? ShortSetA : CutSetA, sets.a, Trait::FirstSet);
    showSet(isShort ? ShortSetB : CutSetB, sets.b, Trait::SecondSet);
    if (analysis.strategy().damaged != Forest::Neither)
        explanation.add(
            {static_cast<std::size_t>(analysis.explainsCurrents() ? Beat::Result : Beat::Candidates) + 1,
             [&analysis](std::size_t beat) { return Step{{sayMending(analysis, static_cast<Beat>(beat))}}; },
             [&analysis](std::size_t beat, Marks& marks) { markMending(analysis, static_cast<Beat>(beat), marks); }});
    return explanation;
}

Explanation explainPacking(const ShannonAnalysis& analysis)
{
    Explanation explanation(PackingTitle, "packing");
    explanation.contracts = true;
    if (analysis.isOver) {
        explanation.add(Passage::single({{GameIsOver}}));
        return explanation;
    }
    const ShannonSolution& solution = analysis.solution();
    const Certificate& start = solution.greedyStart;
    explanation.add(Passage::single({{{GreedyA, start.a.size()}}},
                                    [&start](Marks& marks) { markAll(start.a, Trait::FirstSet, marks); }));
    explanation.add(Passage::single({{{GreedyB, start.b.size(), solution.edgeCount - start.a.size() - start.b.size()}}},
                                    [&start](Marks& marks) { markSets(start, marks); }));
    if (!solution.exchanges.empty())
        explanation.add({solution.exchanges.size(),
                         [&solution](std::size_t index) { return sayExchange(solution.exchanges, index); },
                         [&analysis](std::size_t index, Marks& marks) { markExchange(analysis, index, marks); }});
    const Certificate& packing = solution.packing;
    explanation.add(Passage::single({{{NoChainLeft, packing.a.size() + packing.b.size(), solution.edgeCount}}},
                                    [&packing](Marks& marks) { markSets(packing, marks); }));
    explanation.add(virtualEdges(analysis));
    return explanation;
}

} // namespace nimbridge
