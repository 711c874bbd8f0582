#include "ui/games/staircase/view.h"

#include "core/games/staircase/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(StairPhrase phrase)
{
    using enum StairPhrase;
    switch (phrase) {
    case StepLabel: return Words::tr("step %1");
    case MoveDown: return Words::tr("move %1 from step %2");
    case NotOneStepDown: return Words::tr("A move brings stones from one step to the step just below it.");
    case Rules:
        return Words::tr("A move brings any number of stones from one step to the step below. Stones that come off "
                         "step 1 leave the game.");
    case EvenStepsIdle:
        return Words::tr("The even steps do not count. If the loser moves stones off an even step, the winner passes "
                         "the same stones on at once, and the odd steps are as they were.");
    case OddStepsPlayNim:
        return Words::tr("Moving stones off an odd step is like taking them from a heap. So the odd steps play Nim, "
                         "and the value is their xor.");
    case Preamble:
        return Words::tr("Only the odd steps count: stones that come off an even step can be passed on at once.");
    case MirrorMove: return Words::tr("Suppose the opponent moves %1 off step %2. That changes the odd step below it.");
    case MirrorReply:
        return Words::tr("Mirror the move: pass the same %1 on from step %2. Every odd step is as it was, and it is "
                         "the opponent’s turn again.");
    case CoinRules:
        return Words::tr(
            "A move slides one coin to the left, without reaching or passing another. Its gap shrinks and the gap of "
            "the coin to its right grows, so the gaps, counted from the rightmost coin, are the steps of a staircase.");
    case Slide: return Words::tr("coin %1 → %2");
    case NotASlide:
        return Words::tr("A coin slides to the left, and may not reach or pass another coin or leave the strip.");
    case NeedsStep: return Words::tr("Expected the stones on at least one step, as in “stairs 2 1 3”.");
    case StaircaseTooLarge: return Words::tr("A staircase holds at most 10^18 stones in all.");
    case BadCoins: return Words::tr("Coins stand on different cells, numbered from 1, as in “coins 1 5 6 7”.");
    case StairMoves:
        return Words::tr("In stairs, a move brings one stone or more from one step down to the next. Stones that leave "
                         "step 1 are out of the game.");
    case CoinMoves: return Words::tr("In coins, a move slides one coin to the left, and never onto or past another.");
    case PracticeTitle: return Words::tr("Staircase Nim");
    case NormalValue:
        return Words::tr("Under normal play the value of a staircase is the xor of its odd steps, which here is %1.");
    case CoinPreamble:
        return Words::tr("The gaps to the left of the coins, counted from the rightmost coin, are the steps of a "
                         "staircase. Only the odd steps count.");
    }
    return {};
}

Offers staircaseOffers()
{
    return {.forms = {{Words::tr("Staircase"), "stairs %1", {{Words::tr("Stones, from step 1 up"), "2 1 3"}}},
                      {Words::tr("Coins on a strip"), "coins %1", {{Words::tr("Cells with coins"), "1 5 6 9"}}}},
            .notation = {{Words::tr("Staircase Nim, from step 1 up"), u"stairs 2 1 3"_s},
                         {Words::tr("Coins on these cells slide left without jumping"), u"coins 1 5 6 7"_s}},
            .families = {u"stairs a b c"_s},
            .cards = {{3,
                       {Words::tr("Staircase"), u"stairs 2 1 3 4 2"_s},
                       Words::tr("Stones go down, and only odd steps count"),
                       {{Words::tr("A win off an even step"), u"stairs 2 1 3"_s},
                        {Words::tr("Coins on a strip"), u"coins 1 5 6 9 14"_s},
                        {Words::tr("Wythoff’s queen"), u"wythoff 12 9"_s},
                        {Words::tr("Large piles"), u"stairs 1000 7 2025"_s}}}}};
}

} // namespace

GameView staircaseView()
{
    return {"staircase",
            Vocabulary::of<StairPhrase>(wording),
            {{{"stairs"},
              [] { return Words::tr("Staircase"); },
              drawStairs,
              respondOnStairs,
              [] { return Words::tr("Step %1, stones: %2"); }},
             {{"coins"},
              [] { return Words::tr("Coins"); },
              drawCoins,
              respondOnCoins,
              [] { return Words::tr("Coins on the cells %3"); }}},
            staircaseOffers};
}

} // namespace nimbridge
