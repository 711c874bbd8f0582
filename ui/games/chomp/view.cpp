#include "ui/games/chomp/view.h"

#include "core/games/chomp/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

QString wording(ChompPhrase phrase)
{
    using enum ChompPhrase;
    switch (phrase) {
    case Moves:
        return Words::tr("In chomp, the numbers are the rows of a bar. A move bites off a square with all above it and "
                         "to its right. The poisoned corner cannot be taken.");
    case BadRows:
        return Words::tr("No row may be longer than the one before it, and the first needs a square for the poison, as "
                         "in “chomp 4 4 2”.");
    case BarTooLarge: return Words::tr("A bar holds at most 10^18 squares in all.");
    case Bite: return Words::tr("bite row %1, column %2");
    case NotABite: return Words::tr("Bite a square that is still there. The poisoned one cannot be taken.");
    case BarLabel: return Words::tr("bar");
    case Rules:
        return Words::tr("A bite takes a square with all above it and to its right. The poisoned square cannot be "
                         "taken, so play ends when only it is left.");
    case OnlyPoison: return Words::tr("Only the poisoned square is left, so there is no bite and the value is 0.");
    case ValuesOfBites:
        return Words::tr("Each square is labelled with the value of the bar that biting it leaves, found in the same "
                         "way from the smallest bars up. These values are %1.");
    case StealCorner:
        return Words::tr(
            "Suppose that the mover bites only the far corner. Either that wins, or the opponent has a winning reply.");
    case StealReply:
        return Words::tr(
            "Say that the reply is this bite. Like every bite of a rectangle, it would have taken the far corner too.");
    case Stolen:
        return Words::tr("So the mover could have made that bite at once, and left the same bar. Either way the mover "
                         "wins. This is strategy stealing: it names no move, so a search must find one.");
    case FoundBite: return Words::tr("The search finds that biting row %1, column %2 leaves the value 0.");
    case PracticeTitle: return Words::tr("Chomp");
    }
    return {};
}

Offers chompOffers()
{
    return {.forms = {{Words::tr("Chomp"),
                       "chomp %1",
                       {{Words::tr("Lengths of the rows, the poisoned one first"), "4 4 2"}}}},
            .notation = {{Words::tr("Chomp: bite a bar with these rows, but not its poisoned corner"),
                          QStringLiteral("chomp 4 4 2")}},
            .links = {{Words::tr("Chomp"), QStringLiteral("chomp 5 5 5")}}};
}

} // namespace

GameView chompView()
{
    return {"chomp",
            Vocabulary::of<ChompPhrase>(wording),
            {{{"chomp"}, [] { return Words::tr("Chomp"); }, drawChomp, respondOnChomp}},
            chompOffers};
}

} // namespace nimbridge
