#pragma once

#include <QTextBrowser>

namespace nimbridge {

/// Markdown as text that is just as tall as it needs to be. HTML stays text, an image becomes its description and a
/// link its words, so nothing is ever loaded or opened.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarkdownView(const char* name);

    /// The view is hidden while there is none.
    void setText(const QString& markdown);
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_markdown;
};

/// The words of some Markdown, a paragraph to a line.
QString plainTextOf(const QString& markdown);
/// Markdown that shows this text as it is.
QString asMarkdown(const QString& text);

} // namespace nimbridge
