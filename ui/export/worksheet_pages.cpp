#include "ui/export/worksheet_pages.h"

#include "ui/games/boards.h"
#include "ui/games/catalogue.h"
#include "ui/games/layout.h"
#include "ui/text/words.h"

#include <QRegularExpression>

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

constexpr double tallestPicture = 330;

/// A graph's notation would only repeat its drawing, so such a problem goes by the name of its game.
QString headingOf(const ExportSource& problem, std::size_t index)
{
    const Position& position = *problem.document.start;
    const std::string text = position.text();
    const Sum* sum = position.sum();
    const bool isAlone = !sum || (sum->terms().size() == 1 && text.starts_with(sum->terms().front().rule->keyword()));
    const bool isPlainGraph = isAlone && !position.graphs().empty() && text.find('{') != std::string::npos;
    return fill(Words::tr("%1. %2"), {QString::number(index + 1), isPlainGraph ? titleOf(position) : toQString(text)});
}

Picture diagramOf(const ExportSource& problem, Marks marks, Legend legend)
{
    Picture picture = drawBoard({.document = problem.document,
                                 .marks = std::make_shared<const Marks>(std::move(marks)),
                                 .panes = Panes::Board});
    // An unknown value is left as room to write in.
    for (Item& item : picture.items) {
        auto* label = std::get_if<Label>(&item.shape);
        if (label && label->text.endsWith(u'?') && (item.motion == Motion::Watch || label->text.startsWith(u"sg(")))
            label->text.replace(u'?', item.motion == Motion::Watch ? QString() : u"__"_s);
    }
    std::vector<Still> stills{{std::move(picture)}};
    align(stills, legend);
    return std::move(stills.front().picture);
}

Block questionOf(const ExportSource& problem)
{
    constexpr double roomToAnswer = 26;
    const auto ownQuestion = boardOf(problem.document.start->keyword()).question;
    return {.above = {ownQuestion ? ownQuestion()
                                  : Words::tr("Does the player to move win? If so, give every winning move.")},
            .picture = diagramOf(problem, {}, Legend::Without),
            .space = roomToAnswer};
}

Block answerOf(const ExportSource& problem)
{
    const Analysis& analysis = *problem.analysis;
    Shown shown = reveal(analysis, {});
    Block block{.below = {say(shown.step.sentences)}};
    if (const auto ownAnswer = boardOf(analysis.position().keyword()).answer) {
        block.above = ownAnswer(analysis, shown.marks);
    } else {
        const std::string moves = join(shown.winningMoves, "; ", [&](const WinningMove& winning) {
            return say(analysis.position().describe(winning.move)).toStdString();
        });
        block.above = {fill(Words::tr("%1. %2."), {say(shown.headline), say(shown.summary)}),
                       shown.moreMoves ? Words::tr("Every move wins.")
                       : moves.empty() ? Words::tr("There is no winning move.")
                                       : fill(Words::tr("Winning moves: %1."), {toQString(moves)})};
    }
    // Only a graph's answer needs its drawing.
    if (!problem.document.layout.empty())
        block.picture = diagramOf(problem, std::move(shown.marks), Legend::With);
    return block;
}

QString titleOf(Paper paper)
{
    return paper == Paper::Sheet ? Words::tr("Problems") : Words::tr("Answer key");
}

/// The seed is only in the key, since with it anyone can make the key.
Result<std::vector<Block>> blocksOf(const Worksheet& worksheet, Paper paper, Budget& budget)
{
    constexpr std::size_t costOfProblem = 100'000;
    std::vector<AnalysisPtr> analyses;
    for (const ExportSource& problem : worksheet.problems)
        analyses.push_back(problem.analysis);
    QStringList rules;
    for (const Message& rule : rulesFor(analyses))
        rules += say(rule);
    std::vector<Block> blocks{
        {titleOf(paper), paper == Paper::Sheet ? rules : QStringList(commandFor(worksheet.request))}};
    for (const ExportSource& problem : worksheet.problems) {
        if (!budget.spend(costOfProblem))
            return budget.exhausted();
        blocks.push_back(paper == Paper::Sheet ? questionOf(problem) : answerOf(problem));
        blocks.back().heading = headingOf(problem, blocks.size() - 2);
    }
    return blocks;
}

} // namespace

Result<Worksheet> makeWorksheet(const WorksheetRequest& request, Budget& budget)
{
    constexpr std::size_t costOfLayout = 100'000;
    TRY_VALUE(analyses, makeProblems(request, budget));
    Worksheet worksheet{request};
    for (const AnalysisPtr& analysis : analyses) {
        const PositionPtr position = analysis->position().shared_from_this();
        RETURN_IF_FAILED(checkDrawable(*position));
        worksheet.problems.push_back({{position, layOut(*position, budget)}, analysis});
        if (!budget.spend(costOfLayout))
            return budget.exhausted();
    }
    return worksheet;
}

QString commandFor(const WorksheetRequest& request)
{
    static const QRegularExpression bare(u"\\A[a-z]+\\z"_s);
    QStringList words{u"nimbridge worksheet"_s};
    for (const std::string& text : request.families) {
        QString family = toQString(text);
        if (family.contains(QRegularExpression(u"[\"$`\\\\]|![^=]"_s)))
            words += u'\'' + family.replace(u'\'', u"'\\''"_s) + u'\'';
        else
            words += bare.match(family).hasMatch() ? family : u'"' + family + u'"';
    }
    words += u"--to %1 --count %2 --seed %3"_s.arg(request.most).arg(request.count).arg(request.seed);
    if (!request.outcome.empty())
        words += u"--outcome "_s + toQString(request.outcome);
    return words.join(u' ');
}

Result<std::vector<Sheet>> pagesOf(const Worksheet& worksheet, Paper paper, Budget& budget)
{
    TRY_VALUE(blocks, blocksOf(worksheet, paper, budget));
    return paginate(std::move(blocks), tallestPicture);
}

Result<QByteArray> bytesOf(const Worksheet& worksheet, Paper paper, Format format, ThemeName theme, Budget& budget)
{
    const FigureStyle style{.theme = Theme::forFigures(theme), .title = titleOf(paper)};
    TRY_VALUE(blocks, blocksOf(worksheet, paper, budget));
    if (format == Format::Pdf)
        return toPdf(paginate(std::move(blocks), tallestPicture), style, budget);
    for (const Block& block : blocks)
        RETURN_IF_FAILED(checkFitsTex(block.picture));
    return texArticle(blocks, style,
                      [&](std::size_t block) { return vertexNamesOf(worksheet.problems[block - 1].document.start); })
        .toUtf8();
}

} // namespace nimbridge
