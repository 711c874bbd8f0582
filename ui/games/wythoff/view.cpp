#include "ui/games/wythoff/view.h"

#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

Offers wythoffOffers()
{
    return {.forms = {{Words::tr("Wythoff’s game"),
                       "wythoff %1 %2",
                       {{Words::tr("First heap"), "9"}, {Words::tr("Second heap"), "7"}}}},
            .notation = {{Words::tr("Take from one heap, or equally from both"), u"wythoff 3 5"_s}}};
}

} // namespace

GameView wythoffView()
{
    return {"wythoff",
            Vocabulary::of<WythoffPhrase>(wording),
            {{{"wythoff"},
              [] { return Words::tr("Wythoff’s game"); },
              drawQueen,
              respondOnQueen,
              [] { return Words::tr("The queen on %3"); }}},
            wythoffOffers};
}

} // namespace nimbridge
