#include "core/partizan/comparison.h"

#include "core/model/analysis.h"
#include "core/partizan/partizan_rule.h"
#include "core/partizan/phrases.h"

namespace nimbridge {

Result<GameComparison> compareGames(const Position& first, const Position& second, Budget& budget)
{
    Terms terms;
    for (const Position* position : {&first, &second}) {
        const Sum* sum = position->sum();
        if (!sum || !sum->convention().isOrdinary())
            return badInput(PartizanPhrase::NotComparable);
        for (const Term& term : sum->terms()) {
            if (term.rule->canBeEndless(term.numbers))
                return badInput(PartizanPhrase::NotComparable);
            const PartizanPlay* play = partizanPlayOf(*term.rule);
            terms.add(play && terms.size() >= first.sum()->terms().size() ? play->negative(term) : term);
        }
    }
    TRY_VALUE(difference, Sum::make(std::move(terms)));
    TRY_VALUE(analysis, difference->analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
    const std::string_view winner = analysis->outcomeClass();
    if (analysis->outcome == Outcome::Draw)
        return badInput(PartizanPhrase::NotComparable);
    if (winner == keyOf(Outcome::Win) || winner == keyOf(Outcome::Loss))
        return winner == keyOf(Outcome::Win) ? GameComparison{"||", PartizanPhrase::Confused, difference}
                                             : GameComparison{"=", PartizanPhrase::Equal, difference};
    return winner == partizanSides().front().key ? GameComparison{">", PartizanPhrase::Greater, difference}
                                                 : GameComparison{"<", PartizanPhrase::Less, difference};
}

} // namespace nimbridge
