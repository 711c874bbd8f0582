#include "ui/export/export.h"

#include "core/base/phrases.h"
#include "core/impartial/sum.h"
#include "ui/export/document_json.h"
#include "ui/export/embedded.h"
#include "ui/text/phrases.h"
#include "ui/web/web_page.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace nimbridge {
namespace {

constexpr auto endings = std::to_array<QStringView>(
    {u".svg", u".pdf", u".png", u".gif", u".dot", u".tikz", u".tex", documentEnding, u".html"});

QByteArray jsonOf(const Drawn& drawn, std::size_t index)
{
    return drawn.documents.empty() ? QByteArray()
                                   : QJsonDocument(toJsonObject(drawn.documents[index])).toJson(QJsonDocument::Compact);
}

QByteArray withComments(const QString& tex, const QByteArray& json)
{
    return (json.isEmpty() ? tex : tex + texComments(json)).toUtf8();
}

Result<QByteArray> pngOf(const Picture& picture, const FigureStyle& style, const QByteArray& json, Budget& budget)
{
    TRY_VALUE(image, toImage(picture, style, budget));
    if (!json.isEmpty())
        embed(json, image);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data();
}

/// One still, in a format that holds no more.
Result<QByteArray> figureOf(Format format, const Drawn& drawn, std::size_t index, const FigureStyle& style,
                            Budget& budget)
{
    const Picture& picture = drawn.stills[index].picture;
    if (format == Format::Dot)
        return toDot(picture, drawn.shown->graphs().front(), style);
    const QByteArray json = jsonOf(drawn, index);
    if (format == Format::Png)
        return pngOf(picture, style, json, budget);
    if (format == Format::Svg)
        return toSvg(picture, style, json.isEmpty() ? QString() : svgMetadata(json));
    return withComments(tikzFile(picture, style, vertexNamesOf(drawn.shown)), json);
}

std::vector<Block> blocksOf(Drawn drawn)
{
    std::vector<Block> blocks;
    for (Still& still : drawn.stills)
        blocks.push_back(
            {.picture = std::move(still.picture), .below = {still.words}, .names = vertexNamesOf(drawn.shown)});
    blocks.front().heading = drawn.title;
    return blocks;
}

QByteArray texOf(Drawn drawn, const FigureStyle& style, const ExportOptions& options)
{
    const QByteArray json = jsonOf(drawn, 0);
    VertexNames names = vertexNamesOf(drawn.shown);
    if (options.isHandout)
        return withComments(texArticle(blocksOf(std::move(drawn)), style), json);
    return withComments(options.run == Run::One ? texFigure(drawn.stills.front().picture, style, names)
                                                : texOverlays(drawn.stills, style, names),
                        json);
}

/// Each picture stays long enough for its words to be read.
std::vector<KeyFrame> keyFramesOf(std::vector<Still> stills, Run run)
{
    using std::chrono::milliseconds;
    std::vector<KeyFrame> keys;
    for (const Still& still : stills)
        keys.push_back({{},
                        run == Run::Steps ? milliseconds(std::min<qsizetype>(1000 + 45 * still.words.size(), 9000))
                                          : milliseconds(1200)});
    keys.back().hold += milliseconds(2000);
    if (run != Run::One)
        addWords(stills);
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i].picture = std::move(stills[i].picture);
    return keys;
}

Result<QByteArray> webPageOf(Drawn drawn, const ExportOptions& options, Budget& budget)
{
    WebSection section;
    for (Still& still : drawn.stills) {
        if (!options.hasLegend)
            still.picture.legend.clear();
        section.steps.push_back({.prose = paragraphsOf(still.words), .still = std::move(still)});
    }
    return toHtml({.title = drawn.title, .sections = {std::move(section)}, .theme = options.theme}, budget);
}

/// A format that holds a whole run.
Result<QByteArray> wholeOf(Format format, Drawn drawn, const FigureStyle& style, const ExportOptions& options,
                           Budget& budget)
{
    if (format == Format::Html)
        return webPageOf(std::move(drawn), options, budget);
    if (format == Format::Tex)
        return texOf(std::move(drawn), style, options);
    if (format == Format::Gif)
        return toGif(keyFramesOf(std::move(drawn.stills), options.run), style, budget);
    if (options.isHandout)
        return toPdf(handoutOf(std::move(drawn)), style, budget);
    if (options.run != Run::One)
        addWords(drawn.stills);
    std::vector<Sheet> sheets;
    for (Still& still : drawn.stills)
        sheets.push_back(Sheet::of(std::move(still.picture), style.scale));
    return toPdf(sheets, style, budget);
}

bool holdsRun(Format format)
{
    return format == Format::Pdf || format == Format::Tex || format == Format::Gif || format == Format::Html;
}

Result<std::vector<QByteArray>> filesOf(Format format, Drawn drawn, const ExportOptions& options, Budget& budget)
{
    const FigureStyle style = styleFor(format, drawn, options);
    if (holdsRun(format)) {
        TRY_VALUE(whole, wholeOf(format, std::move(drawn), style, options, budget));
        return std::vector{whole};
    }
    if (options.run != Run::One && format != Format::Dot)
        addWords(drawn.stills);
    std::vector<QByteArray> files;
    for (std::size_t index = 0; index < drawn.stills.size(); ++index) {
        budget.report(index, drawn.stills.size());
        TRY_VALUE(file, figureOf(format, drawn, index, style, budget));
        files.push_back(file);
    }
    return files;
}

/// DOT holds one graph: the board if that is one, and otherwise the state graph.
Result<View> viewForDot(const ExportSource& source, View view)
{
    if (view == View::Chart || view == View::Xor)
        return badInput(ExportPhrase::NoGraphForDot);
    const Sum* sum = source.document.start->sum();
    if (!sum)
        return view == View::Contracted ? view : View::Graph;
    return view == View::Board && (sum->terms().size() > 1 || sum->graphs().empty()) ? View::Graph : view;
}

} // namespace

QString endingOf(Format format)
{
    return endings[static_cast<std::size_t>(format)].toString();
}

Result<Format> formatOf(const QString& path, std::vector<Format> allowed)
{
    for (std::size_t i = allowed.empty() ? 0 : endings.size(); i < endings.size(); ++i)
        allowed.push_back(static_cast<Format>(i));
    for (const Format format : allowed) {
        if (path.endsWith(endingOf(format), Qt::CaseInsensitive))
            return format;
    }
    return badInput({ExportPhrase::UnknownEnding, path.toStdString(),
                     join(allowed, ", ", [](Format format) { return endingOf(format).toStdString(); })});
}

Status checkExport(Format format, const ExportOptions& options)
{
    const bool hasSteps = options.run != Run::One || options.reveal.step;
    if (options.run != Run::One && options.reveal.step)
        return badInput(ExportPhrase::OneRunOnly);
    if (hasSteps && options.hidesAnswers)
        return badInput(ExportPhrase::StepsGiveAnswers);
    if (hasSteps && format == Format::Document)
        return badInput(ExportPhrase::DocumentHasNoSteps);
    if (options.isHandout && (options.run == Run::One || (format != Format::Pdf && format != Format::Tex)))
        return badInput(ExportPhrase::HandoutFormat);
    return {};
}

bool isNumbered(Format format, const ExportOptions& options)
{
    return options.run != Run::One && !holdsRun(format);
}

QString numberedPath(const QString& path, std::size_t index)
{
    return QString(path).insert(path.lastIndexOf(u'.'), u'-' + QString::number(index + 1).rightJustified(3, u'0'));
}

Result<Drawn> drawFor(Format format, const ExportSource& source, ExportOptions options, Budget& budget)
{
    if (format == Format::Dot) {
        TRY_VALUE(view, viewForDot(source, options.view));
        options.view = view;
        options.hasLegend = false;
    }
    options.keepsPartsApart = format == Format::Html;
    TRY_VALUE(drawn, drawForExport(source, options, budget));
    for (const Still& still : drawn.stills)
        RETURN_IF_FAILED(format == Format::Tikz || format == Format::Tex
                             ? checkFitsTex(still.picture, options.scale.value_or(1))
                             : Status());
    return std::move(drawn);
}

FigureStyle styleFor(Format format, const Drawn& drawn, const ExportOptions& options)
{
    // A scale that was not asked for gives way to the size of the picture.
    const Rect& frame = drawn.stills.front().picture.frame;
    const double usual = format == Format::Png   ? scaleWithin(frame, 2, 40e6)
                         : format == Format::Gif ? scaleWithin(frame, 1, 1.5e6)
                                                 : 1;
    return {Theme::forFigures(options.theme), options.scale.value_or(usual), options.isTransparent, drawn.title};
}

std::vector<Sheet> handoutOf(Drawn drawn)
{
    constexpr double tallestPicture = 380;
    return paginate(blocksOf(std::move(drawn)), tallestPicture);
}

std::vector<Message> noticesOf(Format format, const QByteArray& file)
{
    // Signs and accents have become commands. A whole document loads a typeface for the ranges below.
    static const QRegularExpression covered(QStringLiteral(
        R"([\x{A0}-\x{17F}\x{391}-\x{3CE}\x{400}-\x{45F}№„\x{3000}-\x{3011}\x{4E00}-\x{9FA5}\x{FF01}-\x{FF5E}])"));
    std::array<std::set<std::string>, 2> found;
    for (const char32_t c :
         QString::fromUtf8(format == Format::Tikz || format == Format::Tex ? file : QByteArray()).toUcs4()) {
        if (const QString letter = c < 0x80 ? QString() : QString::fromUcs4(&c, 1); !letter.isEmpty())
            found[letter.contains(covered) ? 1 : 0].insert(letter.toStdString());
    }
    std::vector<Message> notices;
    if (!found[0].empty())
        notices.emplace_back(ExportPhrase::LettersTexLacks, brief(found[0], " "));
    if (!found[1].empty() && format == Format::Tikz)
        notices.emplace_back(ExportPhrase::NeedsLualatex, brief(found[1], " "));
    return notices;
}

Result<std::vector<QByteArray>> exportBytes(Format format, const ExportSource& source, const ExportOptions& options,
                                            Budget& budget)
{
    RETURN_IF_FAILED(checkExport(format, options));
    if (format == Format::Document)
        return std::vector{toJson(options.hidesAnswers ? source.document.fromHere() : source.document)};
    TRY_VALUE(drawn, drawFor(format, source, options, budget));
    auto files = filesOf(format, std::move(drawn), options, budget);
    // The answer is known by now, so it is not a search that was cut short.
    if (!files && files.error().message.is(BasePhrase::OutOfTime))
        files.error().message = {ExportPhrase::TooSlow, files.error().message.arguments().front()};
    return files;
}

} // namespace nimbridge
