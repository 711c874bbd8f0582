#pragma once

#include "tests/support/made_up_games.h"

#include <QTest>

namespace nimbridge::test {

/// A row for the sample of every keyword in the catalogue, and for each term also in a sum and under misère play.
/// A new game is therefore tested with no change here.
inline void addEveryGame()
{
    QTest::addColumn<QString>("game");
    const auto add = [](const std::string& game) { QTest::newRow(game.c_str()) << QString::fromStdString(game); };
    for (const GameKind& kind : allGames()) {
        for (const Keyword& keyword : kind.keywords) {
            const std::string sample(keyword.sample);
            add(sample);
            if (keyword.parseTerm)
                add(sample + " + nim 1");
            if (keyword.parseTerm && !positionOfAnyGame(sample)->sides())
                add("misere " + sample);
        }
    }
    // Other rules of a keyword, cycles, awkward names and moves in several parts.
    for (const char* game : {"nim 2 3 4",
                             "take(1..3) 9",
                             "take(2..4) 6 7",
                             "take(1,3,4) 14",
                             "take(squares) 9 5",
                             "take(if 2*k >= n) 7 4",
                             "stairs 2 1 2",
                             "stairs 0 2",
                             "digraph{a->{b c d}; b->{c e}; c->{e f}; d->f; d->f; e->f} a b",
                             "digraph{a->b->c->a; c->d->e; f->{a e}} f",
                             "digraph{a->b; b->a; a->c; c->d; b->d} a c",
                             "digraph{\"a b\"->\"<&>\"->终; a[label=\"50%2\"]; a->终} \"a b\"",
                             "nim 2 + stairs 1 1 + digraph{a->b->c; a->c} a",

                             "lasker 2 3",

                             "split(if a+b == n and a > 0) 5",

                             "moore(2) 1 2 3",
                             "melt 5 1",
                             "game(n){ (3-n) if 0 < n < 3; (0) if n == 2; () if n == 0 } 1 2",
                             "upto(2) game(a, b){ (a-1, b); (a, b-1); () if a == b } (1, 2) (1, 1)",
                             "upto(2) cram 2 2 + turtles(2) 2 + fibnim 3",
                             "cram 2 3",
                             "chomp 3 3",
                             "hackenbush BRR GB turn(right)",
                             "hackenbush{ground--a[color=blue]; a--b[color=red]; b--ground; a--a[color=red]}",
                             "value(3/4*2) + digraph{a->b->c} a",
                             "upto(2) queue 1 1 + melt 1 1 + nim 1",
                             "misere nim 1 2 3",
                             "misere moore(2) 1 2 2 3",

                             "upto(2) take(1) 1 1 1 2",

                             "bridgit 3 claimed(1,7) deleted(2,9,13) turn(cut)",

                             "shannon{s--a--t; s--b--t; a--a} s t",
                             "shannon{s--a; s--a; a--t; x} s t"})
        add(game);
}

inline PositionPtr startOf(const QString& game)
{
    return positionOfAnyGame(game.toStdString());
}

} // namespace nimbridge::test
