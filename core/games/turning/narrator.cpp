#include "core/games/turning/turning.h"
#include "core/impartial/sum_analysis.h"

namespace nimbridge {
namespace {

class TurningNarrator : public Narrator {
public:
    TurningNarrator(const TurningRule& rule, const TurningValuation& values)
        : Narrator(values), m_rule(rule), m_values(values)
    {}

    std::vector<Addend> addends(PartId id, StateView part) const override
    {
        std::vector<Addend> heads;
        for (const Number head : part)
            heads.push_back({heads.size(), {TurningPhrase::HeadLabel, head}, m_values.valueOf(head)});
        return part.empty() ? Narrator::addends(id, part) : heads;
    }

    Result<State> lower(StateView part, std::size_t item, Grundy value, Budget& budget) const override
    {
        State first;
        const auto keep = [&](StateView option) {
            first.assign(option.begin(), option.end());
            return Flow::Stop;
        };
        return m_values.forEachTurn(part, part[item], value, budget, keep).map([&](Flow) { return first; });
    }

    std::optional<Message> preamble(const PlacedTerm& /*term*/) const override { return loneHead(); }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        const auto markFirst = [this, term](std::size_t count, Marks& marks) {
            for (std::size_t head = 0; head < count; ++head)
                marks.set(Subject::item(term.id, head), m_values.valueOf(term.numbers[head]));
        };
        const auto words = [this, term](std::size_t head) {
            return Step{{{TurningPhrase::HeadValue, term.numbers[head], m_values.valueOf(term.numbers[head])}}};
        };
        const auto mark = [markFirst, term](std::size_t head, Marks& marks) {
            markFirst(head + 1, marks);
            marks.set(Subject::item(term.id, head), Trait::Focus);
        };
        return {Passage::single({{m_rule.ruleOfPlay()}}),
                Passage::single({{TurningPhrase::Theorem}}),
                Passage::single({{loneHead()}}),
                {term.numbers.size(), words, mark,
                 [markFirst, term](Marks& marks) { markFirst(term.numbers.size(), marks); }}};
    }

    Hints hints(const SumAnalysis& whole, Ask ask) const override
    {
        const Sum& sum = whole.position();
        if (sum.terms().size() > 1 || !sum.convention().isOrdinary())
            return {};
        Marks marks;
        derivation(sum.placed({})).back().settle(marks);
        const auto values =
            brief(sum.part({}).state, ", ", [this](Number head) { return toText(m_values.valueOf(head)); });
        Hints hints{MarkedStep::saying(TurningPhrase::HintHeads), MarkedStep::saying(loneHead())};
        if (sum.part({}).state.size() > 1)
            hints.push_back(MarkedStep::saying({HintPhrase::ValuesAre, values}, marks));
        if (asksForMove(ask))
            hints.push_back(MarkedStep::saying({HintPhrase::TotalIs, *m_values.value(sum.part({}).state)}, marks));
        return hints;
    }

private:
    Message loneHead() const
    {
        constexpr std::array formulas{TurningPhrase::LoneRuler, TurningPhrase::LoneOne, TurningPhrase::LoneNim,
                                      TurningPhrase::LoneOdious};
        const Number most = m_rule.mostCoins().value_or(0);
        return most < std::ssize(formulas) ? Message(formulas[most]) : Message(TurningPhrase::LoneTable, most - 1);
    }

    const TurningRule& m_rule;
    const TurningValuation& m_values;
};

} // namespace

NarratorPtr TurningRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<TurningNarrator>(*this, static_cast<const TurningValuation&>(valuation));
}

} // namespace nimbridge
