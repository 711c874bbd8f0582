#include "ui/export/worksheet_pages.h"

#include "ui/games/boards.h"
#include "ui/games/catalogue.h"
#include "ui/games/layout.h"
#include "ui/text/words.h"

#include <QRegularExpression>

#include <span>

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
    const auto sides = problem.document.start->sides();
    return {.above = {ownQuestion ? ownQuestion()
                      : sides
                          ? say(sides->mover.askWinner) + u' ' + Words::tr("Give every winning move, if there is one.")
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
Block headOfPaper(const Worksheet& worksheet, std::size_t variant, Paper paper)
{
    const WorksheetRequest& request = worksheet.request;
    const QString number =
        request.variants > 1 ? fill(Words::tr("Paper %1"), {QString::number(variant + 1)}) : QString();
    QStringList title{toQString(request.title).simplified(),
                      paper == Paper::Key || request.title.empty() ? titleOf(paper) : QString(), number};
    title.removeAll(QString());
    Block head{.heading = title.join(u" — "_s), .isTitle = paper == Paper::Sheet || variant == 0};
    if (paper == Paper::Key) {
        head.above = variant == 0 && !worksheet.isAdjusted ? QStringList(commandFor(request)) : QStringList();
        return head;
    }
    const QString blankLine = QChar(QChar::Nbsp);
    head.above = {blankLine, fill(Words::tr("Name: %1"), {QString(50, u'_')}), blankLine};
    std::vector<AnalysisPtr> analyses;
    for (const ExportSource& problem : std::span(worksheet.problems).subspan(variant * request.count, request.count))
        analyses.push_back(problem.analysis);
    for (const Message& rule : rulesFor(analyses))
        head.above += say(rule);
    return head;
}

Result<std::vector<Block>> blocksOf(const Worksheet& worksheet, Paper paper, Budget& budget)
{
    constexpr std::size_t costOfProblem = 100'000;
    const std::size_t count = worksheet.request.count;
    std::vector<Block> blocks;
    for (std::size_t index = 0; index < worksheet.problems.size(); ++index) {
        const ExportSource& problem = worksheet.problems[index];
        if (!budget.spend(costOfProblem))
            return budget.exhausted();
        if (index % count == 0)
            blocks.push_back(headOfPaper(worksheet, index / count, paper));
        blocks.push_back(paper == Paper::Sheet ? questionOf(problem) : answerOf(problem));
        blocks.back().heading = headingOf(problem, index % count);
        blocks.back().names = vertexNamesOf(problem.document.start);
    }
    return blocks;
}

QString forShell(QString word)
{
    static const QRegularExpression bare(u"\\A[a-z]+\\z"_s);
    if (word.contains(QRegularExpression(u"[\"$`\\\\]|![^=]"_s)))
        return u'\'' + word.replace(u'\'', u"'\\''"_s) + u'\'';
    return bare.match(word).hasMatch() ? word : u'"' + word + u'"';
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

Result<ExportSource> problemFrom(Document document, Budget& budget)
{
    RETURN_IF_FAILED(checkDrawable(*document.start));
    TRY_VALUE(analysis, analyseProblem(*document.start, budget));
    document.layout = layOut(document, budget);
    return ExportSource{std::move(document), analysis};
}

Result<Worksheet> withProblem(Worksheet worksheet, std::size_t index, const std::optional<Document>& document,
                              std::uint64_t seed, Budget& budget)
{
    std::vector<AnalysisPtr> analyses;
    for (const ExportSource& problem : worksheet.problems)
        analyses.push_back(problem.analysis);
    TRY_VALUE(chosen,
              document ? *document
                       : drawAgain(worksheet.request, analyses, index, seed, budget).map([](const AnalysisPtr& drawn) {
                             return Document{drawn->position().shared_from_this()};
                         }));
    TRY_VALUE(problem, problemFrom(chosen, budget));
    worksheet.problems[index] = std::move(problem);
    worksheet.isAdjusted = true;
    return worksheet;
}

QString commandFor(const WorksheetRequest& request)
{
    QStringList words{u"nimbridge worksheet"_s};
    for (const std::string& family : request.families)
        words += forShell(toQString(family));
    words += u"--to %1 --count %2 --seed %3"_s.arg(request.most).arg(request.count).arg(request.seed);
    if (!request.outcome.empty())
        words += u"--outcome "_s + toQString(request.outcome);
    if (request.variants > 1)
        words += u"--variants %1"_s.arg(request.variants);
    if (request.level > 1)
        words += u"--level %1"_s.arg(request.level);
    if (!request.title.empty())
        words += u"--title "_s + forShell(toQString(request.title));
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
    return texArticle(blocks, style).toUtf8();
}

} // namespace nimbridge
