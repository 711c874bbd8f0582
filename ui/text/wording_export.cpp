#include "ui/text/wording.h"

namespace nimbridge {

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
    }
    return {};
}

} // namespace nimbridge
