#include "core/impartial/narrator.h"

#include "core/games/chomp/chomp.h"
#include "core/model/phrases.h"

namespace nimbridge {
namespace {

/// The bar's value is the mex of those that its bites leave, each of which is marked on its square.
class ChompNarrator : public Narrator {
public:
    using Narrator::Narrator;

    std::vector<Addend> addends(PartId /*id*/, StateView part) const override
    {
        return {{0, ChompPhrase::BarLabel, *valuation().value(part)}};
    }

    std::vector<Passage> derivation(const PlacedTerm& term) const override
    {

        const auto words = [this, term](std::size_t) { return storyOf(term.firstPart, term.numbers).step; };
        const auto mark = [this, term](Marks& marks) { markBites(term, marks); };
        return {Passage::single({{ChompPhrase::Rules}}),
                {1, words, [mark](std::size_t, Marks& marks) { mark(marks); }, mark}};
    }

    Story storyOf(PartId id, StateView part) const override
    {
        Story story = Narrator::storyOf(id, part);
        if (const auto* row = std::get_if<MexRow>(&story.step.figure))
            story.step.sentences.front() = row->present.empty()
                                               ? Message(ChompPhrase::OnlyPoison)
                                               : Message(ChompPhrase::ValuesOfBites, brief(row->present));
        return story;
    }

private:
    void markBites(const PlacedTerm& term, Marks& marks) const
    {
        marks.set(Subject::item(term.id, 0), *valuation().value(term.numbers));
        for (Number row = 0; row < std::min<Number>(std::ssize(term.numbers), gridSide); ++row) {
            for (Number column = row == 0 ? 1 : 0; column < std::min(term.numbers[row], gridSide); ++column)
                marks.set(Subject::cell(term.id, column, row),
                          *valuation().value(afterBite(term.numbers, {column, row})));
        }
    }
};

} // namespace

NarratorPtr ChompRule::narrate(const Valuation& valuation) const
{
    return std::make_shared<ChompNarrator>(valuation);
}

} // namespace nimbridge
