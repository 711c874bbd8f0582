#include "core/impartial/narrator.h"

#include "core/games/own/own_rule.h"

#include <utility>

namespace nimbridge {
namespace {

/// Takes each part's mex, and marks the value of each option as the cell in the part's row.
class OwnNarrator : public Narrator {
public:
    OwnNarrator(const OwnRule& rule, const Valuation& valuation) : Narrator(valuation), m_rule(rule) {}

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {
        std::vector<Passage> passages = Narrator::derivation(term);
        passages.front() = Passage::single({{m_rule.ruleOfPlay()}});
        Passage& parts = passages.back();
        parts.mark = [this, term, mark = parts.mark](std::size_t part, Marks& marks) {
            mark(part, marks);
            markOptions(term, part, marks);
        };
        parts.settle = [this, term, settle = parts.settle](Marks& marks) {
            settle(marks);
            for (std::size_t part = 0; part < m_rule.partCount(term.numbers); ++part)
                markOptions(term, part, marks);
        };
        return passages;
    }

    Story storyOf(PartId id, StateView part) const override
    {
        Story story = Narrator::storyOf(id, part);
        if (const auto* row = std::get_if<MexRow>(&story.step.figure))
            story.step.sentences.front() = row->present.empty()
                                               ? Message(OwnPhrase::NoOptions, m_rule.written(part))
                                               : Message(OwnPhrase::Options, m_rule.written(part), brief(row->present));
        return story;
    }

private:
    void markOptions(const PlacedTerm& term, std::size_t part, Marks& marks) const
    {
        if (std::cmp_greater_equal(part, gridSide))
            return;
        for (Number column = 0;
             const State& option : m_rule.firstOptions(m_rule.partOf(term.numbers, part), gridSide)) {
            if (const auto value = valuation().value(option))
                marks.set(Subject::cell(term.id, column, static_cast<Number>(part)), *value);
            ++column;
        }
    }

    const OwnRule& m_rule;
};

} // namespace

NarratorPtr OwnRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<OwnNarrator>(*this, valuation);
}

} // namespace nimbridge
