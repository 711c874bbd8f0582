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
        std::vector passages{Passage::single({{ChompPhrase::Rules}})};
        const bool isRectangle =
            term.numbers.front() == term.numbers.back() && term.numbers.front() * std::ssize(term.numbers) > 1;
        const bool steals = isRectangle && term.setting == PlacedTerm::Setting::Alone;
        const auto winning = steals ? std::optional(winningBite(term.numbers)) : std::nullopt;
        if (winning)
            addStealing(term, *winning, passages);
        passages.push_back({1, words, [mark](std::size_t, Marks& marks) { mark(marks); }, mark});
        if (winning)
            passages.push_back(
                Passage::single({{{ChompPhrase::FoundBite, winning->row + 1, winning->column + 1}}}, [=](Marks& marks) {
                    marks.moves = {{term.firstPart, afterBite(term.numbers, *winning)}};
                }));
        return passages;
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
    Square winningBite(StateView rows) const
    {
        Budget unlimited;
        return biteBetween(rows, lower(rows, 0, Grundy{0}, unlimited).value()).value();
    }

    static void addStealing(const PlacedTerm& term, Square winning, std::vector<Passage>& passages)
    {
        const Square corner{term.numbers.front() - 1, std::ssize(term.numbers) - 1};
        const Move nibble(term.firstPart, afterBite(term.numbers, corner));
        // Where the corner itself wins, any other bite serves as the supposed reply.
        const bool cornerWins = winning.column == corner.column && winning.row == corner.row;
        const Square reply = !cornerWins                           ? winning
                             : corner.column > 0 && corner.row > 0 ? Square{corner.column, 0}
                                                                   : corner;
        const Move stolen(term.firstPart, afterBite(term.numbers, reply));
        passages.push_back(Passage::single({{ChompPhrase::StealCorner}, {}, {}, {nibble}}));
        if (stolen == nibble)
            return;
        passages.push_back(Passage::single({{ChompPhrase::StealReply}, {}, {}, {nibble, stolen}}));
        passages.push_back(Passage::single({{ChompPhrase::Stolen}, {}, {}, {stolen}}));
    }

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
