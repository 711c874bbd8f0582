#include "ui/export/embedded.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "ui/text/phrases.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QStringTokenizer>
#include <QXmlStreamReader>

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView xmlNamespace = u"urn:nimbridge";
constexpr QStringView pngKey = u"nimbridge";
constexpr QByteArrayView texMark = "% nimbridge:";

QString base64Lines(const QByteArray& json, QByteArrayView prefix)
{
    constexpr qsizetype lineLength = 64;
    const QByteArray code = json.toBase64();
    QByteArray lines;
    for (qsizetype at = 0; at < code.size(); at += lineLength)
        lines.append(prefix).append(' ').append(code.mid(at, lineLength)).append('\n');
    return QString::fromLatin1(lines);
}

bool isSvg(const QByteArray& text)
{
    constexpr qsizetype longestProlog = 1 << 16;
    QXmlStreamReader xml(QString::fromUtf8(text.left(longestProlog)));
    return xml.readNextStartElement() && xml.name() == u"svg"_s;
}

/// Past its comments, a file of TeX starts with a command. A vertex of an edge list might too, but none of these.
bool isTex(const QByteArray& text)
{
    constexpr qsizetype longestProlog = 1 << 12;
    static const QRegularExpression start(QStringLiteral(
        R"(\A(?:\s++|%[^\r\n]*+)*+\\(?:documentclass|begingroup|begin\s*\{|definecolor|tikzset|section|usepackage))"));
    return start.match(QString::fromUtf8(text.left(longestProlog))).hasMatch();
}

QByteArray codeInPng(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, "png");
    const QString code = reader.text(pngKey.toString());
    // Some editors move text behind the pixels, where only a whole reading finds it.
    return (code.isEmpty() ? reader.read().text(pngKey.toString()) : code).toLatin1();
}

Result<QByteArray> codeInSvg(const QByteArray& text)
{
    QXmlStreamReader xml(QString::fromUtf8(text));
    QString code;
    const auto place = [&] { return TextPlace{xml.lineNumber(), xml.columnNumber() + 1}; };
    for (int depth = 0; code.isEmpty() && !xml.atEnd(); depth -= xml.isEndElement() ? 1 : 0) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (++depth > limits::nesting)
            return overLimit({BasePhrase::TooDeep, limits::nesting}, place());
        if (xml.namespaceUri() == xmlNamespace && xml.name() == u"document"_s)
            code = xml.readElementText();
    }
    if (xml.hasError())
        return badInput(ExportPhrase::DamagedFigure, place());
    return code.toLatin1();
}

/// Of several figures pasted into one file, the first.
QByteArray codeInTex(QByteArray text)
{
    QByteArray code;
    for (const QLatin1StringView line : QLatin1StringView(text.replace('\r', '\n')).tokenize(u'\n')) {
        const QByteArrayView trimmed = QByteArrayView(line.data(), line.size()).trimmed();
        if (trimmed.startsWith(texMark))
            code += trimmed.sliced(texMark.size());
        else if (!code.isEmpty() && !trimmed.isEmpty())
            break;
    }
    return code;
}

} // namespace

QString svgMetadata(const QByteArray& json)
{
    return u"<nimbridge:document xmlns:nimbridge=\"%1\">\n%2</nimbridge:document>\n"_s.arg(xmlNamespace,
                                                                                           base64Lines(json, " "));
}

QString texComments(const QByteArray& json)
{
    return u"% With these lines, Nimbridge opens this file as the position.\n"_s + base64Lines(json, texMark);
}

void embed(const QByteArray& json, QImage& image)
{
    image.setText(pngKey.toString(), QString::fromLatin1(json.toBase64()));
}

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

bool isFigureText(const QByteArray& text)
{
    // Looking for the mark costs a pass over the file, which a huge edge list is spared.
    constexpr qsizetype largestPasted = 1 << 24;
    const qsizetype mark = text.size() <= largestPasted ? text.indexOf(texMark) : -1;
    return isSvg(text) || isTex(text) || mark == 0 || (mark > 0 && text.contains("\\begin{tikzpicture}"));
}

Result<QByteArray> embeddedJson(const QByteArray& figure)
{
    TRY_VALUE(code, isPng(figure) ? codeInPng(figure) : isSvg(figure) ? codeInSvg(figure) : codeInTex(figure));
    code = code.simplified().replace(' ', "");
    if (code.isEmpty())
        return badInput(ExportPhrase::HoldsNoPosition);
    const auto decoded = QByteArray::fromBase64Encoding(code, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return badInput(ExportPhrase::DamagedFigure);
    return *decoded;
}

} // namespace nimbridge
