#include "ui/widgets/common/markdown_view.h"

#include "ui/picture/maths.h"
#include "ui/picture/set_line.h"
#include "ui/render/paint.h"
#include "ui/widgets/common/look.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>

namespace nimbridge {
namespace {

/// Qt centres an image on its line, which the image itself may make taller. This one then has the text's baseline.
QImage imageOf(const QString& formula, const QWidget& view)
{
    const double size = view.fontInfo().pixelSize();
    const SetLine line = setLine({{}, formula, size}, Role::Text);
    const QFontMetricsF font(view.font());
    const auto middleFor = [&](double half) {
        return (std::max(font.ascent(), half + font.xHeight() / 4) -
                std::max(font.descent(), half - font.xHeight() / 4)) /
               2;
    };
    double half = 1;
    while (half < std::max(line.ascent - middleFor(half), line.descent + middleFor(half)))
        ++half;
    const double middle = middleFor(half);
    QImage image((QSizeF(std::ceil(line.width) + 1, 2 * half) * view.devicePixelRatioF()).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(view.devicePixelRatioF());
    image.fill(Qt::transparent);
    Picture picture;
    picture.add({}, Label{{0, std::round(half + middle) - baselineDrop * size}, formula, size, Align::Left},
                Role::Text);
    QPainter painter(&image);
    paint(painter, picture, currentTheme());
    return image;
}

/// Draws the formulas, colours the links, and shrinks the images to the column.
void setImages(QTextDocument& document, const QWidget& view)
{
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.lastBlock(); block.isValid(); block = block.previous()) {
        QList<QTextLayout::FormatRange> ranges = block.textFormats();
        std::ranges::reverse(ranges);
        for (const QTextLayout::FormatRange& range : ranges) {
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            if (QTextImageFormat photo = range.format.toImageFormat(); photo.isValid()) {
                const auto image = document.resource(QTextDocument::ImageResource, QUrl(photo.name())).value<QImage>();
                photo.setWidth(std::min(image.width(), 16 * view.fontInfo().pixelSize()));
                cursor.setCharFormat(photo);
            } else if (range.format.isAnchor() && !range.format.hasProperty(isFormula)) {
                const bool isTerm = range.format.anchorHref().startsWith(u"#term:");
                QTextCharFormat link;
                link.setForeground(isTerm ? currentTheme().palette().blue : currentTheme().palette().ink);
                link.setBackground(isTerm ? QColor(Qt::transparent) : currentTheme().style(Role::Highlight).fill);
                link.setFontUnderline(isTerm);
                cursor.mergeCharFormat(link);
            } else if (range.format.hasProperty(isFormula)) {
                QTextImageFormat format;
                format.setName(QStringLiteral("formula:%1").arg(cursor.position()));
                format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
                format.setToolTip(cursor.selectedText().toHtmlEscaped());
                document.addResource(QTextDocument::ImageResource, QUrl(format.name()),
                                     imageOf(cursor.selectedText(), view));
                cursor.insertImage(format);
            }
        }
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
        if (format.hasProperty(QTextFormat::BlockQuoteLevel)) {
            format.setLeftMargin(0);
            format.setRightMargin(0);
            format.setBackground(currentTheme().style(Role::ActiveGround).fill);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(currentTheme().palette().card);
            format.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
            QTextCharFormat small;
            small.setProperty(QTextFormat::FontPixelSize, static_cast<int>(0.82 * em));
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(small);
        }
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

void MarkdownView::setText(const QString& markdown, const QString& folder)
{
    setVisible(!markdown.isEmpty());
    if (std::exchange(m_markdown, markdown) != markdown || folder != m_folder) {
        m_folder = folder;
        typeset();
    }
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
    document()->clear();
    readMarkdown(*document(), m_markdown, m_folder);
    setAccessibleDescription(shownText(document()->toPlainText()));
    setImages(*document(), *this);
    for (QTextCursor found = document()->find(spacedSign); !found.isNull();
         found = document()->find(spacedSign, found)) {
        if (!found.charFormat().hasProperty(QTextFormat::FontFamilies))
            found.insertText(found.selectedText().replace(u' ', QChar::Nbsp));
    }
    space(*document(), fontInfo().pixelSize());
}

} // namespace nimbridge
