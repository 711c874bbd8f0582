#include "ui/text/wording.h"

namespace nimbridge {

QString wording(WorksheetPhrase phrase)
{
    using enum WorksheetPhrase;
    switch (phrase) {
    case NeedsOptions:
        return Words::tr("Give families, their range, a count, a seed and a file, as in: nimbridge worksheet \"nim a b "
                         "c\" --to 15 --count 10 --seed 1 -o sheet.pdf");
    case BadCount: return Words::tr("The count of problems must be from 1 to %1.");
    case TooFewExist:
        return Words::tr("More problems were asked for than exist: %1 were asked for, and there are at most %2. Lower "
                         "the count, widen the range or add a family.");
    case TooFewFound:
        return Words::tr("More problems were asked for than could be found: %1 were asked for, and the search gave %2. "
                         "Lower the count, change the range or add a family.");
    case NoSuchOutcome:
        return Words::tr("No problem of “%1” can have that outcome. Shannon games have first, short and cut, and other "
                         "games first and second.");
    case TooFewVertices: return Words::tr("A random graph needs a range of at least %1 vertices.");
    case KeyOverSheet: return Words::tr("The key and the sheet need different names.");
    case SumRule: return Words::tr("In a sum of games, a move is made in exactly one of them.");
    case UptoRule:
        return Words::tr("Under upto(k) or moore(k), a move is made in from 1 to k heaps or other parts at once. The "
                         "heaps of moore are those of nim.");
    case NormalPlay: return Words::tr("Two players take turns, and whoever cannot move loses.");
    case MiserePlay: return Words::tr("In a game marked misere, whoever cannot move wins.");
    case EndlessPlay: return Words::tr("Endless play is a draw.");
    }
    return {};
}

} // namespace nimbridge
