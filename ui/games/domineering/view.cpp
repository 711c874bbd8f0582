#include "ui/games/domineering/view.h"

#include "core/games/domineering/game.h"
#include "ui/games/cram/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(DomineeringPhrase phrase)
{
    using enum DomineeringPhrase;
    switch (phrase) {
    case Moves:
        return Words::tr("In domineering, Left lays an upright domino on two free cells, and Right a flat one. The "
                         "numbers are the rows and columns; in braces, a dot is a free cell.");
    case Rules: return Words::tr("Left lays upright dominoes, and Right flat ones.");
    case Regions: return Words::tr("No domino fits across two regions, so each is a game of its own.");
    case RegionIs: return Words::tr("Search gives the region of cell %1 the value %2.");
    case PracticeTitle: return Words::tr("Domineering");
    }
    return {};
}

Offers domineeringOffers()
{
    return {
        .forms = {{Words::tr("Domineering"),
                   "domineering %1 %2",
                   {{Words::tr("Rows"), "4"}, {Words::tr("Columns"), "4"}}}},
        .notation = {{Words::tr("Domineering: Left lays upright dominoes, and Right flat ones"), u"domineering 3 4"_s}},
        .links = {{Words::tr("Domineering"), u"domineering 4 4"_s}}};
}

} // namespace

GameView domineeringView()
{
    return {"domineering",
            Vocabulary::of<DomineeringPhrase>(wording),
            {{.keywords = {"domineering"},
              .title = [] { return Words::tr("Domineering"); },
              .draw = drawField,
              .respond = respondOnField,
              .edit = editField}},
            domineeringOffers};
}

} // namespace nimbridge
