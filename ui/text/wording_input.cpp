#include "ui/text/wording.h"

namespace nimbridge {

QString wording(BasePhrase phrase)
{
    using enum BasePhrase;
    switch (phrase) {
    case OutOfTime: return Words::tr("The search was stopped after %1 s, so the answer is unknown.");
    case Cancelled: return Words::tr("The work was stopped, so the answer is unknown.");
    case OutOfMemory: return Words::tr("There is not enough memory for this.");
    case TooManyVertices: return Words::tr("The graph passes the limit of %1 vertices.");
    case NameTooLong:
        return Words::tr("The name of a vertex passes the limit of %1 bytes. This may not be a graph at all.");
    case TooManyEdges: return Words::tr("The graph passes the limit of %1 edges.");
    case TooManyParts: return Words::tr("The position passes the limit of %1 parts.");
    case TooManyTableValues: return Words::tr("This needs a table past the limit of %1 values. Try a smaller heap.");
    case TooManyPositions:
        return Words::tr("The search passes the limit of %1 positions. Try fewer tokens or smaller parts.");
    case SearchTooLarge:
        return Words::tr(
            "The search passes the limit of %1 stored moves and numbers. Try fewer tokens or smaller parts.");
    case TooManyMoves:
        return Words::tr("There are more winning moves than the limit of %1 that can be listed. Ask for fewer.");
    case TooDeep: return Words::tr("The nesting passes the limit of %1 levels.");
    case TooLargeToDraw:
        return Words::tr(
            "This graph is too large to draw (vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.");
    case TooManyToDraw:
        return Words::tr("This position has too many heaps, steps and tokens to draw: %1. The limit is %2.");
    case Expected: return Words::tr("Expected “%1” but found “%2”.");
    case ExpectedAtEnd: return Words::tr("Expected “%1” but the text ends here.");
    case ExpectedNumber: return Words::tr("Expected a number but found “%1”.");
    case ExpectedNumberAtEnd: return Words::tr("Expected a number but the text ends here.");
    case NegativeNumber: return Words::tr("A number cannot be negative here. Use 0 or more.");
    case FractionalNumber: return Words::tr("“%1” is not a whole number.");
    case NumberTooLarge: return Words::tr("“%1” is too large. The most is %2.");
    case OutOfRoom:
        return Words::tr("This needs more than the %1 MB that the window gives to one search or table. The command "
                         "line allows more. Or try fewer tokens or smaller parts.");
    }
    return {};
}

QString wording(ExpressionPhrase phrase)
{
    using enum ExpressionPhrase;
    switch (phrase) {
    case ExpectedValue: return Words::tr("Expected a number, a letter or a bracket but found “%1”.");
    case ExpectedValueAtEnd: return Words::tr("The expression ends too soon. It needs a value here.");
    case ExpectedElse: return Words::tr("This “if” needs an “else”, as in “x if c else y”.");
    case UnknownName:
        return Words::tr(
            "“%1” means nothing here. The letters are %2, and the functions are min, max, abs, gcd and popcount.");
    case TakesOneArgument: return Words::tr("%1 takes one argument.");
    case TakesTwoArguments: return Words::tr("%1 takes two or more arguments.");
    case NoModOrFloor:
        return Words::tr("Write % for mod, as in “n % 6”. There is no floor, since “n / 2” already rounds down.");
    case SingleEquals: return Words::tr("Write “==” to test for equality.");
    case AmbiguousCaret: return Words::tr("“%1^%2” could be a power or an xor. Write “%1**%2” or “%1 xor %2”.");
    case CaretIsXor: return Words::tr("In an expression “%1^…” is an xor. For a power, write “%1**…”.");
    case Overflow: return Words::tr("%1 does not fit in 64 bits, where %2.");
    case DivisionByZero: return Words::tr("%1 divides by zero, where %2.");
    case NegativeOperand: return Words::tr("%1 has a negative exponent or shift, where %2.");
    case TooLong: return Words::tr("The expression passes the limit of %1 operations.");
    }
    return {};
}

QString wording(NotationPhrase phrase)
{
    using enum NotationPhrase;
    switch (phrase) {
    case Empty: return Words::tr("Expected a position, such as “nim 3 4 5”.");
    case UnknownGame: return Words::tr("“%1” is not a known game. A position starts with one of: %2.");
    case Unexpected: return Words::tr("“%1” does not belong here.");
    case NeedsHeap:
        return Words::tr("Expected the size of at least one heap, as in “nim 3 4 5” or “take(1..3) 21”. For a chart, "
                         "put a letter there: “take(1..3) n”.");
    case AmbiguousComma: return Words::tr("“%1” could be one number or several. Write “%2” or “%3”.");
    case CommasSeparate: return Words::tr("“%1” was read as several numbers.");
    case NoSuchVertex: return Words::tr("The graph has no vertex named “%1”. Letter case matters in names.");
    case DefaultToken: return Words::tr("The token was put on “%1”.");
    case ConventionFirst:
        return Words::tr("“misere” and then “upto” or “moore” stand first, and cover the whole line.");
    case NeedsOnePart: return Words::tr("A move must be allowed in at least 1 part.");
    case MooreInSum:
        return Words::tr("Moore’s Nim joins no sum. Write “upto(k) nim … + …” to move in several parts of a sum.");
    case SplitUnderUpto: return Words::tr("A rule that splits a heap cannot stand under “upto”.");
    case NoLetters: return Words::tr("A family needs a letter in place of a number, as in “take(1,3,4) n”.");
    case NotInSum: return Words::tr("This game cannot be part of a sum.");
    case NoConvention: return Words::tr("This game has no “misere” or “upto” form.");
    }
    return {};
}

QString wording(DotPhrase phrase)
{
    using enum DotPhrase;
    switch (phrase) {
    case ExpectedName:
        return Words::tr("Expected a name but found “%1”. A name with signs in it needs quotation marks.");
    case UnclosedBrace: return Words::tr("The text ends before the graph does. A name, “]” or “}” is missing.");
    case UnclosedQuote: return Words::tr("This quotation mark is never closed.");
    case UnclosedComment: return Words::tr("This comment is never closed. It needs “*/”.");
    case UnclosedHtml: return Words::tr("This “<” is never closed.");
    case WrongEdgeSign: return Words::tr("“%1” belongs to the other kind of graph. Edges here are written with “%2”.");
    case NumberThenLetters: return Words::tr("A name such as “%1” that starts like a number needs quotation marks.");
    case KeywordAsName: return Words::tr("“%1” is a keyword of DOT. As a name it needs quotation marks.");
    case TextAfterGraph: return Words::tr("“%1” stands after the end of the graph.");
    case MergedEdges: return Words::tr("Repeated edges were merged, as “strict” or “key” asks: %1.");
    case CommaInChain:
        return Words::tr(
            "On line %1 a comma joins vertices into a group, as DOT says. To end an edge, use a semicolon.");
    case TooMuchText:
        return Words::tr("Written out for every vertex and edge, the names and labels pass the limit of %1 bytes. Use "
                         "shorter ones.");
    case TooManySubgraphs:
        return Words::tr(
            "The subgraphs and their members pass the limit of %1 entries. Write the edges without subgraphs.");
    }
    return {};
}

// NOLINTNEXTLINE(readability-function-size): one table, which the compiler checks for missing phrases
QString wording(ReadingPhrase phrase)
{
    using enum ReadingPhrase;
    switch (phrase) {
    case NothingToRead: return Words::tr("There is no position or graph in it.");
    case SeveralPositions:
        return Words::tr("A second position starts here. Keep one to a file, or use “solve --batch”.");
    case OptionNeedsGraph:
        return Words::tr("An option does not fit this input: --tokens is for a directed graph, --terminals is for a "
                         "Shannon graph, and a line of notation takes none.");
    case NotHeaps: return Words::tr("This is not a list of heaps.");
    case TakenAsHeaps: return Words::tr("Read as a list of heaps.");
    case TakenAsDigraph: return Words::tr("Read as a directed graph.");
    case TakenAsUndirected: return Words::tr("Read as a Shannon game.");
    case TakenAsCount: return Words::tr("The first number, %1, was taken as the count of heaps.");
    case WrongCount:
        return Words::tr("The count here is %1, but the heaps under it number %2. Correct it, or use “--header no” if "
                         "it is a heap.");
    case TakenAsHeader: return Words::tr("Line %1 was taken as a header.");
    case TakenAsSizes:
        return Words::tr("The first line was taken as a header (vertices: %1, edges: %2, numbered from %3).");
    case TakenAsEdge:
        return Words::tr("Line %1 was taken as an edge, because the rows under it do not fit it as a header.");
    case SizesDoNotFit:
        return Words::tr("The rows do not fit this header (vertices: %1, edges: %2). Correct it, or read the first row "
                         "as an edge (“--header no” on the command line).");
    case SkippedLine: return Words::tr("Line %1 was passed over as a title, a comment or a repeated header.");
    case SkippedMoreLines: return Words::tr("Lines %1 were passed over as titles, comments or repeated headers.");
    case LoneVertices:
        return Words::tr("These stand alone in their rows, and were taken as vertices with no edge: %1.");
    case LookAlikeNames: return Words::tr("“%1” and “%2” look alike, but are two vertices.");
    case ExtraColumns: return Words::tr("Columns besides the two ends of each edge were passed over.");
    case TooManyFields:
        return Words::tr("An edge has two ends, but this row has %1 fields. If the others are weights, name the "
                         "columns in a header such as “from,to,weight”. If this is an adjacency list, put a colon "
                         "after each row’s first name. Quote a name that holds a separator.");
    case OtherSeparator:
        return Words::tr("“%1” could be one name or several. Write it like the other rows, or in quotation marks if it "
                         "is one vertex.");
    case MissingSource: return Words::tr("This edge has no start.");
    case MissingTarget: return Words::tr("This edge has no end.");
    case TextAfterQuote:
        return Words::tr("Text follows the closing quotation mark of this name. Inside a name, write the mark twice.");
    case DefaultTerminals: return Words::tr("The terminals are “%1” and “%2”.");
    case NeedsTerminalsOption:
        return Words::tr("The graph has no vertices named s and t. Name its terminals, as in “--terminals u,v”.");
    case NeedsTwoTerminals: return Words::tr("--terminals takes two different vertices, as in “--terminals u,v”.");
    case BadGraph6:
        return Words::tr("This is not graph6: its length does not fit its count of vertices, or it has a character "
                         "outside “?” to “~”.");
    case SeveralGraphs: return Words::tr("A second graph starts here. Keep one graph to a file.");
    case RowTooLong: return Words::tr("This row passes the limit of %1 fields. Write one edge a row.");
    case MixedEdges:
        return Words::tr("Directed and undirected edges are mixed, first at the edge from “%1” to “%2”. Choose one "
                         "reading with “--as digraph” or “--as shannon”.");
    case TakenAsDrawn:
        return Words::tr("Edges that are drawn backward or both ways were read as their arrows point: %1.");
    case HiddenLeftOut:
        return Words::tr("What is invisible, or only the box round a group, was left out (vertices: %1, edges: %2).");
    case MayBeTitle:
        return Words::tr("The first edge, “%2” → “%3”, shares no name with the rest. Is line %1 a title? If so, read "
                         "the first row as a header (“--header yes” on the command line).");
    case TakenAsOptions: return Words::tr("Each row was read as a vertex and the vertices that it leads to.");
    case NeedsColon:
        return Words::tr(
            "The other rows are a vertex, a colon and the vertices that it leads to. Write this row like them.");
    case NoRowIsEdge:
        return Words::tr("No row is an edge. If “%1” is meant as one, put a space or “->” between its ends. If it is "
                         "one vertex, put it in quotation marks.");
    case SeveralTestCases:
        return Words::tr("This is a contest input whose test cases number %1. Choose one of them, as in “--case 1”.");
    case NoTestCases:
        return Words::tr(
            "--case is for a count of test cases over that many graphs or rows of heaps, and this input is not one.");
    case TakenAsTestCase: return Words::tr("Test case %1 of %2 was read.");
    }
    return {};
}

QString wording(StudyPhrase phrase)
{
    using enum StudyPhrase;
    switch (phrase) {
    case NameTaken: return Words::tr("Another vertex is already named “%1”.");
    case NameEmpty: return Words::tr("A vertex needs a name.");
    case TerminalStays: return Words::tr("A terminal cannot be deleted. Make another vertex the terminal first.");
    case NotImpartial: return Words::tr("Only an impartial game has a state graph.");
    case StateGraphSize:
        return Words::tr(
            "The state graph is too large to draw (vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.");
    case StateGraphSizeUnmerged:
        return Words::tr("The state graph is too large to draw even when merged (before merging, vertices: %1, edges: "
                         "%2). The limits are %3 vertices and %4 edges.");
    case StateGraphOverLimit:
        return Words::tr(
            "The state graph is too large to draw, or even to count quickly. The limits are %1 vertices and %2 edges.");
    case TooManyLetters: return Words::tr("A table takes a family with one letter or two.");
    case HasNoValue: return Words::tr("“%1” has no Sprague-Grundy value. Ask who loses instead.");
    case NoValidCase: return Words::tr("No case up to %1 is a position.");
    case EmptyRange: return Words::tr("The first heap, %1, is past the last, %2.");
    case NoValuesPasted:
        return Words::tr(
            "There are no values to compare. Copy a list that starts at heap 0, or rows of a heap and its value.");
    case OnlyObserved:
        return Words::tr("The values repeat at least three times, over the last half of those computed. No theorem "
                         "here says that they go on doing so.");
    case NoPeriodSeen:
        return Words::tr("No stretch of values repeats three times over the last half of those computed. A longer "
                         "table may show one.");
    case AnswerHidden: return Words::tr("The answer is hidden");
    case ReasonHidden: return Words::tr("The reason is still hidden");
    case CasualName: return Words::tr("Casual");
    case PerfectName: return Words::tr("Perfect");
    case LostAtZero: return Words::tr("A heap is lost exactly when its value is 0.");
    case LostAtOne:
        return Words::tr(
            "Under misère play a heap of a subtraction game is lost exactly when its value under normal play is 1.");
    case PlayInOnePart: return Words::tr("Each move is made in just one of the games.");
    case PlayInSeveral: return Words::tr("One move may change up to %1 parts.");
    case NoWinToHint: return Words::tr("No move wins here against best play. Play on, and hope for a slip.");
    case UnknownMark: return Words::tr("A mark starts with one of: %1.");
    case BadMark: return Words::tr("This mark cannot be read. One looks like: arrow vertex \"a\" to edge 3.");
    case BadMove:
        return Words::tr(
            "Expected a move, such as “2 to 5” for leaving 5 in the second heap, or the number of an edge.");
    case BadPoint: return Words::tr("Expected a place as two whole numbers, with commas between places.");
    case NoSuchVertex: return Words::tr("Expected the name of one of the position’s vertices, in double quotes.");
    case NoSuchThing: return Words::tr("The position has nothing of this number.");
    case NoPlace: return Words::tr("The vertex “%1” has no place.");
    case GameTooLong: return Words::tr("The game is too long to keep for a position this large.");
    }
    return {};
}

} // namespace nimbridge
