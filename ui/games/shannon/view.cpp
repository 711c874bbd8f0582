#include "ui/games/shannon/view.h"

#include "core/games/shannon/game.h"
#include "core/games/shannon/shannon_analysis.h"
#include "ui/games/shannon/shannon_parts.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing phrases
QString wording(ShannonPhrase phrase)
{
    using enum ShannonPhrase;
    switch (phrase) {
    case Short: return Words::tr("Short");
    case Cut: return Words::tr("Cut");
    case Claim: return Words::tr("Short claims edge %1");
    case Delete: return Words::tr("Cut deletes edge %1");
    case NoSuchEdge: return Words::tr("There is no edge %1. The edges are numbered from 1 to %2.");
    case AlreadyClaimed: return Words::tr("Short has already claimed edge %1.");
    case AlreadyDeleted: return Words::tr("Cut has already deleted edge %1.");
    case GameIsOver: return Words::tr("The game is over.");
    case WrongSide: return Words::tr("On its own turn Short claims one edge, and Cut deletes one.");
    case ShortWins: return Words::tr("Short wins");
    case CutWins: return Words::tr("Cut wins");
    case ShortHasWon: return Words::tr("Short has won");
    case CutHasWon: return Words::tr("Cut has won");
    case Joined: return Words::tr("The terminals are joined");
    case Separated: return Words::tr("The terminals are separated");
    case JoinedReason:
        return Words::tr("The claimed edges hold a path from one terminal to the other, and Cut cannot delete them.");
    case SeparatedReason: return Words::tr("Every path from one terminal to the other has lost an edge.");
    case WhoeverMoves: return Words::tr("Whichever side moves next");
    case ShortMovesFirst: return Words::tr("Whoever moves wins, and it is Short’s turn");
    case CutMovesFirst: return Words::tr("Whoever moves wins, and it is Cut’s turn");
    case TreesTitle: return Words::tr("Two trees");
    case Rules:
        return Words::tr(
            "Short claims edges to join %1 to %2. Cut deletes edges to keep them apart. One of the two must succeed.");
    case Contraction:
        return Words::tr("A claimed edge can never be cut, so contract it: its ends become one vertex. Drop deleted "
                         "edges, loops and all that the terminals cannot reach. Vertices left: %1. Edges left: %2.");
    case Packing:
        return Words::tr("Pack as many edges as possible into two forests that share none. Edges that fit: %1 of %2.");
    case NoVirtualEdgeFits:
        return Words::tr("Try to add a virtual edge between the terminals. It fits in neither forest, however edges "
                         "are exchanged. So two trees already join the terminals, and Short wins even moving second.");
    case OneVirtualEdgeFits:
        return Words::tr("Try to add virtual edges between the terminals. One fits and a second does not. The graph is "
                         "one edge short of two trees, so whoever moves first wins.");
    case TwoVirtualEdgesFit:
        return Words::tr("Try to add virtual edges between the terminals. Two fit, one in each forest. The graph is "
                         "two edges short of two trees, so Cut wins even moving second.");
    case ShortSetA: return Words::tr("Short keeps two trees on the same vertices. Tree A has the edges %1.");
    case ShortSetB:
        return Words::tr(
            "Tree B has the edges %1. It shares none with A, so one deletion can harm only one of the two.");
    case CutSetA: return Words::tr("Cut keeps two sets of edges and concedes all others. Set A has the edges %1.");
    case CutSetB:
        return Words::tr("Set B has the edges %1. While neither set holds a cycle or a path between the terminals, no "
                         "single claim can join them.");
    case ShortHolds:
        return Words::tr("Trees A and B share no edge, and each joins the same vertices, with both terminals among "
                         "them. Whenever Cut splits one tree, Short mends it with an edge of the other.");
    case ShortMendsA:
        return Words::tr("Tree A is in two halves, and tree B joins them. Claim an edge of B that does (%1). Once it "
                         "is contracted, both are whole trees.");
    case ShortMendsB:
        return Words::tr("Tree B is in two halves, and tree A joins them. Claim an edge of A that does (%1). Once it "
                         "is contracted, both are whole trees.");
    case CutHolds:
        return Words::tr("Even if Short had every other edge, neither set A nor set B would hold a cycle or a path "
                         "between the terminals. Whenever a claim makes one, Cut deletes an edge of it.");
    case CutBreaksA:
        return Words::tr("If Short had every edge outside the two sets, set A would hold one cycle or one path between "
                         "the terminals. Delete an edge of it (%1), and neither set holds any.");
    case CutBreaksB:
        return Words::tr("If Short had every edge outside the two sets, set B would hold one cycle or one path between "
                         "the terminals. Delete an edge of it (%1), and neither set holds any.");
    case ShortErred: return Words::tr("Claiming edge %1 threw away Short’s win.");
    case CutErred: return Words::tr("Deleting edge %1 threw away Cut’s win.");
    case TreeInHalves: return Words::tr("Tree %1 lacks one edge, so it is in two halves. Each half is shaded.");
    case SetHoldsCycle:
        return Words::tr(
            "Count the conceded edges as Short’s. Set %1 then holds one cycle, or one path between the terminals.");
    case ShortCandidates:
        return Words::tr("Tree %1 is whole, so it leads from one half to the other. Its edges that do: %2.");
    case CutCandidates:
        return Words::tr("It is the only one, so deleting any of its edges in set %1 breaks it. Those edges are: %2.");
    case EndsAtOnce: return Words::tr("Edge %1 ends the game at once, so that is the one to play.");
    case ShortChooses: return Words::tr("Any of them would do. Short claims edge %1, which carries the most current.");
    case CutChooses: return Words::tr("Any of them would do. Cut deletes edge %1, which carries the most current.");
    case TreesWholeAgain:
        return Words::tr("Contract it. The halves meet in the merged vertex, and the other tree only gets shorter. "
                         "Short has two whole trees again.");
    case SetsWholeAgain:
        return Words::tr("Without it, neither set holds a cycle or a path between the terminals. One claim can make at "
                         "most one, and Cut will break that too.");
    case PackingTitle: return Words::tr("Packing");
    case GreedyA:
        return Words::tr("Go through the edges outward from the first terminal. Put each in forest A unless it closes "
                         "a cycle there. Edges in A: %1.");
    case GreedyB: return Words::tr("Fill forest B in the same way from the rest. Edges in B: %1. Edges to spare: %2.");
    case ChainBegins: return Words::tr("A chain of exchanges begins at the spare edge %1.");
    case PushesOut:
        return Words::tr("Edge %1 enters forest %2 and closes a cycle there, so edge %3 of that cycle leaves.");
    case ChainEnds:
        return Words::tr(
            "Edge %1 joins two trees of forest %2, so nothing has to leave. The forests have gained an edge.");
    case NoChainLeft:
        return Words::tr(
            "No chain of exchanges brings in another edge, so no two forests hold more. Edges that fit: %1 of %2.");
    case WinningTitle: return Words::tr("Winning");
    case ShortWinsByNone: return Words::tr("Even moving now, Short has no winning edge.");
    case CutWinsByNone: return Words::tr("Even moving now, Cut has no winning edge.");
    case ShortWinsByAll: return Words::tr("Moving now, Short wins by any edge.");
    case CutWinsByAll: return Words::tr("Moving now, Cut wins by any edge.");
    case ShortWinsBy: return Words::tr("Moving now, Short wins by these edges only: %1.");
    case CutWinsBy: return Words::tr("Moving now, Cut wins by these edges only: %1.");
    case WhyShortsEdgesWin: return Words::tr("Contracting such an edge makes up for the one that the two trees lack.");
    case WhyCutsEdgesWin: return Words::tr("Deleting such an edge leaves the graph two edges short of two trees.");
    case CurrentsTitle: return Words::tr("Currents");
    case Resistors:
        return Words::tr("Shannon’s machine makes each free edge a resistor and each claimed edge a wire, and puts a "
                         "battery across the terminals. The thicker an edge is drawn, the more current it carries.");
    case MachineTakes: return Words::tr("The machine takes the edge with the most current: edge %1.");
    case MachineIsRight: return Words::tr("Here that is a winning move.");
    case MachineIsWrong: return Words::tr("Here that throws away a win.");
    case MachineIsLost: return Words::tr("Here no move wins against perfect play.");
    case BoardTitle: return Words::tr("As a graph");
    case BlueMoves:
        return Words::tr("Short builds bridges between neighbouring round dots, to join the bottom to the top. These "
                         "are all the bridges that Short could build.");
    case RedMoves:
        return Words::tr(
            "Cut builds bridges between square dots, to join the left to the right. No two bridges may cross.");
    case SidesCollapse:
        return Words::tr("Any dot of the bottom side is as good as another, so collapse that side into one vertex s. "
                         "Collapse the top into t.");
    case RedCrossesBlue:
        return Words::tr("Each of Cut’s bridges crosses exactly one of Short’s, as at edge %1. Building it deletes "
                         "that edge, and Cut joins left to right exactly when s is cut off from t.");
    case RedLeaves: return Words::tr("So Cut’s graph can go. What is left is a Shannon game. Vertices: %1. Edges: %2.");
    case PairingTitle: return Words::tr("Pairs");
    case PairingOpens: return Words::tr("To follow the pairing, Short opens in the bottom left corner, with edge %1.");
    case PairsAre:
        return Words::tr("The arrows pair off all the other edges. With the corner, either edge of each pair is enough "
                         "to join the bottom to the top. Pairs: %1.");
    case PairingOwes: return Words::tr("Cut has deleted one edge of a pair. Short answers with its mate, edge %1.");
    case PairingHolds:
        return Words::tr("Short has the corner, and has lost no pair. Whenever Cut deletes an edge at one end of an "
                         "arrow, Short claims the other.");
    case PairingBroken:
        return Words::tr("Short can no longer be sure of the corner and an edge of every pair, so this pairing "
                         "promises nothing here.");
    case ShortOneAway:
        return Words::tr(
            "Short is one claim away from having two trees, A and B, that share no edge and hold both terminals.");
    case CutOneAway:
        return Words::tr("Cut is one deletion away from having two sets, A and B, neither of which holds a cycle or a "
                         "path between the terminals.");
    case NeedsTerminals: return Words::tr("Expected the names of two terminals after the braces.");
    case SameTerminals: return Words::tr("The two terminals must be different vertices.");
    case BridgitOrder: return Words::tr("The order of Bridg-it must be at least 1.");
    case EdgePlayedTwice: return Words::tr("Edge %1 is listed twice.");
    case ExpectedSide: return Words::tr("Expected “short” or “cut”.");
    case NotInSum: return Words::tr("A Shannon game cannot be part of a sum.");
    case NoConvention: return Words::tr("A Shannon game has no “misere” or “upto” form.");
    case ShannonMoves:
        return Words::tr("In a Shannon game, Short claims a free edge and Cut deletes one, in turn. Short wins by "
                         "joining the two terminals with claimed edges, and Cut by making that impossible.");
    case BridgitMoves:
        return Words::tr(
            "In Bridg-it, Short joins two neighbouring round dots and Cut two square ones, in turn. No two bridges may "
            "cross. Short wins by joining bottom to top, and Cut by joining left to right.");
    case CountTrees:
        return Words::tr("Look for two trees that share no edge and join the same vertices, both terminals among them. "
                         "Short wins if they exist, the first player if one more edge between the terminals would make "
                         "them, and Cut otherwise.");
    case CompleteTrees:
        return Words::tr("Short wants two trees that share no edge and join the same vertices, both terminals among "
                         "them. Which edge, once contracted, leaves such a pair?");
    case SpoilTrees:
        return Words::tr("Cut wants a graph in which Short has no pair of trees, even with one more edge between the "
                         "terminals. Look for where the graph is thinnest.");
    case ForestsShown:
        return Words::tr("The board now shows two forests that hold as many edges as any two can. How many more edges "
                         "between the terminals could they take, if edges may pass from one to the other?");
    case TreesShown:
        return Words::tr("The board now shows Short’s two trees. If one is in two halves, find an edge of the other "
                         "that joins them.");
    case SetsShown:
        return Words::tr("The board now shows Cut’s two sets. Count every other edge as Short’s, and break any cycle "
                         "or path between the terminals that one set then holds.");
    case OneOfTheseEdges: return Words::tr("Exactly one of these edges wins: %1.");
    case AskWinnerShort: return Words::tr("Short is to move. Who wins with best play?");
    case AskWinnerCut: return Words::tr("Cut is to move. Who wins with best play?");
    case AskCountShort: return Words::tr("Short is to move. How many edges win for Short?");
    case AskCountCut: return Words::tr("Cut is to move. How many edges win for Cut?");
    case AskMoveShort: return Words::tr("You are Short. Claim an edge that wins.");
    case AskMoveCut: return Words::tr("You are Cut. Delete an edge that wins.");
    case AskBeatShort: return Words::tr("Beat the computer as Short. You move first, and it makes no mistakes.");
    case AskBeatCut: return Words::tr("Beat the computer as Cut. You move first, and it makes no mistakes.");
    case WinnerIsShort: return Words::tr("Short wins.");
    case WinnerIsCut: return Words::tr("Cut wins.");
    case ClassIsShort: return Words::tr("Short wins, whoever moves first.");
    case ClassIsCut: return Words::tr("Cut wins, whoever moves first.");
    case ClassIsFirst: return Words::tr("Whoever moves first wins.");
    case ChooseShort: return Words::tr("Short wins, whoever starts");
    case ChooseCut: return Words::tr("Cut wins, whoever starts");
    case ChooseFirst: return Words::tr("Whoever starts wins");
    case LetShortStart: return Words::tr("Let Short start");
    case LetCutStart: return Words::tr("Let Cut start");
    case MachineName: return Words::tr("Machine");
    case PairingName: return Words::tr("Pairing");
    case BridgitTopic: return Words::tr("Bridg-it");
    case ClassesTopic: return Words::tr("Classes of Shannon games");
    case ShortTopic: return Words::tr("Winning as Short");
    case CutTopic: return Words::tr("Winning as Cut");
    case TreesTopic: return Words::tr("Bridg-it by trees");
    case LemmaTitle: return Words::tr("The lemma");
    case DualTitle: return Words::tr("Cut’s graph");
    case LemmaInWords:
        return Words::tr("The lemma: if two trees have the same vertices and one loses an edge, an edge of the other "
                         "joins its halves.");
    case LemmaNeedsTrees:
        return Words::tr(
            "The lemma needs two trees that share no edge and hold both terminals. Short cannot get them here.");
    case LemmaTrees: return Words::tr("Trees A and B have the same vertices, and share no edge.");
    case LemmaAfterClaim:
        return Words::tr("After one claim, Short has trees A and B. They have the same vertices, and share no edge.");
    case LemmaDeletes: return Words::tr("Suppose that Cut deletes edge %1, of tree A.");
    case LemmaCrosses:
        return Words::tr("Tree B is whole, so one of its edges must cross from one half to the other. Edge %1 does, "
                         "and Short claims it.");
    case RedOptions:
        return Words::tr("Cut builds bridges between neighbouring square dots, to join the left to the right. These "
                         "are all the bridges that Cut could build.");
    case RedSidesCollapse: return Words::tr("Collapse the left side into one vertex s′, and the right side into t′.");
    case DualCrosses:
        return Words::tr("Each face of Short’s graph holds one vertex of Cut’s, and each edge crosses one of Cut’s, as "
                         "edge %1 does. Cut’s graph is the dual of Short’s.");
    case BlueLeaves:
        return Words::tr("So Cut plays a Shannon game too, and wants to join s′ to t′. It is Short’s graph, turned "
                         "through a right angle.");
    case TreesWanted:
        return Words::tr("Click edges to make two trees on the same vertices, with both terminals among them.");
    case TreeHasCycle: return Words::tr("Edge %1 closes a cycle in tree %2.");
    case TreeMissesTerminals: return Words::tr("Tree %1 does not join the terminals.");
    case TreeMissesVertex:
        return Words::tr("Tree %1 does not join the ends of edge %2 of tree %3. Both must join the same vertices.");
    case TreesWin: return Words::tr("These trees win for Short, and the computer plays by them.");
    case TreesWinOnceMended:
        return Words::tr("Tree %1 lacks one edge, and Short, moving now, mends it with any of: %2. The computer plays "
                         "by these trees.");
    case TreesProve: return Words::tr("Your two trees prove that Short wins.");
    case SetsProve: return Words::tr("Your two sets prove that Cut wins.");
    case SetsNotSafe:
        return Words::tr("Give Short every edge that you left uncoloured. The terminals must still be apart, and once "
                         "they are glued together neither set may hold a cycle.");
    case LookAhead: return Words::tr("Look ahead: what does each side threaten, and can one move make two threats?");
    }
    return {};
}

QString stateOfEdge(const Position& position, EdgeId edge)
{
    const EdgeState state = dynamic_cast<const ShannonPosition&>(position).states()[edge];
    return state == EdgeState::Free      ? QString()
           : state == EdgeState::Claimed ? Words::tr("claimed")
                                         : Words::tr("deleted");
}

QString shannonQuestion()
{
    return Words::tr("Who wins if Short starts, and who if Cut starts? Give every winning first move for each.");
}

QStringList shannonAnswer(const Analysis& solved, Marks& marks)
{
    const auto& analysis = dynamic_cast<const ShannonAnalysis&>(solved);
    using enum ShannonPhrase;
    const ShannonSolution& solution = analysis.solution();
    QStringList lines{solution.kind == ShannonClass::Short ? Words::tr("Short wins, whoever starts.")
                      : solution.kind == ShannonClass::Cut ? Words::tr("Cut wins, whoever starts.")
                                                           : Words::tr("Whoever starts wins.")};
    // The drawing shows both sides' winning edges, which a large board does not number.
    marks = {};
    for (const Side side : {Side::Short, Side::Cut}) {
        const std::vector<EdgeId>& edges = solution.of(side).winningEdges;
        for (const EdgeId edge : edges)
            marks.set(Subject::of(edge), side == Side::Short ? Trait::WinsForLeft : Trait::WinsForRight);
        const auto phrases = side == Side::Short ? std::array{ShortWinsByNone, ShortWinsByAll, ShortWinsBy}
                                                 : std::array{CutWinsByNone, CutWinsByAll, CutWinsBy};
        lines += say({phrases[edges.empty()                                            ? 0
                              : edges.size() == analysis.position().freeEdges().size() ? 1
                                                                                       : 2],
                      join(edges, ", ")});
    }
    // The reason speaks of two sets, which the drawing has no room for.
    if (const Certificate& sets = analysis.strategy().sets; !sets.a.empty() || !sets.b.empty())
        lines += toQString("A = {" + join(sets.a, ", ") + "}, B = {" + join(sets.b, ", ") + "}");
    return lines;
}

Board shannonBoard(std::string_view keyword, QString (*title)(), VertexPlaces (*places)(const Position&) = nullptr)
{
    return {.keywords = {keyword},
            .title = title,
            .draw = drawShannon,
            .respond = respondOnShannon,
            .edgeState = stateOfEdge,
            .places = places,
            .contracts = true,
            // A graph is its own first contraction, where a board with places of its own is not.
            .usualPanes = places ? Panes::Board : Panes::Contracted,
            .question = shannonQuestion,
            .answer = shannonAnswer};
}

VertexPlaces placesOnBridgit(const Position& position)
{
    return bridgitPlaces(*dynamic_cast<const ShannonPosition&>(position).network()->bridgitOrder);
}

Offers shannonOffers()
{
    return {.notation = {{Words::tr("A Shannon game, and its two terminals"), u"shannon{s--a--t; s--t; s--t} s t"_s},
                         {Words::tr("Bridg-it of order 5"), u"bridgit 5"_s},
                         {Words::tr("A game under way. Edges are numbered from 1."),
                          u"bridgit 3 claimed(1,4) deleted(2) turn(cut)"_s}},
            .families = {u"shannon"_s},
            .cards = {{4,
                       {Words::tr("Bridg-it"), u"bridgit 4"_s},
                       Words::tr("Claim or cut edges, and watch the graph contract"),
                       {{Words::tr("Which claims win?"),
                         u"shannon{s--{a b c}; a--b--c--a; c--d; b--e; d--e; d--t; e--t} s t"_s},
                        {Words::tr("Can you cut it?"), u"shannon{s--{a b c}; t--{a b c}; a--b--c} s t turn(cut)"_s},
                        {Words::tr("The Wheatstone bridge"), u"shannon{s--a; s--b; a--b; a--t; b--t} s t"_s},
                        {Words::tr("Draw your own network"), u"shannon{s; t} s t"_s}}}},
            .blank = Example{Words::tr("Empty Shannon game"), u"shannon{s; t} s t"_s},
            .menu = shannonMenu()};
}

} // namespace

GameView shannonView()
{
    return {"shannon",
            Vocabulary::of<ShannonPhrase>(wording),
            {shannonBoard("shannon", [] { return Words::tr("Shannon game"); }),
             shannonBoard(
                 "bridgit", [] { return Words::tr("Bridg-it"); }, placesOnBridgit)},
            shannonOffers};
}

} // namespace nimbridge
