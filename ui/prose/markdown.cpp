#include "ui/prose/markdown.h"

#include "ui/picture/maths.h"
#include "ui/prose/lesson_images.h"
#include "ui/text/phrases.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>

namespace nimbridge {
namespace {

/// Keeps weight, slant and fixed pitch, and leaves size and colour to the widget.
QTextCharFormat plainStyle(const QTextCharFormat& format)
{
    QTextCharFormat plain;
    plain.setFontWeight(format.fontWeight());
    // Qt underlines what CommonMark emphasises with underscores.
    plain.setFontItalic(format.fontItalic() || (format.fontUnderline() && !format.isAnchor()));
    plain.setFontStrikeOut(format.fontStrikeOut());
    static const QRegularExpression cue(QStringLiteral(R"(\A#(?:term:|(?:\d+/)?[vei]:|[AB](?:,|\z)))"));
    if (format.anchorHref().contains(cue)) {
        plain.setAnchor(true);
        plain.setAnchorHref(format.anchorHref());
    }
    if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies))
        plain.setFontFamilies({QStringLiteral("DejaVu Sans Mono"), QStringLiteral("monospace")});
    return plain;
}

/// Qt's reader would take the signs of a formula for emphasis, and drops the description of an image. So each formula
/// goes through it as a number between two marks, and each image as a link whose words start with a third.
class MarkdownReader {
public:
    MarkdownReader(QTextDocument& document, QString folder) : m_document(document), m_folder(std::move(folder)) {}

    std::vector<Message> read(const QString& markdown)
    {
        m_document.setMarkdown(marked(markdown), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        std::vector<std::tuple<int, QString, QTextCharFormat>> fragments;
        for (QTextBlock block = m_document.begin(); block.isValid(); block = block.next()) {
            for (auto part = block.begin(); !part.atEnd(); ++part)
                fragments.emplace_back(part.fragment().position(), part.fragment().text(),
                                       part.fragment().charFormat());
        }
        QTextCursor cursor(&m_document);
        cursor.beginEditBlock();
        // From the end, so that the places of the rest still hold.
        for (; !fragments.empty(); fragments.pop_back()) {
            const auto& [start, text, format] = fragments.back();
            cursor.setPosition(start);
            cursor.setPosition(start + static_cast<int>(text.size()), QTextCursor::KeepAnchor);
            cursor.setCharFormat(plainStyle(format));
            if (!format.isAnchor() || !text.startsWith(imageMark) || !putImage(cursor, format.anchorHref()))
                restore(cursor, text, format);
        }
        cursor.endEditBlock();
        return {m_notices.rbegin(), m_notices.rend()};
    }

private:
    static constexpr QChar imageMark{0xFDE0};
    static constexpr QChar formulaMark{0xFDE1};

    QString marked(QString markdown)
    {
        static const QRegularExpression image(QStringLiteral(R"((?<!\\)!\[)"));
        QString text;
        for (TextRun& run : splitMaths(markdown.remove(imageMark).remove(formulaMark))) {
            if (run.isMeantAsMaths) {
                text += formulaMark + QString::number(m_formulas.size()) + formulaMark;
                m_formulas.push_back(std::move(run));
            } else {
                text += run.text.replace(image, QStringLiteral("[") + imageMark);
            }
        }
        return text;
    }

    bool putImage(QTextCursor& cursor, const QString& address)
    {
        const auto image = readLessonImage(m_folder, QUrl::fromPercentEncoding(address.toUtf8()));
        if (!image) {
            m_notices.push_back(image.error().message);
            return false;
        }
        QTextImageFormat format;
        format.setProperty(QTextFormat::ImageAltText, cursor.selectedText().mid(1).remove(formulaMark));
        format.setName(QStringLiteral("photo:%1").arg(image->cacheKey()));
        m_document.addResource(QTextDocument::ImageResource, QUrl(format.name()), *image);
        cursor.insertImage(format);
        return true;
    }

    void restore(QTextCursor& cursor, QString text, const QTextCharFormat& given)
    {
        if (!text.contains(imageMark) && !text.contains(formulaMark))
            return;
        const QTextCharFormat plain = plainStyle(given);
        const bool isCode = plain.hasProperty(QTextFormat::FontFamilies);
        const QStringList pieces =
            text.replace(QStringLiteral("[") + imageMark, QStringLiteral("![")).remove(imageMark).split(formulaMark);
        cursor.removeSelectedText();
        for (qsizetype i = 0; i < pieces.size(); ++i) {
            QTextCharFormat format = plain;
            if (i % 2 == 0 || pieces[i].toULongLong() >= m_formulas.size()) {
                cursor.insertText(pieces[i], format);
                continue;
            }
            const TextRun& run = m_formulas[pieces[i].toULongLong()];
            if (!isCode && run.formula)
                format.setProperty(isFormula, i);
            else if (!isCode)
                m_notices.emplace_back(ProsePhrase::UnknownMaths, run.text.toStdString());
            cursor.insertText(isCode ? run.text : run.text.simplified(), format);
        }
    }

    QTextDocument& m_document;
    QString m_folder;
    std::vector<TextRun> m_formulas;
    std::vector<Message> m_notices;
};

} // namespace

std::vector<Message> readMarkdown(QTextDocument& document, const QString& markdown, const QString& folder)
{
    return MarkdownReader(document, folder).read(markdown);
}

QString plainTextOf(const QString& markdown)
{
    QTextDocument document;
    readMarkdown(document, markdown);
    return document.toPlainText().trimmed();
}

QString plainHeadingOf(const std::string& heading)
{
    return plainTextOf(QString::fromStdString("# " + heading));
}

QString asMarkdown(const QString& text)
{
    QString markdown;
    for (const QChar letter : text) {
        if (letter.unicode() < 0x80 && (letter.isPunct() || letter.isSymbol()))
            markdown += u'\\';
        markdown += letter;
    }
    return markdown;
}

} // namespace nimbridge
