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
    case MoveTo: return Words::tr("to %1");
    case PartChange: return Words::tr("part %1: %2 → %3");
    case NotAMove: return Words::tr("That is not a move of this game.");
    case NoTheorem: return Words::tr("No theorem decides this game.");
    case PartWithoutOptions: return Words::tr("Part %1 has no move, so its value is 0.");
    case PartOptions: return Words::tr("The options of part %1 have the values %2.");
    case PartValue:
        return Words::tr("Part %1 has too many options to list. The least number missing among their values is %2.");
    }
    return {};
}

} // namespace nimbridge
