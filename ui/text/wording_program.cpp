#include "ui/text/wording.h"

namespace nimbridge {

QString wording(ProgramPhrase phrase)
{
    using enum ProgramPhrase;
    switch (phrase) {
    case CannotRead: return Words::tr("Cannot read “%1”: %2.");
    case CannotWrite: return Words::tr("Cannot write “%1”: %2.");
    case CannotMakeFolder: return Words::tr("The folder “%1” cannot be made.");
    case NoSuchFile:
        return Words::tr(
            "There is no file “%1”, and that is not a position either. A position looks like “nim 3 4 5”.");
    case IsFolder: return Words::tr("“%1” is a folder, not a file.");
    case FileTooLarge: return Words::tr("The input passes the limit of %1 MiB.");
    case NotText: return Words::tr("This is not a text file. Save it as CSV, DOT or GraphML.");
    case NotInEncoding:
        return Words::tr("The text is not valid %1 here. Name its encoding, as in “--encoding windows-1251” or "
                         "“--encoding GB18030”.");
    case UnknownEncoding: return Words::tr("“%1” is not a known encoding. Try UTF-8, UTF-16, windows-1251 or GB18030.");
    case TakenAsEncoding: return Words::tr("The text was read as %1.");
    case BadXml: return Words::tr("This is not well-formed XML: %1");
    case NotGraphMl: return Words::tr("This XML is not GraphML with a graph in it.");
    case MissingAttribute: return Words::tr("This <%1> has no “%2”.");
    case NodeTwice: return Words::tr("A second node has the id “%1”.");
    case UndeclaredNode: return Words::tr("An edge ends at “%1”, which no node declares. It was added as a vertex.");
    case Hyperedge: return Words::tr("A hyperedge cannot be a move. Use edges with two ends.");
    case NeedsInput: return Words::tr("Give a position or a file, as in: nimbridge %1 nim 3 4 5");
    case BatchTakesNoInput:
        return Words::tr(
            "--batch reads its positions from standard input, and takes no position, file or reading option.");
    case OneInputOnly: return Words::tr("Give one position or one file.");
    case BadOptionValue: return Words::tr("“%2” is not a valid value for %1, which takes %3.");
    case UnknownOption: return Words::tr("“%1” is not an option here. See “nimbridge --help”.");
    case MissingOption: return Words::tr("An option lacks its value, or is given twice: %1");
    case NeedsOutput: return Words::tr("Name the file to write, as in “-o figure.svg”.");
    case NoDisplay:
        return Words::tr("There is no display to open a window on. The commands solve, explain, table, check, export "
                         "and worksheet need none: "
                         "try “nimbridge solve nim 3 4 5”, or “nimbridge --help”.");
    case NoGraphviz:
        return Words::tr("Graphviz was not found, so undirected graphs get a plainer layout. Install it, with its "
                         "program “neato” on the PATH, for a better one.");
    case NeedsFamily:
        return Words::tr("Give a family and how far to go, as in: nimbridge %1 \"take(1,3,4) n\" --to 100");
    case NeedsGuess: return Words::tr("Give either --grundy or --loses-if, with an expression.");
    case OneFormatOnly: return Words::tr("Give --json or --csv, not both.");
    case EncodingNeedsIcu:
        return Words::tr("The encoding is missing because this Qt was built without ICU. Save the file as UTF-8.");
    case OtherFormat:
        return Words::tr(
            "This is a %1 file, which Nimbridge does not read. Save the graph as DOT, GraphML or a list of edges.");
    case SeemsMatrix:
        return Words::tr("This seems to be an adjacency matrix, which Nimbridge does not read. Write one edge a row, "
                         "as in “1 2”, or use “--as heaps” if these are heaps.");
    case DiskFull: return Words::tr("Cannot write “%1”: the disk is full. Make room, or choose another disk.");
    case OutputOverInput:
        return Words::tr(
            "“%1” is the file that the position was read from, and would be lost. Give the output another name.");
    case OutputTwice: return Words::tr("“%1” and “%2” are the same file, so one output would replace the other.");
    case OlderFilesLeft:
        return Words::tr("Numbered files of an earlier, longer export are still there, and were not changed: %1.");
    case ChangedOutside: return Words::tr("“%1” has been changed by another program since it was opened.");
    case NeedsTwoPositions:
        return Words::tr(
            "Give two positions, each in quotation marks, as in: compare \"hackenbush BR\" \"value(1/4)\"");
    }
    return {};
}

QString wording(DocumentPhrase phrase)
{
    using enum DocumentPhrase;
    switch (phrase) {
    case NotJson: return Words::tr("The document is damaged or cut short, and is not valid JSON here: %1.");
    case NoFormat: return Words::tr("This is not a Nimbridge document: it has no “format” number.");
    case LaterFormat:
        return Words::tr("The document has format %1, and this version of Nimbridge reads formats up to %2. Open it "
                         "with a later version.");
    case BadField: return Words::tr("The document is damaged: its field “%1” is missing or wrong.");
    case UnknownField: return Words::tr("The document is damaged: its format has no field “%1”.");
    case BadStart: return Words::tr("The document’s starting position cannot be read, at character %1: %2");
    case BadMove:
        return Words::tr(
            "The document is damaged: move %1 names a part, a vertex or an edge that its position does not have.");
    case IllegalMove: return Words::tr("The document is damaged: move %1 is illegal. %2");
    case TooManyMoves:
        return Words::tr("The document has too many moves for so large a position. Moves: %1. Limit: %2.");
    case TooManyValues: return Words::tr("The document passes the limit of %1 JSON values.");
    case BadPlace:
        return Words::tr("The document is damaged: its layout does not give one place to the vertex “%1”, or the graph "
                         "has no such vertex.");
    case TakesNoOptions:
        return Words::tr("A document says itself what it holds, so the reading options were not used.");
    case NoFolder: return Words::tr("The folder “%1” cannot be written, so tabs will not be kept for the next start.");
    case KeptAside: return Words::tr("A tab of an earlier window cannot be read, and is kept as “%1”. %2");
    case DamagedMark: return Words::tr("Mark %1 of the document is damaged. %2");
    }
    return {};
}

QString wording(ExportPhrase phrase)
{
    using enum ExportPhrase;
    switch (phrase) {
    case UnknownEnding: return Words::tr("The name “%1” must end in one of: %2.");
    case NoChart: return Words::tr("This position has no “chart” view. Only games with heaps have one.");
    case NoXorTable:
        return Words::tr("This position has no “xor” view. That needs two parts or more whose values decide the game.");
    case NoContraction: return Words::tr("This position has no “%1” view. Only Shannon games have one.");
    case NoGraphForDot: return Words::tr("DOT holds graphs, not charts or tables. Choose another view or format.");
    case NoSuchExplanation: return Words::tr("There is no explanation %1. They are numbered from 1 to %2.");
    case NoSuchStep: return Words::tr("There is no step %1. They are numbered from 1 to %2.");
    case StepsGiveAnswers:
        return Words::tr("The steps are the answer, so --hide-answers cannot go with --steps, --step or --game.");
    case OneRunOnly: return Words::tr("Give only one of --steps, --step and --game.");
    case DocumentHasNoSteps:
        return Words::tr("A .nimbridge file holds the position and its moves, not pictures. Leave out --steps, --step "
                         "and --game, or choose another format.");
    case HandoutFormat: return Words::tr("A handout needs --steps or --game, and a name that ends in .pdf or .tex.");
    case TooManySteps:
        return Words::tr("The steps are too many or too large to export: there are %1, and the limit for this board is "
                         "%2. Export a single step, or a smaller position.");
    case GameTooLong:
        return Words::tr(
            "A perfect game from here passes the limit on moves, which is %1. Play a game and export that.");
    case ImageTooLarge:
        return Words::tr("An image of %1 × %2 pixels passes the limit of %3 in all or %4 on a side. Choose a smaller "
                         "scale, or SVG.");
    case TooLargeForTex:
        return Words::tr(
            "The picture passes the limit for TeX of %1 items or %2 cm on a side. Export it as PDF and include that.");
    case HoldsNoPosition:
        return Words::tr("This figure holds no position. Only SVG, PNG and TikZ files that Nimbridge exported do, and "
                         "only while their metadata is kept.");
    case DamagedFigure: return Words::tr("The position inside this figure is damaged.");
    case PrintFailed: return Words::tr("The printer did not take the pages.");
    case GameOnStateGraph:
        return Words::tr(
            "The moves of a game are shown on its board, not on its state graph. Choose another view or format.");
    case TooSlow:
        return Words::tr("Drawing was stopped after %1 s. Choose a smaller scale or another format, or allow more time "
                         "with --seconds.");
    case LettersTexLacks:
        return Words::tr(
            "TeX may leave out these characters, for which the file loads no font: %1. Export a PDF and include that.");
    case NeedsLualatex:
        return Words::tr("The figure has letters that pdflatex lacks. Compile it with lualatex, and load a font that "
                         "has these: %1.");
    case OnPage: return Words::tr("Page %1: %2");
    case StepsLeftOut: return Words::tr("Page %1 has %2 steps, of which the first %3 and the last are written.");
    case NotForLesson:
        return Words::tr("A lesson is written whole. It takes --handout, --hide-answers and --theme, and none of the "
                         "options for one position.");
    }
    return {};
}

} // namespace nimbridge
