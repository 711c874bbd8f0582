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

} // namespace

Explanation explainBoard(const ShannonPosition& position)
{
    const Number order = *position.network()->bridgitOrder;
    const EdgeId middle = moveAt({order, order}, order);
    const Subject s = Subject::of(position.terminals().from);
    Explanation explanation(BoardTitle, "as-a-graph");
    const auto add = [&](Message message, BridgitStage stage, std::vector<Subject> focus = {}) {
        explanation.add(Passage::single({{std::move(message)}}, [s, stage, focus = std::move(focus)](Marks& marks) {
            marks.set(s, Trait::Stage, static_cast<Number>(stage));
            for (const Subject subject : focus)
                marks.set(subject, Trait::Focus);
        }));
    };
    add(BlueMoves, BridgitStage::ShortsMoves);
    add(RedMoves, BridgitStage::BothMoves);
    add(SidesCollapse, BridgitStage::SidesCollapsed, {s, Subject::of(position.terminals().to)});
    add({RedCrossesBlue, middle}, BridgitStage::SidesCollapsed, {Subject::of(middle)});
    add({RedLeaves, position.graph().vertexCount(), position.states().size()}, BridgitStage::RedGone);
    return explanation;
}

void markPairing(const ShannonPosition& position, Marks& marks)
{
    const PairingState state = pairingState(position);
    markPairs(state.open, marks);
    if (state.holds)
        markAll(state.owed, Trait::Focus, marks);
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
    explanation.add(Passage::single({{{PairingOpens, pairingOpening}}},
                                    [](Marks& marks) { marks.set(Subject::of(pairingOpening), Trait::Focus); }));
    explanation.add(Passage::single({{{PairsAre, order * (order - 1)}}},
                                    [order](Marks& marks) { markPairs(bridgitPairs(order), marks); }));
    explanation.add(
        {1, [&position](std::size_t) { return Step{{position.winner() ? Message(GameIsOver) : sayPairing(position)}}; },
         [&position](std::size_t, Marks& marks) { markPairing(position, marks); }});
    return explanation;
}

} // namespace nimbridge
