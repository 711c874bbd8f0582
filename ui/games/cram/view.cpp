#include "ui/games/cram/view.h"

#include "core/games/cram/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(CramPhrase phrase)
{
    using enum CramPhrase;
    switch (phrase) {
    case Moves:
        return Words::tr("In cram, a move lays a domino on two free cells, upright or flat. The numbers are the rows "
                         "and columns; in braces, a dot is a free cell.");
    case Rules: return Words::tr("Lay a domino on two free cells, upright or flat.");
    case BadSize:
        return Words::tr(
            "Give the rows and the columns, each at least 1, or the cells in braces, as in “3 4” or “{..#|...}”.");
    case BadCell: return Words::tr("“%1” is no cell. Write . for a free cell, # for a filled one, and | between rows.");
    case RaggedRows: return Words::tr("All rows must be equally long. The first has cells: %1. This one has: %2.");
    case TooManyCells: return Words::tr("A board has at most %1 cells.");
    case RegionTooLarge: return Words::tr("A region with more cells than %1 is too large to search.");
    case Lay: return Words::tr("cover %1 and %2");
    case NotADomino: return Words::tr("A domino covers two free cells that share a side.");
    case BoardLabel: return Words::tr("board");
    case RegionLabel: return Words::tr("region of %1");
    case RegionsAdd:
        return Words::tr(
            "No domino fits across two regions, so each is a game of its own, and their values add by xor.");
    case RegionValue: return Words::tr("A search of the region of cell %1 gives it the value %2.");
    case RegionOptions: return Words::tr("The dominoes that fit in the region of cell %1 leave the values %2.");
    case Symmetric:
        return Words::tr(
            "A half turn about the centre takes the free cells to free cells, and no domino overlaps its own image.");
    case SomeMove: return Words::tr("Whatever domino is laid next…");
    case Image:
        return Words::tr("…its image is still free, and laying that makes the board symmetric again. So whoever "
                         "mirrors always has a reply.");
    case MakeSymmetric:
        return Words::tr("Cover %1 and %2. A half turn about the centre then takes the free cells to free cells, and "
                         "no domino overlaps its own image.");
    case MirrorLoses: return Words::tr("Every move can be mirrored");
    case MirrorWins: return Words::tr("One move makes the board symmetric");
    case MirrorTheorem:
        return Words::tr("On a board that a half turn leaves as it is, with no domino across the centre, the second "
                         "player wins by answering each domino with its image.");
    case OnlyByMirror: return Words::tr("The board is too large to search, so other moves on it may win too.");
    case PracticeTitle: return Words::tr("Cram");
    }
    return {};
}

Offers cramOffers()
{
    const QString rows = Words::tr("Rows");
    const QString columns = Words::tr("Columns");
    return {.forms = {{Words::tr("Cram"), "cram %1 %2", {{rows, "3"}, {columns, "5"}}}},
            .notation = {{Words::tr("Cram: lay dominoes on 3 rows of 4"), u"cram 3 4"_s},
                         {Words::tr("The same on the free cells of these rows"), u"cram{..#.|....}"_s}},
            .links = {{Words::tr("Cram"), u"cram 4 5"_s}}};
}

} // namespace

GameView cramView()
{
    return {"cram",
            Vocabulary::of<CramPhrase>(wording),
            {{.keywords = {"cram"},
              .title = [] { return Words::tr("Cram"); },
              .draw = drawField,
              .respond = respondOnField,
              .edit = editField}},
            cramOffers};
}

} // namespace nimbridge
