#include "core/games/shannon/bridgit.h"
#include "core/games/shannon/explanations.h"
#include "core/games/shannon/game.h"

namespace nimbridge {
namespace {

using enum ShannonPhrase;

void markPairs(const std::vector<std::pair<EdgeId, EdgeId>>& pairs, Marks& marks)
{
    for (const auto& [one, other] : pairs)
        marks.set(Subject::of(one), Trait::Partner, static_cast<Number>(other.index()));
}

EdgeId middleOf(const ShannonPosition& position)
{
    const Number order = position.network()->bridgitOrder.value();
    return moveAt({order, order}, order);
}

void addStage(Explanation& explanation, const ShannonPosition& position, Message words, BridgitStage stage,
              std::vector<EdgeId> named = {})
{
    explanation.add(Passage::single({{std::move(words)}},
                                    [s = position.terminals().from, stage, named = std::move(named)](Marks& marks) {
                                        marks.set(Subject::of(s), Trait::Stage, static_cast<Number>(stage));
                                        pointAt(named, marks);
                                    }));
}

} // namespace

Explanation explainBoard(const ShannonPosition& position)
{
    Explanation explanation(BoardTitle, "as-a-graph");
    explanation.isNeutral = true;
    addStage(explanation, position, BlueMoves, BridgitStage::ShortsMoves);
    addStage(explanation, position, RedMoves, BridgitStage::BothMoves);
    addStage(explanation, position, SidesCollapse, BridgitStage::SidesCollapsed);
    addStage(explanation, position, {RedCrossesBlue, middleOf(position)}, BridgitStage::SidesCollapsed,
             {middleOf(position)});
    addStage(explanation, position, {RedLeaves, position.graph().vertexCount(), position.states().size()},
             BridgitStage::RedGone);
    return explanation;
}

Explanation explainDual(const ShannonPosition& position)
{
    Explanation explanation(DualTitle, "dual");
    explanation.isNeutral = true;
    explanation.order = 1;
    addStage(explanation, position, RedOptions, BridgitStage::CutsMoves);
    addStage(explanation, position, RedSidesCollapse, BridgitStage::RedCollapsed);
    addStage(explanation, position, {DualCrosses, middleOf(position)}, BridgitStage::BothCollapsed,
             {middleOf(position)});
    addStage(explanation, position, BlueLeaves, BridgitStage::BlueGone);
    return explanation;
}

void markPairing(const ShannonPosition& position, Marks& marks)
{
    const PairingState state = pairingState(position);
    markPairs(state.open, marks);
    if (state.holds)
        pointAt(state.owed, marks);
}

Message sayPairing(const ShannonPosition& position)
{
    const PairingState state = pairingState(position);
    if (!state.holds)
        return PairingBroken;
    if (state.owed.empty())
        return PairingHolds;
    return {state.owed.front() == pairingOpening ? PairingOpens : PairingOwes, state.owed.front()};
}

Explanation explainPairing(const ShannonPosition& position)
{
    const Number order = *position.network()->bridgitOrder;
    Explanation explanation(PairingTitle, "pairs");
    explanation.order = 2;
    explanation.add(
        Passage::single({{{PairingOpens, pairingOpening}}}, [](Marks& marks) { pointAt({pairingOpening}, marks); }));
    explanation.add(Passage::single({{{PairsAre, order * (order - 1)}}},
                                    [order](Marks& marks) { markPairs(bridgitPairs(order), marks); }));
    explanation.add(
        {1, [&position](std::size_t) { return Step{{position.winner() ? Message(GameIsOver) : sayPairing(position)}}; },
         [&position](std::size_t, Marks& marks) { markPairing(position, marks); }});
    return explanation;
}

} // namespace nimbridge
