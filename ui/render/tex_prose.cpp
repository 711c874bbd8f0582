#include "ui/render/drawing.h"
#include "ui/render/tex.h"

#include <QCryptographicHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

/// TeX breaks lines only at spaces, which Chinese lacks. Its wide punctuation hides one.
QString breakable(QString tex)
{
    static const QRegularExpression stop(u"([，。；：、])"_s);
    return tex.replace(stop, u"\\1\\allowbreak{}"_s);
}

QString texOfSpans(const Spans& spans)
{
    QString all;
    for (const Span& span : spans) {
        QStringList lines = span.text.split(QChar::LineSeparator);
        for (QString& line : lines)
            line = span.isMaths ? texText(line) : breakable(texLiteral(line));
        QString tex = lines.join(u"\\leavevmode\\newline{}"_s);
        for (const auto& [isOn, command] :
             {std::pair{span.isCode, "\\texttt{"}, {span.isItalic, "\\textit{"}, {span.isBold, "\\textbf{"}})
            tex = isOn ? QLatin1StringView(command) + tex + u'}' : tex;
        all += tex;
    }
    return all;
}

QString texOfTable(const Paragraph& table)
{
    QString tex = u"\\nbnarrow{\\begin{tabular}{"_s + QString(std::ssize(table.rows.front()), u'l') + u"}\n"_s;
    for (const auto& row : table.rows) {
        QStringList cells;
        for (const Spans& cell : row)
            cells += u'{' + texOfSpans(cell) + u'}';
        tex += cells.join(u" & "_s) + (&row == &table.rows.front() ? u" \\\\ \\hline\n"_s : u" \\\\\n"_s);
    }
    return tex + u"\\end{tabular}}"_s;
}

/// Its name comes from its pixels, so that TeX can read it and two lessons in one folder cannot clash.
QString texOfImage(const QImage& given, const QString& tallest, TexImages& images)
{
    const QImage image = given.convertToFormat(QImage::Format_ARGB32);
    const QByteArray hash =
        QCryptographicHash::hash(QByteArrayView(image.constBits(), image.sizeInBytes()), QCryptographicHash::Sha256);
    const QString name = u"nimbridge-"_s + QString::fromLatin1(hash.toHex().left(10)) + u".png"_s;
    images[name] = given;
    return u"{\\centering\\nbnarrow{\\includegraphics[width=%1pt, height=%2, keepaspectratio]{%3}}\\par}"_s.arg(
        decimal(image.width() * pointsInUnit, 0), tallest, name);
}

} // namespace

QString texWords(const QString& text)
{
    return breakable(texText(text));
}

QString texProseMacros()
{
    return uR"(\newsavebox\nbbox
% Shrinks a table, a formula or an image that is wider than the line.
\newcommand\nbnarrow[1]{\sbox\nbbox{#1}%
  \ifdim\wd\nbbox>\linewidth\resizebox{\linewidth}{!}{\usebox\nbbox}\else\usebox\nbbox\fi}
)"_s;
}

QString texProse(const Paragraph& paragraph, const QString& tallest, TexImages& images)
{
    using enum Paragraph::Kind;
    const QString words = texOfSpans(paragraph.spans);
    QString tex;
    switch (paragraph.kind) {
    case Text: tex = words; break;
    case Heading: tex = u"\\textbf{"_s + words + u'}'; break;
    case Quote: tex = u"{\\advance\\leftskip 1em\\relax "_s + words + u"\\par}"_s; break;
    case Item:
        tex = u"{\\advance\\leftskip %1em\\relax\\leavevmode\\llap{%2\\ }%3\\par}"_s.arg(
            decimal(1.4 * std::min(paragraph.depth, 4)),
            paragraph.marker == u"•" ? u"$\\bullet$"_s : texLiteral(paragraph.marker), words);
        break;
    case Code:
        for (const Span& line : paragraph.spans)
            tex += u"\\nbnarrow{\\strut\\texttt{"_s + texLiteral(line.text).replace(u' ', u"\\ "_s) + u"}}\\par\n"_s;
        break;
    case Display: tex = u"{\\centering\\nbnarrow{\\everymath{\\displaystyle}"_s + words + u"}\\par}"_s; break;
    case Table: tex = texOfTable(paragraph); break;
    case Image: tex = texOfImage(paragraph.image, tallest, images); break;
    }
    return tex + u"\\par\\smallskip\n"_s;
}

} // namespace nimbridge
