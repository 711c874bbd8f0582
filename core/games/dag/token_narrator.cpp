#include "core/formats/json_writer.h"
#include "core/games/dag/game.h"
#include "core/games/dag/token_rule.h"
#include "core/impartial/sum_analysis.h"
#include "core/model/phrases.h"

namespace nimbridge {
namespace {

/// Tells the labellings of one graph as steps. It is a light handle, which the steps copy.
class GraphNarrator {
public:
    GraphNarrator(const GraphValuation& valuation, TermId term) : m_valuation(&valuation), m_term(term) {}

    /// One vertex a step, from the dead ends back.
    std::vector<Passage> mexLabelling() const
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

    std::vector<Passage> outcomeLabelling() const
    {
        const std::span order(m_valuation->outcomes().order);
        const auto mark = [*this, order](std::size_t index, Marks& marks) {
            for (const VertexId vertex : order.first(index + 1))
                markOutcome(vertex, marks);
            focusOutcome(order[index], marks);
        };
        const auto settle = [*this](Marks& marks) {
            for (const VertexId vertex : m_valuation->graph().vertices())
                markOutcome(vertex, marks);
            markCycle(marks);
        };
        std::vector passages{Passage::single({{DagPhrase::OutcomeIntroduction}}),
                             Passage{order.size(),
                                     [*this, order](std::size_t index) { return outcomeStep(order[index]); }, mark,
                                     settle}};
        if (m_valuation->hasDraws())
            passages.push_back(Passage::single({{DagPhrase::RestAreDraws}}));
        return passages;
    }

    /// The partition into P and N, that every N reaches a P, and that no P does.
    std::vector<Passage> proof() const
    {
        const auto markPartition = [*this](Marks& marks) {
            for (const VertexId vertex : m_valuation->graph().vertices())
                marks.set(Subject::of(vertex, m_term), outcome(vertex));
        };
        const bool hasDraws = m_valuation->hasDraws();
        const Step partition{{hasDraws ? DagPhrase::ProofPartitionWithDraws : DagPhrase::ProofPartition}};
        std::vector passages{Passage::single(partition, markPartition, markPartition), proofPassage(Outcome::Win),
                             proofPassage(Outcome::Loss)};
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

    /// Why the vertex has its value if `marks` shows one, and otherwise why it is a win, a loss or a draw.
    Step derive(VertexId vertex, Marks& marks) const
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

private:
    const std::string& label(VertexId vertex) const { return m_valuation->graph().label(vertex); }
    std::span<const Link> movesFrom(VertexId vertex) const { return m_valuation->successors()[vertex]; }
    Outcome outcome(VertexId vertex) const { return m_valuation->outcomes().outcome[vertex]; }

    std::string successorList(VertexId vertex) const
    {
        return brief(movesFrom(vertex), ", ", [this](Link link) { return label(link.vertex); });
    }

    std::vector<Grundy> successorValues(VertexId vertex) const
    {
        std::vector<Grundy> values;
        for (const Link link : movesFrom(vertex))
            values.push_back(*m_valuation->values().value[link.vertex]);
        return values;
    }

    Step mexStep(VertexId vertex) const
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

    Step outcomeStep(VertexId vertex) const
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

    Passage cyclePassage() const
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
        return {
            .words = words, .mark = [=](std::size_t, Marks& marks) { markUnvalued(marks); }, .settle = markUnvalued};
    }

    // The claim with all its edges at once, then each vertex in turn.
    Passage proofPassage(Outcome kind) const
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

    void markValues(std::size_t count, Marks& marks) const
    {
        for (const VertexId vertex : std::span(m_valuation->values().order).first(count)) {
            marks.set(Subject::of(vertex, m_term), *m_valuation->values().value[vertex]);
            marks.set(Subject::of(vertex, m_term), outcome(vertex));
        }
    }

    void markOutcome(VertexId vertex, Marks& marks) const
    {
        marks.set(Subject::of(vertex, m_term), outcome(vertex));
        if (outcome(vertex) != Outcome::Draw)
            marks.set(Subject::of(vertex, m_term), Trait::MovesLeft, m_valuation->outcomes().movesLeft[vertex]);
    }

    void markCycle(Marks& marks) const
    {
        for (const EdgeId edge : cycle())
            marks.set(Subject::of(edge, m_term), Trait::OnCycle);
    }

    void focusMex(VertexId vertex, Marks& marks) const
    {
        focusMoves(vertex, marks);
        const MexRow row = MexRow::of(successorValues(vertex));
        marks.callout = {Subject::of(vertex, m_term), {TheoryPhrase::MexOf, brief(row.present), row.mex}};
    }

    void focusOutcome(VertexId vertex, Marks& marks) const
    {
        if (outcome(vertex) == Outcome::Loss) {
            focusMoves(vertex, marks);
            return;
        }
        marks.set(Subject::of(vertex, m_term), Trait::Focus);
        marks.set(Subject::of(m_valuation->bestMove(vertex)->edge, m_term),
                  outcome(vertex) == Outcome::Win ? Trait::Winning : Trait::Focus);
    }

    void focusMoves(VertexId vertex, Marks& marks) const
    {
        marks.set(Subject::of(vertex, m_term), Trait::Focus);
        for (const Link link : movesFrom(vertex))
            marks.set(Subject::of(link.edge, m_term), Trait::Focus);
    }

    std::vector<EdgeId> cycle() const
    {
        const auto& value = m_valuation->values().value;
        const auto start = std::ranges::find_if(value, [](const auto& known) { return !known; });
        if (start == value.end())
            return {};
        return cycleFrom(VertexId(start - value.begin()), m_valuation->successors(), m_valuation->values());
    }

    const GraphValuation* m_valuation;
    TermId m_term;
};

Explanation explanationOf(DagPhrase title, std::string_view name, std::vector<Passage> passages)
{
    Explanation explanation(title, name);
    for (Passage& passage : passages)
        explanation.add(std::move(passage));
    return explanation;
}

/// Labels the given share of the vertices nearest the end of play, but never those from a token on.
Marks labelsNearEnd(const SumAnalysis& analysis, Ask ask, std::size_t thirds, std::size_t& labelled)
{
    const bool wantsValues = asksForValues(ask);
    Marks marks;
    for (const TermId term : analysis.valuations().ids()) {
        const auto* graph = dynamic_cast<const GraphValuation*>(analysis.valuations()[term].get());
        if (!graph)
            continue;
        const auto& order = wantsValues ? graph->values().order : graph->outcomes().order;
        const State& tokens = analysis.position().terms()[term].numbers;
        const auto end = asksForLabels(ask) ? order.end() : std::ranges::find(order, VertexId(tokens.front()));
        for (const VertexId vertex : std::span(order).first((thirds * (end - order.begin()) + 1) / 3)) {
            if (wantsValues)
                marks.set(Subject::of(vertex, term), *graph->values().value[vertex]);
            else
                marks.set(Subject::of(vertex, term), graph->outcomes().outcome[vertex]);
            ++labelled;
        }
    }
    return marks;
}

Hints graphHints(Ask ask, const SumAnalysis& analysis)
{
    Hints hints{MarkedStep::saying(asksForValues(ask) ? DagPhrase::MexBackward : DagPhrase::LabelBackward)};
    std::size_t before = 0;
    for (const std::size_t thirds : {1, 2}) {
        std::size_t labelled = 0;
        Marks marks = labelsNearEnd(analysis, ask, thirds, labelled);
        if (labelled > std::exchange(before, labelled))
            hints.push_back(MarkedStep::saying(hints.size() == 1 ? DagPhrase::FirstLabels : DagPhrase::MoreLabels,
                                               std::move(marks)));
    }
    return hints;
}

class TokenNarrator : public Narrator {
public:
    explicit TokenNarrator(const GraphValuation& values) : Narrator(values), m_values(values) {}

    std::vector<Addend> addends(PartId /*id*/, StateView part) const override
    {
        return {{0, {DagPhrase::TokenLabel, m_values.graph().label(VertexId(part.front()))}, *m_values.value(part)}};
    }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        return GraphNarrator(m_values, term.id).mexLabelling();
    }

    std::vector<Explanation> loneExplanations(const PlacedTerm& term) const override
    {
        const GraphNarrator narrator(m_values, term.id);
        std::vector explanations{explanationOf(DagPhrase::MexTitle, "mex", narrator.mexLabelling()),
                                 explanationOf(DagPhrase::OutcomeTitle, "win-lose", narrator.outcomeLabelling()),
                                 explanationOf(DagPhrase::ProofTitle, "proof", narrator.proof())};
        for (int order = 0; Explanation & explanation : explanations)
            explanation.order = order++;
        explanations[0].labels = Trait::Value;
        explanations[1].labels = Trait::Outcome;
        if (term.numbers.empty())
            return explanations;
        if (const auto known = m_values.value(term.numbers)) {
            const std::string& vertex = m_values.graph().label(VertexId(term.numbers.front()));
            explanations[1].ending = explanations[2].ending =
                known == Grundy{0} ? Explanation::Ending{{DagPhrase::TokenLoses, vertex}, DagPhrase::TokenLosesReason}
                                   : Explanation::Ending{{DagPhrase::TokenWins, vertex}, DagPhrase::TokenWinsReason};
        } else {
            // Values say nothing about a token that has none.
            std::swap(explanations[0], explanations[1]);
        }
        return explanations;
    }

    std::optional<Step> derive(Subject subject, Marks& marks) const override
    {
        if (subject.thing != Thing::Vertex || subject.index >= m_values.graph().vertexCount())
            return std::nullopt;
        return GraphNarrator(m_values, subject.term).derive(VertexId(subject.index), marks);
    }

    Hints hints(const SumAnalysis& whole, Ask ask) const override
    {
        const Sum& sum = whole.position();
        const bool isLoneToken = sum.partCount() == 1 && sum.terms().size() == 1 && !sum.isMisere();
        return asksForLabels(ask) || isLoneToken ? graphHints(ask, whole) : Hints();
    }

    std::optional<MarkedStep> checkLabels(const SumAnalysis& whole, const Guesses& guesses) const override
    {
        return nimbridge::checkLabels(whole, guesses);
    }

    // The vertices of several graphs could not be told apart.
    Facts facts(const SumAnalysis& whole) const override
    {
        const auto isOtherGraph = [this](const Term& term) {
            return term.rule->graphUnderTokens() && term.rule.get() != &m_values.rule();
        };
        if (std::ranges::any_of(whole.position().terms(), isOtherGraph))
            return {};
        return {{"edges", [this](JsonWriter& json) { json.number(std::ssize(m_values.graph().edges())); }},
                {"vertices", [this](JsonWriter& json) { json.array([&] { writeVertices(json); }); }}};
    }

private:
    void writeVertices(JsonWriter& json) const
    {
        for (const VertexId id : m_values.graph().vertices()) {
            json.object([&] {
                json.key("grundy").value(m_values.values().value[id]);
                json.key("name").string(m_values.graph().name(id));
                json.key("outcome").string(keyOf(m_values.outcomes().outcome[id]));
            });
        }
    }

    const GraphValuation& m_values;
};

} // namespace

NarratorPtr TokenRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<TokenNarrator>(static_cast<const GraphValuation&>(valuation));
}

} // namespace nimbridge
