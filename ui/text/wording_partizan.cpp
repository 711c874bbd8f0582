#include "ui/text/wording.h"

namespace nimbridge {

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing phrases
QString wording(PartizanPhrase phrase)
{
    using enum PartizanPhrase;
    switch (phrase) {
    case Left: return Words::tr("Left");
    case Right: return Words::tr("Right");
    case LeftWins: return Words::tr("Left wins");
    case RightWins: return Words::tr("Right wins");
    case WinnerIsLeft: return Words::tr("Left wins.");
    case WinnerIsRight: return Words::tr("Right wins.");
    case LetLeftStart: return Words::tr("Let Left start");
    case LetRightStart: return Words::tr("Let Right start");
    case AskWinnerLeft: return Words::tr("Left is to move. Who wins with best play?");
    case AskWinnerRight: return Words::tr("Right is to move. Who wins with best play?");
    case AskCountLeft: return Words::tr("Left is to move. How many moves win for Left?");
    case AskCountRight: return Words::tr("Right is to move. How many moves win for Right?");
    case AskMoveLeft: return Words::tr("You are Left. Make a move that wins.");
    case AskMoveRight: return Words::tr("You are Right. Make a move that wins.");
    case AskBeatLeft: return Words::tr("Beat the computer as Left. You move first, and it makes no mistakes.");
    case AskBeatRight: return Words::tr("Beat the computer as Right. You move first, and it makes no mistakes.");
    case ChooseLeft: return Words::tr("Left, whoever starts");
    case ChooseRight: return Words::tr("Right, whoever starts");
    case ChooseFirst: return Words::tr("Whoever starts");
    case ChooseSecond: return Words::tr("Whoever moves second");
    case ClassIsLeft: return Words::tr("Left wins, whoever moves first.");
    case ClassIsRight: return Words::tr("Right wins, whoever moves first.");
    case ClassIsFirst: return Words::tr("Whoever moves first wins.");
    case ClassIsSecond: return Words::tr("Whoever moves first loses.");
    case TwoSides: return Words::tr("The players, Left and Right, have different moves.");
    case NotLefts: return Words::tr("It is Left’s turn, and that is a move of Right’s.");
    case NotRights: return Words::tr("It is Right’s turn, and that is a move of Left’s.");
    case NoConvention:
        return Words::tr("A game in which Left and Right have different moves takes no misere or upto: its values add "
                         "only under normal play, with one part changed in each move.");
    case TurnNeedsSides:
        return Words::tr("Only a game in which Left and Right have different moves takes turn(left) or turn(right).");
    case PartCycles: return Words::tr("Play in part %1 can go on for ever, so it has no value to add to the others.");
    case PartTooLarge: return Words::tr("Part %1 is too large for its value to be found.");
    case DoesNotFit:
        return Words::tr("A number in this value does not fit. A fraction’s two parts may each be at most 10^18.");
    case TooManyForms: return Words::tr("The values pass the limit of %1 forms.");
    case NotComparable:
        return Words::tr("Only games under normal play that always end, and that can be added, can be compared.");
    case ExpectedValue: return Words::tr("A value is expected here, such as 0, -3/4, *2, ^ or {1, *|-1}.");
    case NotDyadic: return Words::tr("A denominator must be a power of two, and %1 is not.");
    case OneBar:
        return Words::tr(
            "Each pair of braces needs exactly one |, with Left’s options before it and Right’s after it.");
    case Positive: return Words::tr("The value is %1, which is more than 0");
    case Negative: return Words::tr("The value is %1, which is less than 0");
    case Zero: return Words::tr("The value is 0, so the player to move loses");
    case Fuzzy: return Words::tr("The value %1 is confused with 0, so the player to move wins");
    case NoValue: return Words::tr("The value would take too long to find");
    case ByComparing: return Words::tr("The values of the parts were compared without adding them up.");
    case BySearch: return Words::tr("A search of the moves settles who wins, without the value.");
    case SignRule:
        return Words::tr(
            "Above 0 Left wins, below 0 Right wins, at 0 the mover loses, and in any other game the mover wins.");
    case PositiveRule: return Words::tr("A value above 0 means that Left wins whoever starts.");
    case NegativeRule: return Words::tr("A value below 0 means that Right wins whoever starts.");
    case FuzzyRule: return Words::tr("A value that is not above, below or equal to 0 means that whoever starts wins.");
    case ZeroRule: return Words::tr("A value of 0 means that whoever starts loses.");
    case LeftWouldWin: return Words::tr("If it were Left’s turn, these would win: %1.");
    case RightWouldWin: return Words::tr("If it were Right’s turn, these would win: %1.");
    case WholeValue: return Words::tr("Written out, the value is %1.");
    case MoreMayWin: return Words::tr("There was no time to try every move, so others may win too.");
    case Leaves: return Words::tr("total %1");
    case AsNimber:
        return Words::tr("Both sides have the same moves in part %1, so it is a Nim heap, with the value %2.");
    case PartIs: return Words::tr("Part %1 has the value %2.");
    case PartsAdd: return Words::tr("A move is made in one part, so the values add: %1 = %2.");
    case LeftAim: return Words::tr("Left wins by leaving a total of 0 or more.");
    case RightAim: return Words::tr("Right wins by leaving a total of 0 or less.");
    case TryWins: return Words::tr("In part %1 the best move turns %2 into %3. That leaves %4 in all, and wins.");
    case TryFails: return Words::tr("In part %1 even the best move, from %2 to %3, leaves %4 in all, and loses.");
    case LoneTryWins: return Words::tr("The best move leaves %1, and wins.");
    case LoneTryFails: return Words::tr("Even the best move leaves %1, and loses.");
    case NoTry: return Words::tr("In part %1 the mover has no move.");
    case FormIs: return Words::tr("Write what Left’s moves leave before the bar, and what Right’s leave after it: %1.");
    case OptionsFirst: return Words::tr("First give each option its own simplest form: %1.");
    case LeftDominated:
        return Words::tr("Left would never move to %1, since %2 is at least as large. A dominated option goes.");
    case RightDominated:
        return Words::tr("Right would never move to %1, since %2 is at least as small. A dominated option goes.");
    case LeftReversible:
        return Words::tr("If Left moves to %1, Right can answer with %2, which is no better for Left than the game "
                         "was. So the option is reversible, and Left’s options from %2 take its place.");
    case RightReversible:
        return Words::tr("If Right moves to %1, Left can answer with %2, which is no better for Right than the game "
                         "was. So the option is reversible, and Right’s options from %2 take its place.");
    case SimplestNumber:
        return Words::tr("In %1 some numbers fit: no Left option is as large, and no Right option as small. The game "
                         "is the simplest of them, %2.");
    case Canonical: return Words::tr("Nothing is dominated or reversible in %1, so that is the value.");
    case CanonicalNamed: return Words::tr("Nothing is dominated or reversible in %1. This value is written %2.");
    case AndSoOn: return Words::tr("Simplifying on in the same way gives %1.");
    case HintValues:
        return Words::tr("Find the value of each part from its options, Left’s and Right’s, and add the values.");
    case HintSafeMoves:
        return Words::tr("Look for a move that saves moves for you to use later, and spoils those of your opponent.");
    case HintShortlist: return Words::tr("One of these moves wins: %1.");
    case HintParts: return Words::tr("The parts have the values %1.");
    case Greater: return Words::tr("G > H, since Left wins G − H whoever starts.");
    case Less: return Words::tr("G < H, since Right wins G − H whoever starts.");
    case Equal: return Words::tr("G = H, since whoever starts G − H loses.");
    case Confused: return Words::tr("G || H: they are confused, since whoever starts G − H wins.");
    case DifferenceIs: return Words::tr("G − H is G beside H with the sides swapped: %1");
    case OneAndMore: return Words::tr("%1; %2");
    case AndOthers: return Words::tr("%1; and others");
    case NothingLeft: return Words::tr("Neither side has a move here, so the value is 0.");
    case PiecesAdd: return Words::tr("A move changes only one piece, so their values add: %1 = %2.");
    case LeftsTurn: return Words::tr("It is Left’s turn.");
    case RightsTurn: return Words::tr("It is Right’s turn.");
    case HintSimplify:
        return Words::tr("Keep only each side’s best options. If some number lies between them, the value is the "
                         "simplest such number.");
    }
    return {};
}

} // namespace nimbridge
