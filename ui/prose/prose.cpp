#include "ui/prose/prose.h"

#include "ui/picture/maths.h"
#include "ui/prose/markdown.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>
#include <QUrl>

#include <algorithm>

namespace nimbridge {
namespace {

Span spanOf(const QTextFragment& fragment)
{
    const QTextCharFormat format = fragment.charFormat();
    return {fragment.text(),
            format.fontWeight() > QFont::Normal,
            format.fontItalic(),
            format.hasProperty(QTextFormat::FontFamilies),
            format.hasProperty(isFormula),
            format.anchorHref().mid(1)};
}

Paragraph tableOf(const QTextTable& table)
{
    Paragraph paragraph{Paragraph::Kind::Table};
    for (int row = 0; row < table.rows(); ++row) {
        paragraph.rows.emplace_back(table.columns());
        for (int column = 0; column < table.columns(); ++column) {
            const QTextBlock cell = table.cellAt(row, column).firstCursorPosition().block();
            for (auto part = cell.begin(); !part.atEnd(); ++part) {
                if (!part.fragment().charFormat().isImageFormat())
                    paragraph.rows.back()[column].push_back(spanOf(part.fragment()));
            }
        }
    }
    return paragraph;
}

Paragraph shapeOf(const QTextBlock& block)
{
    using enum Paragraph::Kind;
    const QTextBlockFormat format = block.blockFormat();
    if (const QTextList* list = block.textList()) {
        const bool isNumbered = list->format().style() == QTextListFormat::ListDecimal;
        return {Item, {}, isNumbered ? list->itemText(block) : QStringLiteral("•"), list->format().indent()};
    }
    if (format.hasProperty(QTextFormat::BlockCodeLanguage))
        return {Code, {}, format.stringProperty(QTextFormat::BlockCodeLanguage)};
    return {format.headingLevel() > 0 ? Heading : format.hasProperty(QTextFormat::BlockQuoteLevel) ? Quote : Text};
}

/// An image, or a formula between double signs, stands apart from the words round it.
void addBlock(const QTextBlock& block, Paragraphs& paragraphs)
{
    using enum Paragraph::Kind;
    Paragraph paragraph = shapeOf(block);
    if (paragraph.kind == Code) {
        if (paragraphs.empty() || paragraphs.back().kind != Code || paragraphs.back().marker != paragraph.marker)
            paragraphs.push_back(paragraph);
        paragraphs.back().spans.push_back({.text = block.text(), .isCode = true});
        return;
    }
    const auto finish = [&] {
        if (std::ranges::any_of(paragraph.spans, [](const Span& span) { return !span.text.trimmed().isEmpty(); }))
            paragraphs.push_back(paragraph);
        paragraph.spans.clear();
    };
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const Span span = spanOf(part.fragment());
        if (const QTextImageFormat image = part.fragment().charFormat().toImageFormat(); image.isValid()) {
            finish();
            paragraphs.push_back(
                {.kind = Image,
                 .marker = image.stringProperty(QTextFormat::ImageAltText),
                 .image =
                     block.document()->resource(QTextDocument::ImageResource, QUrl(image.name())).value<QImage>()});
        } else if (span.isMaths && span.text.startsWith(u"$$") && paragraph.kind == Text) {
            finish();
            paragraphs.push_back({Display, {span}});
        } else {
            paragraph.spans.push_back(span);
        }
    }
    finish();
}

} // namespace

Prose readProse(const QString& markdown, const QString& folder)
{
    QTextDocument document;
    Prose prose{.notices = readMarkdown(document, markdown, folder)};
    const QTextTable* lastTable = nullptr;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextTable* table = QTextCursor(block).currentTable();
        if (table && table != lastTable)
            prose.paragraphs.push_back(tableOf(*table));
        else if (!table)
            addBlock(block, prose.paragraphs);
        lastTable = table;
    }
    return prose;
}

Paragraphs paragraphsOf(const QString& text, Paragraph::Kind kind)
{
    Paragraphs paragraphs;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        paragraphs.push_back({kind});
        for (const TextRun& run : splitMaths(line))
            paragraphs.back().spans.push_back(
                {.text = run.text, .isBold = kind == Paragraph::Kind::Heading, .isMaths = run.formula.has_value()});
    }
    return paragraphs;
}

QString spokenText(const Paragraphs& paragraphs)
{
    QStringList lines;
    const auto add = [&](const Spans& spans) {
        lines.emplace_back();
        for (const Span& span : spans)
            lines.back() += span.isMaths ? shownText(span.text) : span.text;
    };
    for (const Paragraph& paragraph : paragraphs) {
        add(paragraph.spans);
        for (const auto& row : paragraph.rows)
            std::ranges::for_each(row, add);
    }
    return lines.join(u'\n');
}

std::vector<std::pair<QString, QString>> listingsIn(const QString& markdown)
{
    QTextDocument document;
    readMarkdown(document, markdown);
    std::vector<std::pair<QString, QString>> listings;
    QString open;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString language = block.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage);
        if (std::exchange(open, language) != language && !language.isEmpty())
            listings.emplace_back(language, QString());
        if (!language.isEmpty())
            listings.back().second += block.text() + u'\n';
    }
    return listings;
}

} // namespace nimbridge
