#include "ui/games/fibonacci/view.h"

#include "core/games/fibonacci/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(FibonacciPhrase phrase)
{
    using enum FibonacciPhrase;
    switch (phrase) {
    case Moves:
        return Words::tr(
            "In fibnim, the numbers are the stones and the most that may be taken. After a take of k, the most is 2k.");
    case Rules: return Words::tr("Take at least one stone, and at most twice as many as the last move took.");
    case BadNumbers: return Words::tr("Give the stones, and then the most that may be taken, as in “fibnim 34 18”.");
    case Take: return Words::tr("take %1, leave %2");
    case NotATake: return Words::tr("Take from 1 to %1.");
    case Group:
        return Words::tr("The largest Fibonacci number that fits in %1 is %2. Set that many stones aside as a group.");
    case Sum:
        return Words::tr("So %1 = %2. This is its Zeckendorf sum: no two of its terms are neighbours among the "
                         "Fibonacci numbers, so each is less than half the one before.");
    case Theorem:
        return Words::tr(
            "The mover loses exactly when the smallest group of the Zeckendorf sum is more than may be taken.");
    case InReach: return Words::tr("The smallest group is %1, and up to %2 may be taken");
    case OutOfReach: return Words::tr("The smallest group is %1, and only %2 may be taken");
    case TakeSmallest:
        return Words::tr("Take the smallest group, %1. The opponent may then take at most %2, which is less than the "
                         "next group, %3.");
    case TakeAll: return Words::tr("There is one group, and all %1 may be taken.");
    case MustBreak:
        return Words::tr("Any take breaks the smallest group, and what is left of it has a smallest group of at most "
                         "twice the take. For example, taking %1 leaves a group of %2, which the opponent may take.");
    case TableValue:
        return Words::tr(
            "No formula for the values is known. A table of all smaller heaps gives this one the value %1.");
    case HintSum:
        return Words::tr(
            "Write the number of stones as a sum of Fibonacci numbers, always taking the largest that fits.");
    case PracticeTitle: return Words::tr("Fibonacci Nim");
    case OneGroup: return Words::tr("%1 is itself a Fibonacci number, so its Zeckendorf sum has one group.");
    }
    return {};
}

Offers fibonacciOffers()
{
    return {.forms = {{Words::tr("Fibonacci Nim"),
                       "fibnim %1 %2",
                       {{Words::tr("Stones"), "33"}, {Words::tr("The most that the first move may take"), "32"}}}},
            .notation = {{Words::tr("Fibonacci Nim: 34 stones, of which up to 18 may be taken"), u"fibnim 34 18"_s}},
            .links = {{Words::tr("Fibonacci Nim"), u"fibnim 33"_s}}};
}

} // namespace

GameView fibonacciView()
{
    return {"fibonacci",
            Vocabulary::of<FibonacciPhrase>(wording),
            {{{"fibnim"},
              [] { return Words::tr("Fibonacci Nim"); },
              drawFibonacci,
              respondOnFibonacci,
              [] { return Words::tr("Stones, and the most to take: %3"); }}},
            fibonacciOffers};
}

} // namespace nimbridge
