#include "ui/games/heaps/view.h"

#include "core/games/heaps/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing phrases
QString wording(HeapPhrase phrase)
{
    using enum HeapPhrase;
    switch (phrase) {
    case HeapLabel: return Words::tr("heap %1");
    case Take: return Words::tr("heap %1: %2 → %3");
    case TakeAmount: return Words::tr("heap %1: take %2");
    case MustTakeSome: return Words::tr("A move takes at least 1 stone, and this heap has %1.");
    case NotAllowed: return Words::tr("The rule %1 does not allow taking %2 from a heap of %3.");
    case NimRule:
        return Words::tr("In Nim a heap can become any smaller heap. So its options have every value below its size, "
                         "and the least one missing is the size itself: sg(n) = n.");
    case BashRule:
        return Words::tr("A move takes from 1 to %1, so the options of a heap have every smaller remainder modulo %2, "
                         "and never its own. Hence sg(n) = n mod %2.");
    case IntervalRule:
        return Words::tr(
            "A move takes from %1 to %2. Set the remainders modulo %3 round a circle: a move reaches just those that "
            "are at least %1 away. So in blocks of %1, a heap reaches every earlier block and never its own. By "
            "induction its value is the number of its block: sg(n) = ⌊(n mod %3) / %1⌋.");
    case TableRule:
        return Words::tr("Tabulate %1 upward from the empty heap. The value of each heap is the least number that none "
                         "of its options has.");
    case NimValue: return Words::tr("Heap %1 holds %2, so its value is %2.");
    case FormulaValue: return Words::tr("Heap %1 holds %2, so its value is %3 = %4.");
    case PeriodValue:
        return Words::tr("Heap %1 holds %2. By the period it has the same value as a heap of %3, which is %4.");
    case PeriodProved: return Words::tr("From heap %2 on, the values repeat with period %1.");
    case FiniteSetProof:
        return Words::tr("A value depends only on the %1 values before it, and that many have repeated in a row, so "
                         "they repeat for ever.");
    case OctalProof:
        return Words::tr("The values repeat as far as twice the start, plus twice the period, plus the largest take. "
                         "By the theorem of Guy and Smith they then repeat for ever.");
    case LaskerRule:
        return Words::tr("In Lasker’s Nim a move takes stones or splits a heap in two. Induction shows that sg(n) = n, "
                         "except that the heaps 4k+3 and 4k+4 swap values.");
    case TableValue: return Words::tr("Heap %1 holds %2, so its value is %3.");
    case TooManyOptions:
        return Words::tr("A heap of %1 has too many options to list. The least value that none of them has is %2.");
    case NoOptions: return Words::tr("A heap of %1 has no move, so its value is 0.");
    case OneOption: return Words::tr("A heap of %1 can become only %2, with the value %3.");
    case Options: return Words::tr("A heap of %1 can become %2, with the values %3.");
    case TwoHeapsXor: return Words::tr("The value of two heaps is the xor of their values.");
    case CannotBecome: return Words::tr("The rule %1 does not let a heap of %2 become %3.");
    case ZeroAmount: return Words::tr("A move must take at least 1 stone.");
    case BackwardRange: return Words::tr("The range %1..%2 is empty. Write the smaller number first.");
    case UnknownSet: return Words::tr("“%1” is not a known set. Use numbers, a condition after “if”, or one of: %2.");
    case NeedsCondition:
        return Words::tr("Expected “if” and a condition on n, a and b, as in “split(if a+b == n and a > 0) 9”.");
    case BadOctalCode:
        return Words::tr(
            "An octal code has 0 or 4 before the point and the digits 0 to 7 after it, as in “octal(0.137)”.");
    case RuleTooLong: return Words::tr("The rule passes the limit of %1 amounts or digits.");
    case NimMoves: return Words::tr("In nim, a move takes one stone or more from one heap.");
    case TakeMoves:
        return Words::tr("In take(…), a move takes from one heap one of the amounts in the brackets. There 1..3 means "
                         "1, 2 or 3, and powers means 1, 2, 4 and so on.");
    case TakeIfMoves:
        return Words::tr(
            "In take(if …), a move takes k stones from a heap of n, where 1 ≤ k ≤ n and the condition holds.");
    case SplitMoves:
        return Words::tr("In split(if …), a move replaces a heap of n by heaps of a and b, where 0 ≤ a ≤ b < n and the "
                         "condition holds.");
    case OctalMoves:
        return Words::tr("In octal(…), digit k after the point says how k stones may be taken from a heap. It adds 1 "
                         "if nothing may be left, 2 if one heap may, and 4 if two heaps may. A 4 before the point "
                         "allows a split with nothing taken.");
    case KaylesMoves:
        return Words::tr(
            "In kayles, a move takes one stone or two neighbours from anywhere in a row, which may split it.");
    case DawsonMoves:
        return Words::tr(
            "In dawson, a move takes a stone from a row together with its neighbours, which may split the row.");
    case GrundyMoves: return Words::tr("In grundy, a move splits one heap into two of different sizes.");
    case LaskerMoves:
        return Words::tr("In lasker, a move takes one stone or more from one heap, or splits one heap in two.");
    case NimTopic: return Words::tr("Nim");
    case SumsTopic: return Words::tr("Sums of games");
    case SubtractionTopic: return Words::tr("Subtraction games");
    case MooreTopic: return Words::tr("Moore’s Nim");
    case PowersRule:
        return Words::tr("No power of two is a multiple of 3, so no move keeps the remainder modulo 3. Taking 1 or 2 "
                         "reaches each smaller remainder. Hence sg(n) = n mod 3.");
    case MisereKayles:
        return Words::tr("Sibert and Conway proved that Kayles has the same winner under misère play as under normal "
                         "play, with a list of exceptions. Those have only rows of 1, 4, 5, 9, 12, 17, 20 and 25.");
    case TakeThese: return Words::tr("A move takes stones from one heap. The amounts allowed: %1.");
    case KaylesTopic: return Words::tr("Kayles");
    case GrundyTopic: return Words::tr("Grundy’s game");
    case MisereTopic: return Words::tr("Misère play");
    }
    return {};
}

Offers heapsOffers()
{
    const QString heaps = Words::tr("Heaps", "their sizes");
    const QString most = Words::tr("Take at most");
    return {
        .forms = {{Words::tr("Nim"), "nim %1", {{heaps, "3 4 5"}}},
                  {Words::tr("Take within bounds"),
                   "take(%1..%2) %3",
                   {{Words::tr("Take at least"), "1"}, {most, "3"}, {heaps, "21"}}},
                  {Words::tr("A limit for each heap"), "take(1..%2) %1", {{heaps, "9 10 14"}, {most, "3 5 7"}}, true},
                  {Words::tr("Take an amount from a set"),
                   "take(%1) %2",
                   {{Words::tr("Amounts, or squares, primes, fibonacci, powers"), "1,3,4"}, {heaps, "14"}}},
                  {Words::tr("Take by a condition"),
                   "take(if %1) %2",
                   {{Words::tr("Take k from n if"), "2*k >= n"}, {heaps, "12"}}},
                  {Words::tr("Split by a condition"),
                   "split(if %1) %2",
                   {{Words::tr("Replace n by a and b if"), "a+b == n and a > 0"}, {heaps, "8"}}},
                  {Words::tr("Octal game"), "octal(%1) %2", {{Words::tr("Code"), "0.137"}, {heaps, "10"}}},
                  {Words::tr("Kayles"), "kayles %1", {{heaps, "12"}}},
                  {Words::tr("Dawson’s chess"), "dawson %1", {{heaps, "10"}}},
                  {Words::tr("Grundy’s game"), "grundy %1", {{heaps, "8"}}},
                  {Words::tr("Lasker’s Nim"), "lasker %1", {{heaps, "2 5 7"}}}},
        .notation = {{Words::tr("Nim: take any number from one heap"), u"nim 3 4 5"_s},
                     {Words::tr("Take 1 to 3 stones"), u"take(1..3) 21"_s},
                     {Words::tr("Take an amount from a set"), u"take(1,4..6) 9"_s},
                     {Words::tr("Take a square. There are also primes, fibonacci and powers."), u"take(squares) 30"_s},
                     {Words::tr("Take k from a heap of n where the condition holds"), u"take(if 2*k >= n) 12"_s},
                     {Words::tr("Replace n by heaps a and b where the condition holds"),
                      u"split(if a+b == n and a > 0) 9"_s},
                     {Words::tr("An octal game"), u"octal(0.137) 10"_s},
                     {Words::tr("Kayles. There are also dawson, grundy and lasker."), u"kayles 12"_s}},
        .families = {u"nim a b c"_s, u"take(1,3,4) n"_s},
        .cards = {{1,
                   {Words::tr("Heaps"), u"nim 3 5 7"_s},
                   Words::tr("Nim and its kin, and the binary columns that win them"),
                   {{Words::tr("Take 1, 3 or 4"), u"take(1,3,4) 5 9 11"_s},
                    {Words::tr("The game of 21"), u"take(1..3) 21"_s},
                    {Words::tr("Moore’s Nim"), u"moore(2) 3 5 6 10"_s},
                    {Words::tr("A move that raises a value"), u"take(1..3) 9 + take(1..5) 10 + take(1..7) 14"_s}}},
                  {2,
                   {Words::tr("Sprague-Grundy chart"), u"take(1,3,4) n"_s},
                   Words::tr("Build the values bar by bar, and guess the pattern"),
                   {{Words::tr("Take 2 to 4"), u"take(2..4) n"_s},
                    {Words::tr("Kayles"), u"kayles n"_s},
                    {Words::tr("Take a square"), u"take(squares) n"_s},
                    {Words::tr("Lasker’s Nim"), u"lasker n"_s}},
                   true}}};
}

} // namespace

GameView heapsView()
{
    return {"heaps",
            Vocabulary::of<HeapPhrase>(wording),
            {{.keywords = {"nim", "take", "split", "octal", "kayles", "dawson", "grundy", "lasker"},
              .title = [] { return Words::tr("Heaps"); },
              .draw = drawHeaps,
              .respond = respondOnHeaps,
              .itemName = [] { return Words::tr("Heap %1 of size %2"); },
              .drawsTable = fitsInBinary}},
            heapsOffers};
}

} // namespace nimbridge
