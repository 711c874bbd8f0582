#include "core/formats/json_writer.h"
#include "core/games/dag/graph_narrator.h"

namespace nimbridge {
namespace {

Explanation explanationOf(DagPhrase title, std::vector<Passage> passages)
{
    Explanation explanation(title);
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
        std::vector explanations{explanationOf(DagPhrase::MexTitle, narrator.mexLabelling()),
                                 explanationOf(DagPhrase::OutcomeTitle, narrator.outcomeLabelling()),
                                 explanationOf(DagPhrase::ProofTitle, narrator.proof())};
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
