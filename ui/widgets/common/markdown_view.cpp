#include "ui/widgets/common/markdown_view.h"

#include "ui/widgets/common/look.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace nimbridge {
namespace {

struct Run {
    int start;
    int length;
    QTextCharFormat format;
};

/// Keeps weight, slant and fixed pitch, and leaves size and colour to the widget.
QTextCharFormat plainStyle(const QTextCharFormat& format)
{
    QTextCharFormat plain;
    plain.setFontWeight(format.fontWeight());
    // Qt underlines what CommonMark emphasises with underscores.
    plain.setFontItalic(format.fontItalic() || (format.fontUnderline() && !format.isAnchor()));
    plain.setFontStrikeOut(format.fontStrikeOut());
    if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies))
        plain.setFontFamilies({QStringLiteral("DejaVu Sans Mono"), QStringLiteral("monospace")});
    return plain;
}

void read(QTextDocument& document, const QString& markdown)
{
    // Qt's reader drops an image's description, so what may be an image is marked and read as a link, whose words it
    // keeps. A mark that is left before its bracket was in code, or in plain text.
    constexpr QChar mark(0xE000);
    static const QRegularExpression image(QStringLiteral(R"((?<!\\)!(?=\[))"));
    document.setMarkdown(QString(markdown).replace(image, mark),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextCursor found = document.find(mark); !found.isNull(); found = document.find(mark, found))
        found.insertText(document.characterAt(found.selectionEnd()) == u'[' ? QStringLiteral("!") : QString());
    std::vector<Run> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            runs.push_back({part.fragment().position(), part.fragment().length(), part.fragment().charFormat()});
    }
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const auto& [start, length, format] : runs) {
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(plainStyle(format));
    }
    cursor.endEditBlock();
}

void space(QTextDocument& document, double em)
{
    document.setIndentWidth(1.5 * em);
    QTextCursor editing(&document);
    editing.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        const bool isLast = !block.next().isValid();
        const bool isTight = cursor.currentTable() || block.text().isEmpty() ||
                             (block.textList() && !isLast && block.next().textList()) ||
                             (block.blockFormat().hasProperty(QTextFormat::BlockCodeFence) && !isLast &&
                              block.next().blockFormat().hasProperty(QTextFormat::BlockCodeFence));
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(0);
        format.setLineHeight(cursor.currentTable() ? 100 : 110, QTextBlockFormat::ProportionalHeight);
        format.setBottomMargin(isTight || isLast ? 0 : 0.6 * em);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(currentTheme().palette().idle);
            format.setCellSpacing(0);
            format.setCellPadding(0.25 * em);
            format.setTopMargin(0.4 * em);
            format.setBottomMargin(0.6 * em);
            table->setFormat(format);
        }
    }
    editing.endEditBlock();
}

} // namespace

MarkdownView::MarkdownView(const char* name)
{
    setObjectName(QLatin1StringView(name));
    setProperty("kind", QLatin1StringView("prose"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(1);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(static_cast<int>(std::ceil(size.height())) + 2); });
    hide();
}

void MarkdownView::setText(const QString& markdown)
{
    setVisible(!markdown.isEmpty());
    if (std::exchange(m_markdown, markdown) != markdown)
        typeset();
}

void MarkdownView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange)
        typeset();
}

void MarkdownView::typeset()
{
    // A short formula stays on one line. Code keeps its spaces, so that it can be copied.
    const QRegularExpression spacedSign(QStringLiteral(" ([=⊕≠≤≥]) "));
    read(*document(), m_markdown);
    for (QTextCursor found = document()->find(spacedSign); !found.isNull();
         found = document()->find(spacedSign, found)) {
        if (!found.charFormat().hasProperty(QTextFormat::FontFamilies))
            found.insertText(found.selectedText().replace(u' ', QChar::Nbsp));
    }
    space(*document(), fontInfo().pixelSize());
}

QString plainTextOf(const QString& markdown)
{
    QTextDocument document;
    read(document, markdown);
    return document.toPlainText().trimmed();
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
