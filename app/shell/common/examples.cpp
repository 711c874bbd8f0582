#include "app/shell/common/examples.h"

#include "ui/text/words.h"

namespace nimbridge {

std::vector<BoardOffer> boardOffers()
{
    return {
        {Words::tr("Graph game"),
         Words::tr("Slide tokens, and see mex label every vertex"),
         QStringLiteral("digraph{a->{b c d}; b->{e h}; c->{e f h}; d->{f g}; e->{h i}; f->h; g->i; h->i} a"),
         {{Words::tr("Draw your own graph"), QStringLiteral("digraph{} ()")},
          {Words::tr("Two tokens"), QStringLiteral("digraph{a->{b c d}; b->{c e}; c->{e f}; d->f; e->f} a b")},
          {Words::tr("A cycle, and draws"), QStringLiteral("digraph{a->b->c->a; c->d->e; f->{a e}} a")},
          {Words::tr("A sum of three games"),
           QStringLiteral("nim 2 + stairs 1 2 1 + digraph{a->{b c d}; b->{c d}; c->d} a")}}},
        {Words::tr("Heaps"),
         Words::tr("Nim and its kin, with the chart of their values"),
         QStringLiteral("take(1,3,4) 5 9 11"),
         {{Words::tr("Nim"), QStringLiteral("nim 3 4 5")},
          {Words::tr("The game of 21"), QStringLiteral("take(1..3) 21")},
          {Words::tr("Moore’s Nim"), QStringLiteral("moore(2) 3 5 6 10")},
          {Words::tr("A move that raises a value"), QStringLiteral("take(1..3) 9 + take(1..5) 10 + take(1..7) 14")}}},
        {Words::tr("Staircase"),
         Words::tr("Stones go down, and only odd steps count"),
         QStringLiteral("stairs 2 1 3 4 2"),
         {{Words::tr("A win off an even step"), QStringLiteral("stairs 2 1 3")},
          {Words::tr("Coins on a strip"), QStringLiteral("coins 1 5 6 9 14")},
          {Words::tr("Wythoff’s queen"), QStringLiteral("wythoff 12 9")},
          {Words::tr("Large piles"), QStringLiteral("stairs 1000 7 2025")}}},
        {Words::tr("Bridg-it"),
         Words::tr("Claim or cut edges, and watch the graph contract"),
         QStringLiteral("bridgit 3"),
         {{Words::tr("Bridg-it of order 5"), QStringLiteral("bridgit 5")},
          {Words::tr("The Wheatstone bridge"), QStringLiteral("shannon{s--a; s--b; a--b; a--t; b--t} s t")},
          {Words::tr("Short wins with two trees"),
           QStringLiteral("shannon{s--{a b c}; t--{a b c}; a--b--c} s t turn(cut)")},
          {Words::tr("Two paths, yet Cut wins"), QStringLiteral("shannon{s--a--t; s--b--t} s t")}}},
    };
}

} // namespace nimbridge
