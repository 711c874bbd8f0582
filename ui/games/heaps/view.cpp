#include "ui/games/heaps/view.h"

#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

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
        .card =
            StartCard{1,
                      {Words::tr("Heaps"), u"take(1,3,4) 5 9 11"_s},
                      Words::tr("Nim and its kin, with the chart of their values"),
                      {{Words::tr("Nim"), u"nim 3 4 5"_s},
                       {Words::tr("The game of 21"), u"take(1..3) 21"_s},
                       {Words::tr("Moore’s Nim"), u"moore(2) 3 5 6 10"_s},
                       {Words::tr("A move that raises a value"), u"take(1..3) 9 + take(1..5) 10 + take(1..7) 14"_s}}}};
}

} // namespace

GameView heapsView()
{
    return {"heaps",
            Vocabulary::of<HeapPhrase>(wording),
            {{{"nim", "take", "split", "octal", "kayles", "dawson", "grundy", "lasker"},
              [] { return Words::tr("Heaps"); },
              drawHeaps,
              respondOnHeaps,
              [] { return Words::tr("Heap %1 of size %2"); }}},
            heapsOffers};
}

} // namespace nimbridge
