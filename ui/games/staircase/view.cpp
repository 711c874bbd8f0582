#include "ui/games/staircase/view.h"

#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

Offers staircaseOffers()
{
    return {.forms = {{Words::tr("Staircase"), "stairs %1", {{Words::tr("Stones, from step 1 up"), "2 1 3"}}},
                      {Words::tr("Coins on a strip"), "coins %1", {{Words::tr("Cells with coins"), "1 5 6 9"}}}},
            .notation = {{Words::tr("Staircase Nim, from step 1 up"), u"stairs 2 1 3"_s},
                         {Words::tr("Coins on these cells slide left without jumping"), u"coins 1 5 6 7"_s}},
            .families = {u"stairs a b c"_s},
            .card = StartCard{2,
                              {Words::tr("Staircase"), u"stairs 2 1 3 4 2"_s},
                              Words::tr("Stones go down, and only odd steps count"),
                              {{Words::tr("A win off an even step"), u"stairs 2 1 3"_s},
                               {Words::tr("Coins on a strip"), u"coins 1 5 6 9 14"_s},
                               {Words::tr("Wythoff’s queen"), u"wythoff 12 9"_s},
                               {Words::tr("Large piles"), u"stairs 1000 7 2025"_s}}}};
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
