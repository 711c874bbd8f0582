#include "ui/games/dag/view.h"

#include "core/games/dag/game.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing phrases
QString wording(DagPhrase phrase)
{
    using enum DagPhrase;
    switch (phrase) {
    case TokenLabel: return Words::tr("token on %1");
    case Slide: return Words::tr("%1 → %2");
    case NoEdge: return Words::tr("No edge leads from %1 to %2.");
    case NoSuchVertex: return Words::tr("A token must move to a vertex of the graph.");
    case MexTitle: return Words::tr("mex");
    case OutcomeTitle: return Words::tr("Win / lose");
    case ProofTitle: return Words::tr("Proof");
    case MexIntroduction:
        return Words::tr("The value of a vertex is the mex of its successors’ values: the least of 0, 1, 2, … that is "
                         "missing among them. So work backward from the dead ends.");
    case DeadEndValue:
        return Words::tr("There is no move from %1. With no successors even 0 is missing, so its value is 0.");
    case OneSuccessor: return Words::tr("From %1 you can move only to %2, with the value %3.");
    case Successors: return Words::tr("From %1 you can move to %2, with the values %3.");
    case SoFar: return Words::tr("%1: mex {%2} = %3");
    case CycleFound:
        return Words::tr("The graph has a cycle: %1. A vertex that can reach a cycle has no value, and is labelled "
                         "only as a win, a loss or a draw.");
    case NoValue: return Words::tr("%1 can reach a cycle, so it has no Sprague-Grundy value.");
    case OutcomeIntroduction:
        return Words::tr("Mark a vertex P if the player to move from it loses, and N if that player wins. Work "
                         "backward from the dead ends.");
    case DeadEndLoses: return Words::tr("There is no move from %1, so the player to move loses: it is P.");
    case WinsBy: return Words::tr("From %1 you can move to %2, which is P. So %1 is N. Moves left with best play: %3.");
    case LosesBecause:
        return Words::tr("Every move from %1 leads to an N: %2. So %1 is P. Moves left with best play: %3.");
    case DrawsBy: return Words::tr("No move from %1 leads to a P, but the move to %2 avoids losing. So %1 is a draw.");
    case RestAreDraws:
        return Words::tr("No other vertex can be labelled. From each of them a player can always move to another such "
                         "vertex, so they are draws.");
    case TokenWins: return Words::tr("The token is on %1, which is N");
    case TokenWinsReason:
        return Words::tr("From an N some move leads to a P. From there the opponent can only move to an N again, and "
                         "so never makes the last move.");
    case TokenLoses: return Words::tr("The token is on %1, which is P");
    case TokenLosesReason:
        return Words::tr("Every move from a P leads to an N, and from there the opponent can move to a P again. The "
                         "game ends at a P, on this player’s turn.");
    case ProofPartition:
        return Words::tr("Part 1: split the vertices into P, drawn filled, and N, drawn hollow. The claim is that the "
                         "player to move loses at P and wins at N.");
    case ProofPartitionWithDraws:
        return Words::tr("Part 1: split the vertices into P, drawn filled, N, drawn hollow, and draws, half filled. "
                         "The claim is that the player to move loses at P and wins at N.");
    case ProofEveryWin:
        return Words::tr("Part 2: every N has a move to a P that is nearer the end. One such move is shown for each.");
    case ProofWin: return Words::tr("%1 is N, and it has a move to %2, which is P.");
    case ProofEveryLoss:
        return Words::tr(
            "Part 3: no P has a move to a P. All their moves are shown, and each ends at an N nearer the end.");
    case ProofLoss: return Words::tr("%1 is P, and all its moves end at an N: %2.");
    case ProofDeadEnd: return Words::tr("%1 is P, and it has no move at all.");
    case ProofDraws:
        return Words::tr("A draw has no move to a P, so its player cannot force a win. It has a move to another draw, "
                         "so that player need never lose.");
    case ProofConclusion:
        return Words::tr(
            "So from an N a player can hand the opponent a P, and must be handed an N back. That player always has a "
            "move and the end keeps coming nearer, so the opponent is the one left without a move.");
    case LabelPrompt:
        return Words::tr(
            "Click a vertex to label it. Start at the dead ends and work backward. Each label is checked at once.");
    case RightSoFar: return Words::tr("Right so far. Vertices left to label: %1.");
    case AllRight: return Words::tr("Every label is right.");
    case WrongDeadEnd: return Words::tr("The label on %1 is wrong. It has no move, so it is P and its value is 0.");
    case WrongReachesLoss:
        return Words::tr("The label on %1 is wrong. The edge %1 → %2 leads to a P, so the player to move wins.");
    case WrongAllWins:
        return Words::tr("The label on %1 is wrong. Every edge from it leads to an N, so the player to move loses.");
    case WrongIsDraw:
        return Words::tr("The label on %1 is wrong. No edge from it leads to a P, and the edge %1 → %2 keeps the game "
                         "going for ever.");
    case WrongSameValue:
        return Words::tr("The label on %1 is wrong. The edge %1 → %2 leads to the value %3, so %3 is not missing.");
    case WrongMissingValue:
        return Words::tr("The label on %1 is wrong. For its value to be %2, some edge from it would have to lead to "
                         "the value %3, and none does.");
    case WrongHasNoValue:
        return Words::tr("The label on %1 is wrong. By the edge %1 → %2 it can reach a cycle, so it has no value. "
                         "Label it as a win, a loss or a draw.");
    case Moves: return Words::tr("On a graph with arrows, a move slides one token along one arrow.");
    case LabelBackward:
        return Words::tr("Work back from the dead ends, which are P. A vertex with a move to a P is N, and one whose "
                         "moves all lead to an N is P.");
    case MexBackward:
        return Words::tr("Work back from the dead ends, which have the value 0. Each other vertex gets the least "
                         "number that none of its successors has.");
    case FirstLabels: return Words::tr("The vertices nearest the end are now labelled. Go on from them.");
    case MoreLabels: return Words::tr("More vertices are now labelled. Look for one whose successors all have labels.");
    case GraphsTopic: return Words::tr("P and N on a graph");
    case MexTopic: return Words::tr("Values by mex");
    }
    return {};
}

Offers dagOffers()
{
    return {.forms = {{Words::tr("Tokens on a graph"),
                       "digraph{%1} %2",
                       {{Words::tr("Edges"), "a->b; b->c; a->c"}, {Words::tr("Tokens on"), "a"}}}},
            .notation = {{Words::tr("A directed graph, and the vertices that carry tokens"),
                          u"digraph{a->b->c; a->c} a a b"_s}},
            .families = {u"digraph"_s},
            .cards = {{0,
                       {Words::tr("Graph game"),
                        u"digraph{a->{b c d}; b->{e h}; c->{e f h}; d->{f g}; e->{h i}; f->h; g->i; h->i} a"_s},
                       Words::tr("Slide tokens, and see mex label every vertex"),
                       {{Words::tr("Draw your own graph"), u"digraph{} ()"_s},
                        {Words::tr("Two tokens"), u"digraph{a->{b c d}; b->{c e}; c->{e f}; d->f; e->f} a b"_s},
                        {Words::tr("A cycle, and draws"), u"digraph{a->b->c->a; c->d->e; f->{a e}} a"_s},
                        {Words::tr("A sum of three games"),
                         u"nim 2 + stairs 1 2 1 + digraph{a->{b c d}; b->{c d}; c->d} a"_s}}}},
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
