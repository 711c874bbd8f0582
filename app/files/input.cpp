#include "app/files/input.h"

#include "app/files/encoding.h"
#include "core/base/limits.h"
#include "core/formats/phrases.h"
#include "core/notation/notation.h"
#include "ui/export/document_json.h"
#include "ui/export/embedded.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace nimbridge {

namespace {

using namespace Qt::StringLiterals;

/// Undoes what editors and chat programs do to text without showing it: accents apart from their letters, spaces
/// that do not break, and Markdown's fences. Lines keep their numbers.
QByteArray tidied(QByteArray text)
{
    if (std::any_of(text.cbegin(), text.cend(), [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }))
        text = composed(QString::fromUtf8(text)).toUtf8();
    for (qsizetype at = text.contains('`') ? text.indexOf("```") : -1; at >= 0; at = text.indexOf("```", at + 1)) {
        if (at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r')
            text.replace(at, 3, "// ");
    }
    return text;
}

/// Names are told apart exactly, so a slip in one makes a new vertex and another game.
void noteLookAlikes(Reading& reading)
{
    for (const GraphInPosition& found : reading.position->graphs()) {
        QHash<QString, VertexId> seen;
        for (const VertexId vertex : IdRange<VertexId>(std::min(found.graph.vertexCount(), limits::drawnVertices))) {
            constexpr std::size_t longestRead = 1000;
            if (found.graph.name(vertex).size() > longestRead)
                continue;
            QString look = toQString(found.graph.name(vertex))
                               .normalized(QString::NormalizationForm_KC)
                               .toCaseFolded()
                               .simplified();
            look.chop(look.endsWith(u'.') ? 1 : 0);
            static const QRegularExpression idleZeros(QStringLiteral(R"(^0+(?=\d+$)|(?<=\d)[.,]0+$)"));
            for (QChar& c : look.remove(idleZeros)) {
                if (const qsizetype at = QStringView(u"авекмнорстухіο").indexOf(c); at >= 0)
                    c = QStringView(u"abekmhopctyxio")[at];
            }
            if (const auto twin = seen.constFind(look); twin != seen.cend()) {
                reading.notices.emplace_back(ReadingPhrase::LookAlikeNames, found.graph.name(*twin),
                                             found.graph.name(vertex));
                return;
            }
            seen.insert(look, vertex);
        }
    }
}

/// Refuses by name what would otherwise pass for an edge list or for heaps.
Status refuseOtherFormats(const QByteArray& text)
{
    static const std::vector<std::pair<Message, QString>> formats{
        {{ProgramPhrase::OtherFormat, "GEXF"}, uR"(<gexf\b)"_s},
        {{ProgramPhrase::OtherFormat, "GML"}, uR"(^\s*graph\s*\[\s*$|\bgraph\s*\[[^{]*\bnode\s*\[\s*id\b)"_s},
        {{ProgramPhrase::OtherFormat, "sparse6"}, uR"(\A\s*(>>sparse6<<|:[?-~]{2,}$))"_s},
        {{ProgramPhrase::OtherFormat, "digraph6"}, uR"(\A\s*(>>digraph6<<|&[?-~]{2,}$))"_s},
        {{ProgramPhrase::OtherFormat, "Pajek"}, uR"((?i)^\s*\*vertices\s+\d)"_s},
        {{ProgramPhrase::OtherFormat, "DIMACS"}, uR"(^p +[a-z]+ +\d+ +\d+\s*$)"_s},
        {{ProgramPhrase::OtherFormat, "Matrix Market"}, uR"(\A%%?MatrixMarket)"_s},
        {{ProgramPhrase::OtherFormat, "TGF"}, uR"(\A\s*(\d+( .*)?\R)(\d+( .*)?\R)++#\s*\R\d)"_s},
        {{ProgramPhrase::OtherFormat, "LEDA"}, uR"(^LEDA\.GRAPH)"_s},
        {{ProgramPhrase::OtherFormat, "UCINET DL"}, uR"((?i)\A\s*dl[\s,]+n\s*=)"_s},
        {{ProgramPhrase::OtherFormat, "GDF"}, uR"(^nodedef>)"_s},
        {{ProgramPhrase::OtherFormat, "LEMON"}, uR"(^@nodes\b)"_s},
        {{ProgramPhrase::OtherFormat, "PlantUML"}, uR"(^@startuml)"_s},
        {{ProgramPhrase::OtherFormat, "Mermaid"},
         uR"(^\s*(graph|flowchart) (T[BD]|BT|LR|RL)\b;?\s++(?!\{)[\s\S]*(\w[[({]|\||---|-\.-|==>|&))"_s},
        {ProgramPhrase::SeemsMatrix,
         uR"(\A\s*(\d+\R)?((?=[\s01]*\b0[01])([01]{2,}\s*+){2,}\z|([01]([ ,;\t]+[01]){2,} *(\R|\z)){3}))"_s}};
    const QString start = QString::fromUtf8(text.left(4096));
    for (const auto& [fault, pattern] : formats) {
        if (QRegularExpression(u"(*ANYCRLF)"_s + pattern, QRegularExpression::MultilineOption).match(start).hasMatch())
            return badInput(fault);
    }
    return {};
}

Result<Reading> readDocument(const QByteArray& json, const ReadOptions& options)
{
    TRY_VALUE(document, documentFromJson(json));
    Reading reading{.position = document.position(), .document = std::make_shared<const Document>(document)};
    if (options != ReadOptions())
        reading.notices.emplace_back(DocumentPhrase::TakesNoOptions);
    return reading;
}

} // namespace

Result<Reading> readContents(const QByteArray& bytes, const InputOptions& options, const QString& name)
{
    const auto readFigure = [&](const QByteArray& figure) {
        return embeddedJson(figure).and_then(
            [&](const QByteArray& json) { return readDocument(json, options.reading); });
    };
    if (isPng(bytes))
        return readFigure(bytes);
    // XML names its own encoding, which Qt's reader follows. Some programs write UTF-16 there over single bytes.
    const bool namesEncoding =
        options.encoding.isEmpty() && bytes.startsWith("<?xml") && !bytes.left(60).toLower().contains("utf-16");
    TRY_VALUE(decoded, namesEncoding ? DecodedText{bytes, "UTF-8"} : decode(bytes, options.encoding));
    if (name.endsWith(documentEnding, Qt::CaseInsensitive) || looksLikeDocument(decoded.text))
        return readDocument(decoded.text, options.reading);
    if (isFigureText(decoded.text))
        return readFigure(decoded.text);
    const auto read = [&]() -> Result<Reading> {
        const bool isXml = looksLikeXml(decoded.text);
        if (!isXml)
            decoded.text = tidied(std::move(decoded.text));
        const std::string_view text(decoded.text.constData(), decoded.text.size());
        RETURN_IF_FAILED(options.reading.as == Content::Heaps || startsAsDot(Scanner(text))
                             ? Status()
                             : refuseOtherFormats(decoded.text));
        if (!isXml)
            return readText(text, options.reading);
        auto xml =
            namesEncoding ? QXmlStreamReader(bytes) : QXmlStreamReader(QString::fromUtf8(decoded.text.trimmed()));
        if (xml.readNext() == QXmlStreamReader::Invalid && namesEncoding && !hasIcu())
            return badInput(ProgramPhrase::EncodingNeedsIcu);
        if (namesEncoding && !xml.documentEncoding().isEmpty())
            decoded.encoding = xml.documentEncoding().toLatin1().toUpper();
        return readGraphMl(xml, options.reading);
    };
    TRY_VALUE(reading, read());
    if (reading.used.as)
        noteLookAlikes(reading);
    if (options.encoding.isEmpty() && decoded.encoding != "UTF-8")
        reading.notices.emplace_back(ProgramPhrase::TakenAsEncoding, decoded.encoding.toStdString());
    return std::move(reading);
}

bool isMeantAsPosition(const QStringList& words)
{
    const QString text = words.join(u' ');
    const bool namesFile =
        std::ranges::any_of(words, [](const QString& word) { return word == u"-" || QFileInfo::exists(word); });
    if (namesFile)
        return parsePosition(text.toStdString()).has_value();
    const QRegularExpression path(QStringLiteral(R"(^[^{(]*[/\\]|\.[A-Za-z]\w*$)"));
    const QRegularExpression notation(QStringLiteral(R"([\s({\[]|^[-\d]|^$)"),
                                      QRegularExpression::UseUnicodePropertiesOption);
    const std::string bytes = text.toStdString();
    if (path.match(text).hasMatch() && !text.contains(u'{'))
        return false;
    return notation.match(text).hasMatch() || opensPosition(bytes) || parsePosition(bytes);
}

Result<Reading> readTyped(const QString& text, const ReadOptions& options)
{
    const std::string bytes = text.toStdString();
    if (options != ReadOptions())
        return readText(bytes, options);
    Reading reading;
    TRY_VALUE(position, parsePosition(bytes, reading.notices));
    reading.position = position;
    return reading;
}

} // namespace nimbridge
