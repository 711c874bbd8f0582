#include "ui/web/html.h"

#include "ui/picture/maths.h"
#include "ui/render/drawing.h"
#include "ui/render/svg_elements.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

QString gapAsMathMl(double width)
{
    return width > 0 ? htmlTag("mspace", {}, xmlAttribute("width", decimal(width) + u"em"_s)) : QString();
}

QString mathMl(const Formula& formula)
{
    using enum Formula::Kind;
    const auto part = [&](std::size_t index) { return mathMl(formula.parts[index]); };
    const auto script = [&](std::size_t index) { return formula.parts[index].isEmpty() ? QString() : part(index); };
    const QString text = xmlText(formula.text);
    switch (formula.kind) {
    case Row: break;
    case Letter: return htmlTag("mi", text);
    case Name:
    case Words:
    case Space: return htmlTag("mtext", QString(text).replace(u' ', QChar::Nbsp));
    case Scripts:
        return htmlTag(script(1).isEmpty()   ? "msup"
                       : script(2).isEmpty() ? "msub"
                                             : "msubsup",
                       part(0) + script(1) + script(2));
    case Fraction: return htmlTag("mfrac", part(0) + part(1));
    case Binomial:
        return u"<mrow><mo>(</mo><mfrac linethickness=\"0\">%1</mfrac><mo>)</mo></mrow>"_s.arg(part(0) + part(1));
    case Root: return htmlTag("msqrt", part(0));
    case Bar: return htmlTag("mrow", part(0), xmlAttribute("class", u"bar"_s));
    // The gaps are those of the window, so a sign is no <mo>, which would bring its own.
    default: return htmlTag(!text.isEmpty() && text.front().isDigit() ? "mn" : "mtext", text);
    }
    QString row;
    for (std::size_t index = 0; index < formula.parts.size(); ++index)
        row += gapAsMathMl(formula.gapBefore(index)) + part(index);
    return htmlTag("mrow", row);
}

QString spansAsHtml(const Spans& spans)
{
    QString html;
    for (auto span = spans.begin(); span != spans.end();) {
        const QString link = span->link;
        QString linked;
        for (; span != spans.end() && span->link == link; ++span) {
            QString words =
                span->isMaths ? htmlText(span->text) : xmlText(span->text).replace(QChar::LineSeparator, u"<br>"_s);
            for (const auto& [isOn, name] :
                 {std::pair{span->isCode, "code"}, {span->isItalic, "em"}, {span->isBold, "strong"}})
                words = isOn ? htmlTag(name, words) : words;
            linked += words;
        }
        html += link.isEmpty()              ? linked
                : link.startsWith(u"term:") ? htmlTag("a", linked, xmlAttribute("href", u'#' + idOf(link)))
                                            : htmlTag("span", linked, xmlAttribute("data-cue", idOf(link)));
    }
    // A browser would break the line between a formula and its comma.
    static const QRegularExpression stopped(u"(<math>(?:(?!</math>).)*</math>[,.;:!?)，。；：、）])"_s);
    return html.replace(stopped, u"<span class=\"together\">\\1</span>"_s);
}

QString tableAsHtml(const Paragraph& table)
{
    QString rows;
    for (const std::vector<Spans>& row : table.rows) {
        QString cells;
        for (const Spans& cell : row)
            cells += htmlTag(rows.isEmpty() ? "th" : "td", spansAsHtml(cell));
        rows += htmlTag("tr", cells);
    }
    return htmlTag("div", htmlTag("table", rows), xmlAttribute("class", u"wide"_s));
}

QString imageAsHtml(const Paragraph& paragraph)
{
    // A larger one is a photograph, which PNG does not suit.
    constexpr qsizetype largestPng = 200'000;
    const auto encoded = [&](const char* format) {
        QBuffer buffer;
        paragraph.image.save(&buffer, format);
        return "data:image/" + QByteArray(format) + ";base64," + buffer.data().toBase64();
    };
    const QByteArray png = encoded("png");
    const QByteArray address = png.size() > largestPng && !paragraph.image.hasAlphaChannel() ? encoded("jpeg") : png;
    return u"<img"_s + xmlAttribute("alt", xmlText(paragraph.marker)) +
           xmlAttribute("src", QString::fromLatin1(address)) + u'>';
}

/// An item is left open, for a list that may be inside it.
QString paragraphAsHtml(const Paragraph& paragraph)
{
    using enum Paragraph::Kind;
    const Spans& spans = paragraph.spans;
    switch (paragraph.kind) {
    case Text: break;
    case Heading: return htmlTag("h3", spansAsHtml(spans));
    case Quote: return htmlTag("blockquote", spansAsHtml(spans));
    case Item: {
        const int number = paragraph.marker.chopped(1).toInt();
        return u"<li"_s + (number > 0 ? xmlAttribute("value", QString::number(number)) : QString()) + u'>' +
               spansAsHtml(spans);
    }
    case Code: {
        QStringList lines;
        for (const Span& line : spans)
            lines += line.text.toHtmlEscaped();
        return htmlTag("pre", htmlTag("code", lines.join(u'\n')),
                       xmlAttribute("data-language", xmlText(paragraph.marker)));
    }
    case Display: return htmlTag("p", spansAsHtml(spans), xmlAttribute("class", u"display wide"_s));
    case Table: return tableAsHtml(paragraph);
    case Image: return imageAsHtml(paragraph);
    }
    return htmlTag("p", spansAsHtml(spans));
}

} // namespace

QString htmlTag(const char* name, const QString& content, const QString& attributes)
{
    return u"<%1%2>%3</%1>"_s.arg(QLatin1StringView(name), attributes, content);
}

QString idOf(const QString& link)
{
    return QString::fromLatin1(link.toUtf8().toPercentEncoding(":,/", "_", '_'));
}

QString htmlText(const QString& text)
{
    QString html;
    for (const TextRun& run : splitMaths(text))
        html += run.formula ? htmlTag("math", mathMl(*run.formula)) : xmlText(run.text);
    return html;
}

QString htmlProse(const Paragraphs& paragraphs)
{
    QString html;
    std::vector<QString> lists;
    const auto closeLists = [&](std::size_t kept) {
        for (; lists.size() > kept; lists.pop_back())
            html += u"</"_s + lists.back() + u'>';
    };
    for (const Paragraph& paragraph : paragraphs) {
        const bool isItem = paragraph.kind == Paragraph::Kind::Item;
        const std::size_t depth = isItem ? std::max(1, paragraph.depth) : 0;
        const QString list = isItem && paragraph.marker.front().isDigit() ? u"ol"_s : u"ul"_s;
        closeLists(depth > 0 && lists.size() >= depth && lists[depth - 1] != list ? depth - 1 : depth);
        for (; lists.size() < depth; lists.push_back(list))
            html += u'<' + list + u'>';
        html += paragraphAsHtml(paragraph) + u'\n';
    }
    closeLists(0);
    return html;
}

} // namespace nimbridge
