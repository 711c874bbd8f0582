#pragma once

#include "app/shell/common/opened.h"
#include "ui/export/export.h"
#include "ui/widgets/common/job.h"

#include <QObject>

namespace nimbridge {

struct Actions;
class Tabs;
class WorksheetDialog;

/// Does what the window's actions for exporting, copying, printing and worksheets ask, on the tab that is in front.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Tabs& tabs, const Actions& actions);

    /// Enables the actions that the current tab has something for.
    void update();
    /// Opens a set of papers that was saved.
    void openPapers(const QString& path);
    /// Calls `then` once no set of papers has changes that the user wants kept: at once, or after asking.
    void askToLeave(const std::function<void()>& then);

signals:
    /// A problem from a worksheet is ready for a tab.
    void opened(const Opened& problem);
    void noticed(const QString& text);

private:
    struct OnScreen {
        ExportSource source;
        ExportOptions options;
    };

    std::optional<OnScreen> onScreen() const;
    void openDialog(std::optional<View> view);
    void openWorksheet();
    void report(const Result<QString>& news);

    Tabs& m_tabs;
    const Actions& m_actions;
    WorksheetDialog* m_worksheet = nullptr;
    Job m_copier;
    Job m_printer;
};

} // namespace nimbridge
