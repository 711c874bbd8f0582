#include "core/games/dag/graph_narrator.h"

#include "core/games/dag/phrases.h"
#include "core/model/phrases.h"

namespace nimbridge {

std::string GraphNarrator::successorList(VertexId vertex) const
{
    return brief(movesFrom(vertex), ", ", [this](Link link) { return label(link.vertex); });
}

std::vector<Grundy> GraphNarrator::successorValues(VertexId vertex) const
{
    std::vector<Grundy> values;
    for (const Link link : movesFrom(vertex))
        values.push_back(*m_valuation->values().value[link.vertex]);
    return values;
}

Step GraphNarrator::mexStep(VertexId vertex) const
{
    const std::vector<Grundy> values = successorValues(vertex);
    const MexRow row = MexRow::of(values);
    if (values.empty())
        return {{{DagPhrase::DeadEndValue, label(vertex)}}, row};
    return {{{values.size() == 1 ? DagPhrase::OneSuccessor : DagPhrase::Successors, label(vertex),
              successorList(vertex), brief(values)},
             {TheoryPhrase::MexResult, row.mex}},
            row};
}

Step GraphNarrator::outcomeStep(VertexId vertex) const
{
    const auto best = m_valuation->bestMove(vertex);
    if (!best)
        return {{{DagPhrase::DeadEndLoses, label(vertex)}}};
    const std::uint32_t movesLeft = m_valuation->outcomes().movesLeft[vertex];
    if (outcome(vertex) == Outcome::Draw)
        return {{{DagPhrase::DrawsBy, label(vertex), label(best->vertex)}}};
    if (outcome(vertex) == Outcome::Win)
        return {{{DagPhrase::WinsBy, label(vertex), label(best->vertex), movesLeft}}};
    return {{{DagPhrase::LosesBecause, label(vertex), successorList(vertex), movesLeft}}};
}

void GraphNarrator::markValues(std::size_t count, Marks& marks) const
{
    for (const VertexId vertex : std::span(m_valuation->values().order).first(count)) {
        marks.set(Subject::of(vertex, m_term), *m_valuation->values().value[vertex]);
        marks.set(Subject::of(vertex, m_term), outcome(vertex));
    }
}

void GraphNarrator::markOutcome(VertexId vertex, Marks& marks) const
{
    marks.set(Subject::of(vertex, m_term), outcome(vertex));
    if (outcome(vertex) != Outcome::Draw)
        marks.set(Subject::of(vertex, m_term), Trait::MovesLeft, m_valuation->outcomes().movesLeft[vertex]);
}

void GraphNarrator::markAllOutcomes(Marks& marks) const
{
    for (const VertexId vertex : m_valuation->graph().vertices())
        markOutcome(vertex, marks);
    markCycle(marks);
}

std::vector<EdgeId> GraphNarrator::cycle() const
{
    const auto& value = m_valuation->values().value;
    const auto start = std::ranges::find_if(value, [](const auto& known) { return !known; });
    if (start == value.end())
        return {};
    return cycleFrom(VertexId(start - value.begin()), m_valuation->successors(), m_valuation->values());
}

void GraphNarrator::markCycle(Marks& marks) const
{
    for (const EdgeId edge : cycle())
        marks.set(Subject::of(edge, m_term), Trait::OnCycle);
}

void GraphNarrator::focusMoves(VertexId vertex, Marks& marks) const
{
    marks.set(Subject::of(vertex, m_term), Trait::Focus);
    for (const Link link : movesFrom(vertex))
        marks.set(Subject::of(link.edge, m_term), Trait::Focus);
}

void GraphNarrator::focusMex(VertexId vertex, Marks& marks) const
{
    focusMoves(vertex, marks);
    const MexRow row = MexRow::of(successorValues(vertex));
    marks.callout = {Subject::of(vertex, m_term), {TheoryPhrase::MexOf, brief(row.present), row.mex}};
}

void GraphNarrator::focusOutcome(VertexId vertex, Marks& marks) const
{
    if (outcome(vertex) == Outcome::Loss) {
        focusMoves(vertex, marks);
        return;
    }
    marks.set(Subject::of(vertex, m_term), Trait::Focus);
    marks.set(Subject::of(m_valuation->bestMove(vertex)->edge, m_term),
              outcome(vertex) == Outcome::Win ? Trait::Winning : Trait::Focus);
}

Passage GraphNarrator::cyclePassage() const
{
    const auto markUnvalued = [*this](Marks& marks) {
        for (const VertexId vertex : m_valuation->graph().vertices()) {
            if (!m_valuation->values().value[vertex])
                marks.set(Subject::of(vertex, m_term), outcome(vertex));
        }
        markCycle(marks);
    };
    const auto words = [*this](std::size_t) {
        std::vector<VertexId> walk;
        for (const EdgeId edge : cycle())
            walk.push_back(m_valuation->graph().edges()[edge].from);
        walk.push_back(walk.front());
        return Step{{{DagPhrase::CycleFound, brief(walk, " → ", [&](VertexId vertex) { return label(vertex); })}}};
    };
    return {.words = words, .mark = [=](std::size_t, Marks& marks) { markUnvalued(marks); }, .settle = markUnvalued};
}

std::vector<Passage> GraphNarrator::mexLabelling() const
{
    const std::span order(m_valuation->values().order);
    const auto words = [*this, order](std::size_t index) {
        constexpr std::size_t remembered = 5;
        Step step = mexStep(order[index]);
        for (std::size_t i = index - std::min(index, remembered); i < index; ++i) {
            const MexRow row = MexRow::of(successorValues(order[i]));
            step.soFar.emplace_back(DagPhrase::SoFar, label(order[i]), brief(row.present), row.mex);
        }
        return step;
    };
    const auto mark = [*this, order](std::size_t index, Marks& marks) {
        markValues(index + 1, marks);
        focusMex(order[index], marks);
    };
    std::vector passages{
        Passage::single({{DagPhrase::MexIntroduction}}),
        Passage{order.size(), words, mark, [*this, order](Marks& marks) { markValues(order.size(), marks); }}};
    if (m_valuation->hasCycle())
        passages.push_back(cyclePassage());
    return passages;
}

std::vector<Passage> GraphNarrator::outcomeLabelling() const
{
    const std::span order(m_valuation->outcomes().order);
    const auto mark = [*this, order](std::size_t index, Marks& marks) {
        for (const VertexId vertex : order.first(index + 1))
            markOutcome(vertex, marks);
        focusOutcome(order[index], marks);
    };
    std::vector passages{Passage::single({{DagPhrase::OutcomeIntroduction}}),
                         Passage{order.size(), [*this, order](std::size_t index) { return outcomeStep(order[index]); },
                                 mark, [*this](Marks& marks) { markAllOutcomes(marks); }}};
    if (m_valuation->hasDraws())
        passages.push_back(Passage::single({{DagPhrase::RestAreDraws}}));
    return passages;
}

// The claim with all its edges at once, then each vertex in turn.
Passage GraphNarrator::proofPassage(Outcome kind) const
{
    const auto vertices = std::make_shared<std::vector<VertexId>>();
    std::ranges::copy_if(m_valuation->outcomes().order, std::back_inserter(*vertices),
                         [&](VertexId vertex) { return outcome(vertex) == kind; });

    const auto words = [*this, vertices, kind](std::size_t index) -> Step {
        if (index == 0)
            return {{kind == Outcome::Win ? DagPhrase::ProofEveryWin : DagPhrase::ProofEveryLoss}};
        const VertexId vertex = (*vertices)[index - 1];
        if (kind == Outcome::Win)
            return {{{DagPhrase::ProofWin, label(vertex), label(m_valuation->bestMove(vertex)->vertex)}}};
        if (movesFrom(vertex).empty())
            return {{{DagPhrase::ProofDeadEnd, label(vertex)}}};
        return {{{DagPhrase::ProofLoss, label(vertex), successorList(vertex)}}};
    };
    const auto mark = [*this, vertices](std::size_t index, Marks& marks) {
        for (const VertexId vertex : index == 0 ? std::span(*vertices) : std::span(*vertices).subspan(index - 1, 1))
            focusOutcome(vertex, marks);
    };
    return {vertices->size() + 1, words, mark};
}

std::vector<Passage> GraphNarrator::proof() const
{
    const auto markPartition = [*this](Marks& marks) {
        for (const VertexId vertex : m_valuation->graph().vertices())
            marks.set(Subject::of(vertex, m_term), outcome(vertex));
    };
    const bool hasDraws = m_valuation->hasDraws();
    Passage partition =
        Passage::single({{hasDraws ? DagPhrase::ProofPartitionWithDraws : DagPhrase::ProofPartition}}, markPartition);
    partition.settle = markPartition;

    std::vector passages{std::move(partition), proofPassage(Outcome::Win), proofPassage(Outcome::Loss)};
    if (hasDraws) {
        passages.push_back(Passage::single({{DagPhrase::ProofDraws}}, [*this](Marks& marks) {
            for (const VertexId vertex : m_valuation->graph().vertices()) {
                if (outcome(vertex) == Outcome::Draw)
                    focusOutcome(vertex, marks);
            }
        }));
    }
    passages.push_back(Passage::single({{DagPhrase::ProofConclusion}}));
    return passages;
}

Step GraphNarrator::derive(VertexId vertex, Marks& marks) const
{
    Step outcome = outcomeStep(vertex);
    if (!marks.value(Subject::of(vertex, m_term))) {
        focusOutcome(vertex, marks);
        if (!m_valuation->values().value[vertex])
            outcome.sentences.emplace_back(DagPhrase::NoValue, label(vertex));
        return outcome;
    }
    focusMex(vertex, marks);
    Step step = mexStep(vertex);
    if (!movesFrom(vertex).empty())
        step.sentences.push_back(outcome.sentences.front());
    return step;
}

} // namespace nimbridge
