#include "ui/text/wording.h"

namespace nimbridge {

QString wording(TheoryPhrase phrase)
{
    using enum TheoryPhrase;
    switch (phrase) {
    case FirstPlayer: return Words::tr("Player 1");
    case SecondPlayer: return Words::tr("Player 2");
    case WhoWins: return Words::tr("Who wins?");
    case StepOnOrGuess: return Words::tr("Step on, or guess first");
    case FindOut: return Words::tr("Label the graph to find out");
    case MoverWins: return Words::tr("The player to move wins");
    case MoverLoses: return Words::tr("The player to move loses");
    case Draw: return Words::tr("A draw");
    case NoToken: return Words::tr("The graph has no token yet");
    case NoTokenReason:
        return Words::tr(
            "A game needs a token to move. The label of each vertex tells what would happen to a lone token there.");
    case NoMoveLeft: return Words::tr("No move is left");
    case NoMoveLeftReason: return Words::tr("Whoever cannot move loses.");
    case WhyTitle: return Words::tr("Explain");
    case ValueIsZero: return Words::tr("The value is 0");
    case ValueIsNotZero: return Words::tr("The value is %1, which is not 0");
    case XorIsZero: return Words::tr("%1 = 0");
    case XorIsNotZero: return Words::tr("%1 = %2, which is not 0");
    case LoneWinReason:
        return Words::tr("A position whose value is not 0 has a move to one whose value is 0. From there the opponent "
                         "has no such move, and so never makes the last one.");
    case LoneLossReason:
        return Words::tr("No move keeps the value at 0, and after any move the opponent can bring it back to 0. The "
                         "game ends at 0, on this player’s turn.");
    case SumWinReason:
        return Words::tr(
            "The column worth %1 has an odd number of ones. A move can make every column even, and then the "
            "opponent faces an xor of 0.");
    case SumLossReason:
        return Words::tr(
            "Every column has an even number of ones. Any move spoils that, and the opponent can always restore it.");
    case SumIntroduction:
        return Words::tr("This game is a sum: each move is made in just one part. Find the value of each part, and the "
                         "Sprague-Grundy theorem does the rest.");
    case XorStep:
        return Words::tr("Write the values in binary and add each column without carrying. That is their xor, %1, and "
                         "it is the value of the whole position.");
    case TopBitStep:
        return Words::tr("The highest odd column is the one worth %1. Some row must have a one there, and the row of "
                         "value %2 does.");
    case TargetStep:
        return Words::tr(
            "Its target is %1 ⊕ %2 = %3. That is less than %1, so a move reaches it, and then the xor is 0.");
    case MayRaise:
        return Words::tr("Any move that changes a row by the same xor wins too, even one that raises its value.");
    case AllColumnsEven:
        return Words::tr(
            "Every column is even. A move changes the value of exactly one row, so it makes some column odd.");
    case OtherRows: return Words::tr("the rest");
    case ValueChange: return Words::tr("value %1 → %2");
    case MexOf: return Words::tr("mex {%1} = %2");
    case MexResult: return Words::tr("The least number missing is %1.");
    case SearchWinReason:
        return Words::tr("Play can go round a cycle, so it is not enough to keep the win: each move must also bring "
                         "the end nearer. The quickest winning move is listed first.");
    case SearchLossReason:
        return Words::tr(
            "Play can go round a cycle, but after any move the opponent can force the end and make the last move.");
    case SearchDrawReason:
        return Words::tr("No move leads to a lost position, but some move leads to another draw. Neither player can "
                         "force the end without losing.");
    case MovesLeft: return Words::tr("Moves left with best play: %1");
    case EndlessPlay: return Words::tr("With best play the game never ends");
    case NoSuchPart: return Words::tr("The position has no part %1.");
    case HowManyParts: return Words::tr("A move changes at least one part and at most %1.");
    case JointMove: return Words::tr("parts %1: %2");
    case SearchedPositions: return Words::tr("All the positions of the whole game are searched instead: %1.");
    case SearchStep:
        return Words::tr("Working back from the end of the game, a position is won if some move leads to a lost one, "
                         "and lost if every move leads to a won one. Any that remain are draws.");
    case CycleHasNoValue: return Words::tr("A token can reach a cycle, so it has no value and the xor does not apply.");
    case NoValuesToUse: return Words::tr("The value of some part is not known, so no rule about values applies.");
    case UptoIntroduction:
        return Words::tr("A move here changes from 1 to %1 parts at once, so the xor does not decide the game.");
    case MisereIntroduction:
        return Words::tr("This is misère play: whoever cannot move wins. The values below are those of normal play.");
    case MisereEnd: return Words::tr("Under misère play, whoever cannot move wins.");
    case ValueCanRise:
        return Words::tr("The column rule holds only if every move lowers a value. In part %1 the move %2 → %3 raises "
                         "the value from %4 to %5.");
    case ValueMayRise:
        return Words::tr(
            "The column rule holds only if every move lowers a value, and part %1 is too large to check for that.");
    case PartCanSplit: return Words::tr("A move can split part %1, and the rule for Nim does not cover that.");
    case ColumnRule:
        return Words::tr("Every move in every part lowers its value, so the game plays like Nim heaps of those sizes. "
                         "Count the ones in each binary column modulo %1.");
    case ColumnsZero: return Words::tr("Every column sums to 0 modulo %1");
    case ColumnsNotZero: return Words::tr("Some column does not sum to 0 modulo %1");
    case ColumnWinReason:
        return Words::tr("One move can bring every column to 0 modulo %1, working down from the top. The column sums "
                         "decide the game, but they are not its value.");
    case ColumnLossReason:
        return Words::tr("In the highest column that a move changes, it can only clear ones, and at most %1 of them. "
                         "So that column no longer sums to 0.");
    case ClearOnes:
        return Words::tr("The column worth %1 sums to %2. Clear that many ones, in rows already chosen and then in new "
                         "ones. A chosen row has been lowered, so its later digits are free.");
    case SetZeros:
        return Words::tr("The column worth %1 sums to %2, and clearing that many ones would take too many rows. So set "
                         "%3 of the zeros in the chosen rows to one.");
    case MoveBuilt:
        return Words::tr("Now every column sums to 0, and the move is to lower the chosen rows to these values.");
    case MisereAsNormal:
        return Words::tr("While more than %1 of the values exceed 1, misère play goes like normal play.");
    case MisereEndgame:
        return Words::tr(
            "Once no value exceeds 1, the player to move loses exactly when the number of ones is 1 modulo %1.");
    case MisereAim: return Words::tr("One move can leave no value over 1, so it must aim for that count.");
    case OnesLeft: return Words::tr("No value exceeds 1, and the ones number %1");
    case FewLarge: return Words::tr("Values over 1: %1");
    case TheoremWins: return Words::tr("By the theorem, this position is N");
    case TheoremLoses: return Words::tr("By the theorem, this position is P");
    case PartLabel: return Words::tr("part %1");
    }
    return {};
}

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
        return Words::tr("A move takes from %1 to %2. The values rise by one after every %1 heap sizes and start again "
                         "after %3: sg(n) = ⌊(n mod %3) / %1⌋.");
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
    }
    return {};
}

QString wording(StairPhrase phrase)
{
    using enum StairPhrase;
    switch (phrase) {
    case StepLabel: return Words::tr("step %1");
    case MoveDown: return Words::tr("move %1 from step %2");
    case NotOneStepDown: return Words::tr("A move brings stones from one step to the step just below it.");
    case Rules:
        return Words::tr("A move brings any number of stones from one step to the step below. Stones that come off "
                         "step 1 leave the game.");
    case EvenStepsIdle:
        return Words::tr("The even steps do not count. If the loser moves stones off an even step, the winner passes "
                         "the same stones on at once, and the odd steps are as they were.");
    case OddStepsPlayNim:
        return Words::tr("Moving stones off an odd step is like taking them from a heap. So the odd steps play Nim, "
                         "and the value is their xor.");
    case Preamble:
        return Words::tr("Only the odd steps count: stones that come off an even step can be passed on at once.");
    case MirrorMove: return Words::tr("Suppose the opponent moves %1 off step %2. That changes the odd step below it.");
    case MirrorReply:
        return Words::tr("Mirror the move: pass the same %1 on from step %2. Every odd step is as it was, and it is "
                         "the opponent’s turn again.");
    case CoinRules:
        return Words::tr(
            "A move slides one coin to the left, without reaching or passing another. Its gap shrinks and the gap of "
            "the coin to its right grows, so the gaps, counted from the rightmost coin, are the steps of a staircase.");
    case Slide: return Words::tr("coin %1 → %2");
    case NotASlide:
        return Words::tr("A coin slides to the left, and may not reach or pass another coin or leave the strip.");
    }
    return {};
}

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
    }
    return {};
}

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
            "Values other than 0 follow no known formula. A table of all nearer squares gives this one the value %1.");
    }
    return {};
}

} // namespace nimbridge
