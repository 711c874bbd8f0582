#include "core/impartial/narrator.h"

#include "core/games/hackenbush/hackenbush.h"
#include "core/games/hackenbush/reduction.h"

namespace nimbridge {
namespace {

/// On the picture, a Stage is how many reductions have been made.
class GreenNarrator : public Narrator {
public:
    GreenNarrator(const Garden& garden, const Valuation& valuation) : Narrator(valuation), m_garden(garden) {}

    std::vector<Addend> addends(PartId /*id*/, StateView part) const override
    {
        return {{0, HackenbushPhrase::Label, m_garden.greenValue(part)}};
    }

    std::optional<Message> preamble(const PlacedTerm& /*term*/) const override { return HackenbushPhrase::Principles; }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        const Grundy value = m_garden.greenValue(term.numbers);
        const auto label = [this, term](Marks& marks) {
            marks.set(Subject::item(term.id, 0), m_garden.greenValue(term.numbers, [&](Number edge, Grundy added) {
                marks.set(Subject::of(Garden::idOf(edge), term.id), added);
            }));
        };
        std::vector passages{Passage::single({{HackenbushPhrase::Rules}})};
        if (m_garden.graph.edges().size() <= Reductions::mostEdges && !term.numbers.empty())
            addReductions(term, value, passages);
        passages.push_back(
            Passage::single({{HackenbushPhrase::Principles, {HackenbushPhrase::ValueIs, value}}}, label, label));
        return passages;
    }

private:
    static std::pair<Message, Message> wordsFor(const Reduction& step)
    {
        using enum HackenbushPhrase;
        if (step.kind == Reduction::Kind::Fuse)
            return {{CycleFound, brief(step.edges)}, Fused};
        if (step.kind == Reduction::Kind::OpenLoops)
            return {LoopsFound, Opened};
        const Number length = std::accumulate(step.lengths.begin(), step.lengths.end(), Number{0}, std::bit_xor());
        return {{BranchesFound, brief(step.lengths)}, {Joined, brief(step.lengths, " ⊕ "), length}};
    }

    void addReductions(const PlacedTerm& term, Grundy value, std::vector<Passage>& passages) const
    {
        const auto at = [id = term.id](Number stage, const std::vector<EdgeId>& edges) {
            return [=](Marks& marks) {
                marks.set(Subject::item(id, 0), Trait::Stage, stage);
                for (const EdgeId edge : edges)
                    marks.set(Subject::of(edge, id), Trait::Focus);
            };
        };
        const Reductions all = Reductions::of(m_garden, term.numbers);
        Number stage = 0;
        for (const Reduction& step : all.steps) {
            const auto [before, after] = wordsFor(step);
            passages.push_back(Passage::single({{before}}, at(stage, step.edges)));
            passages.push_back(Passage::single({{after}}, at(++stage, step.edges)));
        }
        const Message end = all.stalks.size() == 1 ? Message(HackenbushPhrase::OneStalk, value)
                                                   : Message(HackenbushPhrase::Stalks, brief(all.stalks, " ⊕ "), value);
        passages.push_back(Passage::single({{end}}, at(stage, {})));
    }

    const Garden& m_garden;
};

} // namespace

NarratorPtr HackenbushRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<GreenNarrator>(m_garden, valuation);
}

} // namespace nimbridge
