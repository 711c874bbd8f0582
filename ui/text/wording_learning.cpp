#include "ui/text/wording.h"

namespace nimbridge {

QString wording(ExercisePhrase phrase)
{
    using enum ExercisePhrase;
    switch (phrase) {
    case AskWinner: return Words::tr("Who wins with best play?");
    case AskValue: return Words::tr("What is the Sprague-Grundy value of this position?");
    case AskCount: return Words::tr("How many winning moves does the player to move have?");
    case AskMove: return Words::tr("Play a winning move on the board.");
    case AskLabels: return Words::tr("Label every vertex P or N. Each click on a vertex gives the next label.");
    case AskLabelsWithDraws:
        return Words::tr("Label every vertex P, N or a draw. Each click on a vertex gives the next label.");
    case AskValues: return Words::tr("Give every vertex its value. Click a vertex and type the number.");
    case AskClass: return Words::tr("Which class is this game in?");
    case AskBeat: return Words::tr("Beat the computer. You move first, and it makes no mistakes.");
    case WinnerIsFirst: return Words::tr("The player to move wins.");
    case WinnerIsSecond: return Words::tr("The player to move loses.");
    case NobodyWins: return Words::tr("Neither player can force a win, so it is a draw.");
    case ValueIs: return Words::tr("The value is %1.");
    case CountIs: return Words::tr("The number of winning moves is %1.");
    case MovesAreShown: return Words::tr("The winning moves are marked on the board.");
    case LabelsAreShown: return Words::tr("The right labels are on the board.");
    case ValueTooSmall:
        return Words::tr("Some move leads to a position of value %1, so %1 is not missing among the options.");
    case ValueTooLarge:
        return Words::tr("A number below %1 is missing among the values of the options, so the mex is less than %1.");
    case CountTooSmall: return Words::tr("More moves than that win.");
    case CountTooLarge: return Words::tr("Fewer moves than that win.");
    case MoveWins: return Words::tr("That move wins: it leaves the opponent a lost position.");
    case MoveLoses: return Words::tr("That move lets the opponent win.");
    case MoveOnlyDraws: return Words::tr("That move lets the opponent escape with a draw.");
    case MoveEndsInLoss: return Words::tr("That move ends the game, and the opponent has won.");
    case LabelsMissing: return Words::tr("Label every vertex first. Vertices left: %1.");
    case GameWon: return Words::tr("You have beaten perfect play.");
    case GameLost: return Words::tr("The computer has won.");
    case GameDrawn: return Words::tr("The computer can now keep the game going for ever.");
    case WinThrownAway: return Words::tr("Your move number %1 threw away the win.");
    case NeedsValue: return Words::tr("This position has no Sprague-Grundy value to ask for.");
    case NeedsWin: return Words::tr("This exercise needs a position in which the player to move has a winning move.");
    case NeedsGraph:
        return Words::tr("Labelling needs a directed graph under normal play. For another impartial game, add the line "
                         "“view: states”.");
    case NeedsNoCycle:
        return Words::tr("This graph has a cycle, so some of its vertices have no value. Ask for labels instead.");
    case NeedsSides: return Words::tr("Only a Shannon game has a class.");
    case TooManyToCount: return Words::tr("This position has too many winning moves to list them all.");
    case AskSets: return Words::tr("Colour two sets of edges, A and B, that prove who wins.");
    case AskFormula: return Words::tr("Give a formula for the value of %1.");
    case AskCondition: return Words::tr("Give a condition that holds exactly when the player to move loses in %1.");
    case AskBuild: return Words::tr("Build such a position on the board, or type one.");
    case AskReduce: return Words::tr("Reduce this game to Nim: type the sizes of the heaps that its parts stand for.");
    case AskFlaw: return Words::tr("Which is the first false step of this argument?");
    case SetsAreShown: return Words::tr("The board shows one such pair of sets.");
    case OneAnswerIs: return Words::tr("One answer is: %1");
    case FormulaHolds: return Words::tr("It is right in all %1 cases with numbers up to %2. Can you prove it for all?");
    case FormulaFails:
        return Words::tr("The smallest counterexample is %1. Your formula gives %2, and the value is %3.");
    case LossMissed:
        return Words::tr(
            "The smallest counterexample is %1. The player to move loses there, and your condition is false.");
    case LossImagined:
        return Words::tr(
            "The smallest counterexample is %1. Your condition is true there, and the player to move does not lose.");
    case OtherGame:
        return Words::tr(
            "That is a position of another game. Keep the rules, and change only the numbers or the graph.");
    case BuiltHolds: return Words::tr("Your position has the property.");
    case BuiltHasValue:
        return Words::tr("Your position does not meet every condition. Its value is %1. Winning moves: %2.");
    case BuiltHasCount: return Words::tr("The number of heaps is %1, which is not what was asked.");
    case BuiltHasDistinct: return Words::tr("The number of different sizes is %1, which is not what was asked.");
    case BuiltHasTotal: return Words::tr("The total is %1, which is not what was asked.");
    case BuiltHasLeast: return Words::tr("The smallest number is %1, which is not what was asked.");
    case BuiltHasMost: return Words::tr("The largest number is %1, which is not what was asked.");
    case BuiltHasVertices: return Words::tr("The number of vertices is %1, which is not what was asked.");
    case BuiltHasEdges: return Words::tr("The number of edges is %1, which is not what was asked.");
    case BuiltFails: return Words::tr("Your position does not meet every condition. %2. Winning moves: %1.");
    case HeapsAre: return Words::tr("It plays like Nim with these heaps: %1.");
    case HeapForEachPart: return Words::tr("That has the right xor. Now give one heap for each part that counts.");
    case HeapsWrong: return Words::tr("Those heaps make another game. Non-empty heaps that are right: %1.");
    case LineIsFalse: return Words::tr("Step %1 is false. %2");
    case LineIsSound: return Words::tr("Step %1 is sound. Look further on.");
    case LineIsLate: return Words::tr("Something has gone wrong before step %1.");
    case NeedsSets: return Words::tr("This exercise needs an unfinished Shannon game.");
    case NeedsNimHeaps: return Words::tr("This exercise needs a game of several parts that is solved by their xor.");
    case NeedsLines:
        return Words::tr("This exercise needs from two to six steps, and the number of the false one as its answer.");
    case AnswerFails: return Words::tr("The answer that is given will not do. %1");
    case StartWillDo: return Words::tr("The position on the board already has the property.");
    case MixedReview: return Words::tr("A mixed review");
    case AskWorth: return Words::tr("What is this game’s value? Type it as in 3/4, -1*, ^ or {1|-1}.");
    case WorthDiffers: return Words::tr("The game is not equal to %1.");
    case NeedsWorth:
        return Words::tr(
            "This question needs a game in which Left and Right have different moves, and whose value can be found.");
    case WorthIs: return Words::tr("The game is worth %1.");
    case WorthIsNotSimplest: return Words::tr("That is equal to the game, but it can be written more simply.");
    }
    return {};
}

QString wording(HintPhrase phrase)
{
    using enum HintPhrase;
    switch (phrase) {
    case XorTheParts:
        return Words::tr("Find the value of each part, write the values in binary, and take their xor. The player to "
                         "move loses exactly when it is 0.");
    case FindTheValue:
        return Words::tr("Find the value of the position. The player to move loses exactly when it is 0, and a winning "
                         "move makes it 0.");
    case CountColumns:
        return Words::tr("Write the values in binary and count the ones in each column. The player to move loses "
                         "exactly when every count is a multiple of %1.");
    case MisereColumns:
        return Words::tr("Play as in the normal game until you can leave no value over 1. Then leave a number of ones "
                         "that is 1 more than a multiple of %1.");
    case SearchBackward:
        return Words::tr("List the positions near the end, mark each as won or "
                         "lost, and work back.");
    case SearchForValue:
        return Words::tr("The xor does not give this value. Work back from the end, giving each whole position the mex "
                         "of its options.");
    case ValuesAre: return Words::tr("The values that count are %1.");
    case FirstValuesAre: return Words::tr("From the empty heap up, the values begin %1.");
    case TotalIs: return Words::tr("The whole position has the value %1. A move wins exactly when it makes that 0.");
    case MoveInPart: return Words::tr("There is a winning move in part %1.");
    case MoveInParts: return Words::tr("There is a winning move that changes the parts %1.");
    case WinIsGone:
        return Words::tr("No move wins from here any more. Start again, or play on to see where the win was lost.");
    }
    return {};
}

QString wording(ProgressPhrase phrase)
{
    using enum ProgressPhrase;
    switch (phrase) {
    case SetAside:
        return Words::tr(
            "The file of your progress was damaged, so progress starts afresh. The damaged file is kept as %1.");
    case DamagedInPlace:
        return Words::tr("The file %1 is damaged and could not be moved aside, so it is left as it is.");
    case LaterFormat:
        return Words::tr("The file %1 has format %2, which only a later Nimbridge reads, so it is left as it is.");
    case Locked: return Words::tr("Another Nimbridge has locked the file %1.");
    }
    return {};
}

QString wording(LessonPhrase phrase)
{
    using enum LessonPhrase;
    switch (phrase) {
    case NeedsTitle: return Words::tr("A lesson starts with its title, on a line such as “# Nim”.");
    case NeedsPage: return Words::tr("The lesson has no page. Start each with a line such as “## A first game”.");
    case UnclosedBlock:
        return Words::tr("This block is never closed. End it with a line that holds only the same fence.");
    case UnknownBlock:
        return Words::tr("This block names a position, but its fence says neither “position” nor “exercise”. To show "
                         "it as it is, write “text” there.");
    case BlockBeforePage: return Words::tr("This block is on no page. Put a line such as “## A first game” above it.");
    case SecondBlock:
        return Words::tr(
            "A page holds only one block. Start a new page above this one, with a line such as “## Another game”.");
    case ExpectedKey:
        return Words::tr("Expected a key, a colon and a value. To continue the value above, indent this line.");
    case UnknownKey: return Words::tr("This block has no key “%1”. Its keys are: %2.");
    case KeyTwice: return Words::tr("The key “%1” is given twice in this block.");
    case EmptyValue: return Words::tr("The key “%1” has no value.");
    case MissingKey: return Words::tr("This block needs a line that starts with “%1:”.");
    case UnknownChoice: return Words::tr("The key “%1” cannot be “%2”. Choose from: %3.");
    case TakesNoAnswer: return Words::tr("This kind of exercise has no written answer. Remove the line.");
    case NoSuchExplanation: return Words::tr("The last explanation of this position is number %1.");
    case SolverDisagrees: return Words::tr("The lesson states “%1”, but the solver finds “%2”.");
    case NotMarkdown: return Words::tr("This is not a text file. Save the lesson as plain text in UTF-8.");
    case NotOnStates: return Words::tr("The key “%1” cannot go with “view: states”.");
    case NoSuchStep: return Words::tr("The last step of this explanation is number %1.");
    }
    return {};
}

QString wording(ProsePhrase phrase)
{
    using enum ProsePhrase;
    switch (phrase) {
    case UnknownMaths:
        return Words::tr(
            "%1 is shown as typed: it has a command that is not known, or a brace or script out of place.");
    case NoFolderYet: return Words::tr("The picture “%1” must be in the lesson’s folder, so save the lesson first.");
    case NotInFolder: return Words::tr("The picture “%1” is not shown, because it is not in the lesson’s folder.");
    case NotAnImage: return Words::tr("“%1” is not shown, because it cannot be read as PNG, JPEG or GIF.");
    }
    return {};
}

QString wording(WorksheetPhrase phrase)
{
    using enum WorksheetPhrase;
    switch (phrase) {
    case NeedsOptions:
        return Words::tr("Give families, their range, a count, a seed and a file, as in: nimbridge worksheet \"nim a b "
                         "c\" --to 15 --count 10 --seed 1 -o sheet.pdf");
    case BadCount: return Words::tr("The count of problems must be from 1 to %1.");
    case TooFewExist:
        return Words::tr("More problems were asked for than exist: %1 were asked for, and there are at most %2. Lower "
                         "the count, widen the range or add a family.");
    case TooFewFound:
        return Words::tr("More problems were asked for than could be found: %1 were asked for, and the search gave %2. "
                         "Lower the count, change the range or add a family.");
    case NoSuchOutcome:
        return Words::tr("No problem of “%1” can have that outcome. Shannon games have first, short and cut, and other "
                         "games first and second.");
    case TooFewVertices: return Words::tr("A random graph needs a range of at least %1 vertices.");
    case KeyOverSheet: return Words::tr("The key and the sheet need different names.");
    case SumRule: return Words::tr("In a sum of games, a move is made in exactly one of them.");
    case UptoRule:
        return Words::tr("Under upto(k) or moore(k), a move is made in from 1 to k heaps or other parts at once. The "
                         "heaps of moore are those of nim.");
    case NormalPlay: return Words::tr("Two players take turns, and whoever cannot move loses.");
    case MiserePlay: return Words::tr("In a game marked misere, whoever cannot move wins.");
    case EndlessPlay: return Words::tr("Endless play is a draw.");
    case BadVariants: return Words::tr("With this many problems on each, the number of papers must be from 1 to %1.");
    case NoOtherProblem: return Words::tr("The families have no problem left that is not on this paper.");
    case TooManyForKey:
        return Words::tr("This position has more than %1 winning moves, which is more than a key can list.");
    case NotPapers: return Words::tr("This is not a saved set of papers, or its field “%1” is damaged.");
    case OnProblem: return Words::tr("Problem %1: %2");
    }
    return {};
}

} // namespace nimbridge
