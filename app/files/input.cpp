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

/// Undoes what editors and chat programs do to text without showing it: accents apart from their letters, spaces
/// that do not break, and Markdown's fences. Lines keep their numbers.
QByteArray tidied(QByteArray text)
{
    if (std::any_of(text.cbegin(), text.cend(), [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }))
        text = QString::fromUtf8(text).normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ').toUtf8();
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
            if (const auto twin = seen.constFind(look); twin != seen.cend()) {
                reading.notices.emplace_back(ReadingPhrase::LookAlikeNames, found.graph.name(*twin),
                                             found.graph.name(vertex));
                return;
            }
            seen.insert(look, vertex);
        }
    }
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
    TRY_VALUE(decoded, decode(bytes, options.encoding));
    if (name.endsWith(documentEnding, Qt::CaseInsensitive) || looksLikeDocument(decoded.text))
        return readDocument(decoded.text, options.reading);
    if (isFigureText(decoded.text))
        return readFigure(decoded.text);
    decoded.text = tidied(std::move(decoded.text));
    const std::string_view text(decoded.text.constData(), decoded.text.size());
    TRY_VALUE(reading, looksLikeXml(decoded.text) ? readGraphMl(decoded.text, options.reading)
                                                  : readText(text, options.reading));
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
    return notation.match(text).hasMatch() || startsWithGameKeyword(Scanner(bytes)) || parsePosition(bytes);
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
