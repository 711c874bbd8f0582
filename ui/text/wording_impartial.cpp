#include "ui/text/wording.h"

namespace nimbridge {

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing phrases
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
    case SearchLossReason: return Words::tr("Play can go round a cycle, but the opponent can force it to end.");
    case SearchDrawReason:
        return Words::tr("No move leads to a lost position, but some move leads to another draw. Neither player can "
                         "force the end without losing.");
    case MovesLeft: return Words::tr("Moves left with best play: %1");
    case EndlessPlay: return Words::tr("With best play the game never ends");
    case NoSuchPart: return Words::tr("The position has no part %1.");
    case HowManyParts: return Words::tr("A move changes at least one part and at most %1.");
    case JointMove: return Words::tr("parts %1: %2");
    case SearchedPositions:
        return Words::tr("So the whole game is searched instead. Positions that play can reach: %1.");
    case SearchStep:
        return Words::tr("Working back from the end, a position is won if some move leads to a lost one, and lost if "
                         "it has moves and all lead to won ones.");
    case CycleHasNoValue: return Words::tr("Play can reach a cycle, so some part has no Sprague-Grundy value.");
    case NoValuesToUse: return Words::tr("The value of some part is not known, so no rule about values applies.");
    case UptoIntroduction:
        return Words::tr("A move here changes from 1 to %1 parts at once, so the xor does not decide the game.");
    case MisereIntroduction: return Words::tr("This is misère play: whoever cannot move wins.");
    case MisereEnd: return Words::tr("Under misère play, whoever cannot move wins.");
    case ValueCanRise:
        return Words::tr("The column rule holds only if every move lowers a value. In part %1 the move %2 → %3 raises "
                         "the value from %4 to %5.");
    case ValueMayRise:
        return Words::tr(
            "The column rule holds only if every move lowers a value, and part %1 is too large to check for that.");
    case PartCanSplit:
        return Words::tr("A move can split part %1, so the values of normal play do not decide this game.");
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
    case WinningMove: return Words::tr("The winning move is “%1”. Every reply to it has a winning answer.");
    case WinningLastMove: return Words::tr("The winning move is “%1”. The opponent then has no move.");
    case DrawingMove: return Words::tr("No move wins, but “%1” leaves the opponent no win either.");
    case ReplyIsMet: return Words::tr("If the opponent replies “%1”, answer “%2”. The opponent is lost again.");
    case MoveIsRefuted: return Words::tr("The move “%1” is refuted by “%2”.");
    case LastMoveLoses: return Words::tr("Whoever then plays “%1” has made the last move, and loses.");
    case ThatLeaves: return Words::tr("That leaves %1.");
    case OthersLikewise: return Words::tr("Each of the other moves has a winning answer too.");
    case SomeMoveHolds: return Words::tr("Some move leaves the opponent lost, whatever the reply.");
    case EveryMoveFails: return Words::tr("Every move leaves the opponent a win.");
    case RestAreDraws: return Words::tr("Any that remain are draws.");
    case NormalValuesFollow:
        return Words::tr("The rule for misère play uses the values of normal play, so find those first.");
    case OnlyOnePart: return Words::tr("There is only one part, so moving in several at once changes nothing.");
    case ZeroCannotRise:
        return Words::tr("The rule for misère Nim needs every position of value 0 that has a move to have one to value "
                         "1. In part %1, the position %2 has none.");
    case ZeroMayNotRise:
        return Words::tr("The rule for misère Nim holds only for some games, and part %1 is too large to check.");
    case ZeroCanRise:
        return Words::tr(
            "Here no move splits a part, and wherever the value is 0 and a move is left, some move makes it 1. Such a "
            "game is played like Nim, except that the winner ends on the value 1 instead of 0.");
    case MisereRule:
        return Words::tr("If no value exceeds 1, the player to move loses exactly when their xor is 1. Otherwise that "
                         "player loses exactly when it is 0.");
    case LoneMisereRule: return Words::tr("So under misère play the player to move loses exactly when the value is 1.");
    case NormalValueIs: return Words::tr("The value under normal play is %1");
    case SmallValuesXor: return Words::tr("No value exceeds 1, and their xor is %1");
    case LargeValuesXor: return Words::tr("Some value exceeds 1, and the xor is %1");
    case MisereTarget:
        return Words::tr("Take part %1 from the value %2 to %3. Then the rule says that the opponent loses.");
    case LostNormally: return Words::tr("Under normal play the player to move would lose here.");
    case WonNormally: return Words::tr("Under normal play the player to move would win here.");
    case IsException: return Words::tr("This position is one of the exceptions, so misère play has the other winner.");
    case IsNoException: return Words::tr("This position is not an exception, so misère play has the same winner.");
    case LoopyTheorem:
        return Words::tr(
            "Smith’s theorem extends values to play that can cycle. A position gets the least value m that its options "
            "lack, if each option with no value has a move to the value m. Any other position is infinite.");
    case LoopyFinite: return Words::tr("Part %1 can cycle, and its extended value is %2.");
    case LoopyInfinite: return Words::tr("Part %1 is infinite. The finite values among its options are {%2}.");
    case LoopyAllFinite:
        return Words::tr("No part is infinite, so the player to move loses if the xor is 0, and wins otherwise.");
    case LoopyOneInfinite:
        return Words::tr("One part is infinite. The player to move wins if it has an option whose value is the xor of "
                         "the other parts. Otherwise the game is a draw.");
    case LoopyTwoInfinite:
        return Words::tr("Two parts or more are infinite. No move makes both finite, so the game is a draw.");
    case FiniteXor: return Words::tr("The xor of the finite values is %1");
    case NormalXor: return Words::tr("The xor of these values is %1.");
    case FiniteXorStep: return Words::tr("The xor of all the finite values is %1.");
    case NoSuchExplanation:
        return Words::tr("This position has no explanation “%1”. In the order of their numbers, it has: %2.");
    case WorkBackward: return Words::tr("No theorem is used here.");
    case SplitsAndCycles:
        return Words::tr("This rule both splits a part and lets play go round in a circle, so it cannot be solved. The "
                         "circle is %1.");
    case KeepsGrowing: return Words::tr("Play seems to grow without end: %1. %2");
    }
    return {};
}

} // namespace nimbridge
