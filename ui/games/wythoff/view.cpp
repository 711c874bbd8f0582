#include "ui/games/wythoff/view.h"

#include "core/games/wythoff/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

QString wording(WythoffPhrase phrase)
{
    using enum WythoffPhrase;
    switch (phrase) {
    case QueenLabel: return Words::tr("queen");
    case QueenMove: return Words::tr("(%1, %2) → (%3, %4)");
    case NotAQueenMove: return Words::tr("The queen moves left, down, or diagonally down and left.");
    case Rules:
        return Words::tr("A move takes from one heap, or equally from both. That is a queen moving left, down or "
                         "diagonally toward the corner.");
    case Theorem:
        return Words::tr("The losing squares are (⌊kφ⌋, ⌊kφ⌋+k) and their mirror images, where φ is the golden ratio. "
                         "Each row, column and diagonal holds exactly one.");
    case OnItsDiagonal: return Words::tr("The heaps differ by %1, and the losing square on that diagonal is (%2, %3).");
    case TableValue:
        return Words::tr(
            "No formula for the values is known. A table of all nearer squares gives this one the value %1.");
    case NeedsTwoHeaps: return Words::tr("Wythoff’s game has exactly two heaps, as in “wythoff 3 5”.");
    case Moves: return Words::tr("In wythoff, a move lowers one of the two numbers, or both by the same amount.");
    case MisereTheorem:
        return Words::tr("Under normal play the losing squares are (⌊kφ⌋, ⌊kφ⌋+k) and their mirror images, where φ is "
                         "the golden ratio. Misère play has six exceptions: (0, 1), (1, 0) and (2, 2) lose in place of "
                         "(0, 0), (1, 2) and (2, 1).");
    case PracticeTitle: return Words::tr("Wythoff’s game");
    }
    return {};
}

Offers wythoffOffers()
{
    return {.forms = {{Words::tr("Wythoff’s game"),
                       "wythoff %1 %2",
                       {{Words::tr("First heap"), "9"}, {Words::tr("Second heap"), "7"}}}},
            .notation = {{Words::tr("Take from one heap, or equally from both"), u"wythoff 3 5"_s}}};
}

} // namespace

GameView wythoffView()
{
    return {"wythoff",
            Vocabulary::of<WythoffPhrase>(wording),
            {{{"wythoff"},
              [] { return Words::tr("Wythoff’s game"); },
              drawQueen,
              respondOnQueen,
              [] { return Words::tr("The queen on %3"); }}},
            wythoffOffers};
}

} // namespace nimbridge
