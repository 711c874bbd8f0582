#include "core/games/shannon/explanations.h"
#include "core/games/shannon/game.h"

#include <algorithm>
#include <cmath>

namespace nimbridge {
namespace {

using enum ShannonPhrase;

void markCurrents(const ShannonAnalysis& analysis, Marks& marks)
{
    const auto& flow = analysis.flow();
    const double most = std::max(std::ranges::max(flow), 1e-12);
    for (const EdgeId edge : analysis.position().freeEdges())
        marks.set(Subject::of(edge), Trait::Strength, std::llround(1000 * flow[edge] / most));
}

} // namespace

Message sayWinningEdges(const ShannonAnalysis& analysis, Side side)
{
    const std::vector<EdgeId>& edges = analysis.solution().of(side).winningEdges;
    const bool isShort = side == Side::Short;
    if (edges.empty())
        return isShort ? ShortWinsByNone : CutWinsByNone;
    if (std::ssize(edges) == std::ranges::count(analysis.position().states(), EdgeState::Free))
        return isShort ? ShortWinsByAll : CutWinsByAll;
    return {isShort ? ShortWinsBy : CutWinsBy, brief(edges)};
}

void markWinningEdges(const ShannonAnalysis& analysis, Side side, Marks& marks)
{
    const std::vector<EdgeId>& edges = analysis.solution().of(side).winningEdges;
    markAll(edges, side == Side::Short ? Trait::WinsForLeft : Trait::WinsForRight, marks);
    if (edges.size() == 1 || edges.size() < analysis.position().freeEdges().size())
        markAll(edges, Trait::Named, marks);
}

Explanation explainWinningEdges(const ShannonAnalysis& analysis)
{
    Explanation explanation(WinningTitle, "winning");
    if (analysis.isOver) {
        explanation.add(Passage::single({{GameIsOver}}));
        return explanation;
    }
    for (const Side side : {Side::Short, Side::Cut}) {
        const auto words = [&analysis, side](std::size_t) {
            Step step{{sayWinningEdges(analysis, side)}};
            if (analysis.solution().kind == ShannonClass::FirstPlayer)
                step.sentences.emplace_back(side == Side::Short ? WhyShortsEdgesWin : WhyCutsEdgesWin);
            return step;
        };
        explanation.add(
            {1, words, [&analysis, side](std::size_t, Marks& marks) { markWinningEdges(analysis, side, marks); }});
    }
    return explanation;
}

void markMachinesChoice(const ShannonAnalysis& analysis, Marks& marks)
{
    markCurrents(analysis, marks);
    pointAt({analysis.machinesEdge()}, marks);
}

std::vector<Message> sayMachinesChoice(const ShannonAnalysis& analysis)
{
    const EdgeId edge = analysis.machinesEdge();
    const std::vector<EdgeId>& winning = analysis.solution().of(analysis.position().turn()).winningEdges;
    return {{MachineTakes, edge},
            winning.empty()                             ? MachineIsLost
            : std::ranges::binary_search(winning, edge) ? MachineIsRight
                                                        : MachineIsWrong};
}

Explanation explainCurrents(const ShannonAnalysis& analysis)
{
    Explanation explanation(CurrentsTitle, "currents");
    if (analysis.isOver) {
        explanation.add(Passage::single({{GameIsOver}}));
        return explanation;
    }
    explanation.add(Passage::single({{Resistors}}, [&analysis](Marks& marks) { markCurrents(analysis, marks); }));
    if (!analysis.explainsCurrents())
        return explanation;
    explanation.add({1, [&analysis](std::size_t) { return Step{{{MachineTakes, analysis.machinesEdge()}}}; },
                     [&analysis](std::size_t, Marks& marks) { markMachinesChoice(analysis, marks); }});
    return explanation;
}

} // namespace nimbridge
