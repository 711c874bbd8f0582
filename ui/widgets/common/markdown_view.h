#pragma once

#include "ui/prose/markdown.h"

#include <QTextBrowser>

namespace nimbridge {

/// Markdown as text that is just as tall as it needs to be.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    explicit MarkdownView(const char* name);

    /// The view is hidden while there is none. Images come from `folder`.
    void setText(const QString& markdown, const QString& folder = {});
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_markdown;
    QString m_folder;
};

} // namespace nimbridge
