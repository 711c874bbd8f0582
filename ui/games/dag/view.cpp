#include "ui/games/dag/view.h"

#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

Offers dagOffers()
{
    return {.forms = {{Words::tr("Tokens on a graph"),
                       "digraph{%1} %2",
                       {{Words::tr("Edges"), "a->b; b->c; a->c"}, {Words::tr("Tokens on"), "a"}}}},
            .notation = {{Words::tr("A directed graph, and the vertices that carry tokens"),
                          u"digraph{a->b->c; a->c} a a b"_s}},
            .families = {u"digraph"_s},
            .card = StartCard{0,
                              {Words::tr("Graph game"),
                               u"digraph{a->{b c d}; b->{e h}; c->{e f h}; d->{f g}; e->{h i}; f->h; g->i; h->i} a"_s},
                              Words::tr("Slide tokens, and see mex label every vertex"),
                              {{Words::tr("Draw your own graph"), u"digraph{} ()"_s},
                               {Words::tr("Two tokens"), u"digraph{a->{b c d}; b->{c e}; c->{e f}; d->f; e->f} a b"_s},
                               {Words::tr("A cycle, and draws"), u"digraph{a->b->c->a; c->d->e; f->{a e}} a"_s},
                               {Words::tr("A sum of three games"),
                                u"nim 2 + stairs 1 2 1 + digraph{a->{b c d}; b->{c d}; c->d} a"_s}}},
            .blank = Example{Words::tr("Empty graph"), u"digraph{} ()"_s}};
}

} // namespace

GameView dagView()
{
    return {"dag",
            Vocabulary::of<DagPhrase>(wording),
            {{{"digraph"},
              [] { return Words::tr("Graph game"); },
              drawTokenGraph,
              respondOnTokenGraph,
              [] { return Words::tr("Token %1 on %2"); }}},
            dagOffers};
}

} // namespace nimbridge
