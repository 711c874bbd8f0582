#include "ui/games/turning/view.h"

#include "core/games/turning/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(TurningPhrase phrase)
{
    using enum TurningPhrase;
    switch (phrase) {
    case TurtlesMoves:
        return Words::tr("In turtles(k), the numbers are the coins that show heads. A move turns over 1 to k coins, "
                         "the rightmost of them from heads to tails.");
    case RulerMoves:
        return Words::tr("In ruler, the numbers are the coins that show heads. A move turns over a run of neighbours, "
                         "the rightmost of them from heads to tails.");
    case TurtlesRules:
        return Words::tr("Turn over from 1 to %1 of the coins. The rightmost of them must go from heads to tails.");
    case RulerRules:
        return Words::tr("Turn over any run of neighbouring coins. The rightmost of them must go from heads to tails.");
    case NeedsOneCoin: return Words::tr("A move must turn at least one coin, as in “turtles(2) 2 5 7”.");
    case BadHeads: return Words::tr("Cells are numbered from 1, and each head has a cell of its own.");
    case Turn: return Words::tr("turn %1");
    case TurnRun: return Words::tr("turn %1 to %2");
    case RunTooLong:
        return Words::tr(
            "A move that turns every coin from %1 to %2 is needed, and it leaves too many heads to write out.");
    case TableTooLong:
        return Words::tr("With up to %1 coins in a move, the values come from a table, which reaches only cell %2.");
    case HeadLabel: return Words::tr("head %1");
    case Theorem:
        return Words::tr("Each head is a game of its own. Turning a coin adds a head on its cell, and two heads on one "
                         "cell cancel like equal Nim heaps. So the row’s value is the xor of its heads’ values.");
    case LoneOne: return Words::tr("A lone head can only be turned over, so its value is 1.");
    case LoneNim:
        return Words::tr("A lone head on cell n can vanish or move to any cell on its left, just as a Nim heap of n "
                         "can shrink. Its value is n.");
    case LoneOdious:
        return Words::tr("A lone head on cell n has as its value whichever of 2(n−1) and 2(n−1)+1 has an odd number of "
                         "ones in binary: 1, 2, 4, 7, 8, 11, …");
    case LoneTable:
        return Words::tr("A lone head has the least value that is not the xor of up to %1 of the values on its left.");
    case LoneRuler:
        return Words::tr("A lone head on cell n has as its value the largest power of two that divides n: 1, 2, 1, 4, "
                         "1, 2, 1, 8, …");
    case HeadValue: return Words::tr("The head on cell %1 plays like a Nim heap of %2.");
    case HintHeads: return Words::tr("Treat each head as a Nim heap of its own, and take the xor.");
    case PracticeTitle: return Words::tr("Turning coins");
    }
    return {};
}

Offers turningOffers()
{
    const QString heads = Words::tr("Cells that show heads");
    return {
        .forms = {{Words::tr("Turning Turtles"),
                   "turtles(%1) %2",
                   {{Words::tr("Coins in one move, at most"), "2"}, {heads, "2 5 6 9"}}},
                  {Words::tr("Ruler: turn a run of coins"), "ruler %1", {{heads, "2 4 7"}}}},
        .notation = {{Words::tr("Turn up to three coins, the rightmost from heads to tails"), u"turtles(3) 2 5 7"_s},
                     {Words::tr("The same with any run of neighbours"), u"ruler 2 4 7"_s}},
        .links = {{Words::tr("Turning coins"), u"turtles(2) 2 5 6 9"_s}}};
}

} // namespace

GameView turningView()
{
    return {"turning",
            Vocabulary::of<TurningPhrase>(wording),
            {{.keywords = {"turtles", "ruler"},
              .title = [] { return Words::tr("Turning coins"); },
              .draw = drawCoinRow,
              .respond = respondOnCoinRow,
              .itemName = [] { return Words::tr("The head on cell %2"); },
              .edit = editCoinRow}},
            turningOffers};
}

} // namespace nimbridge
