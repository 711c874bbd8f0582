#pragma once

#include "app/shell/common/actions.h"
#include "app/shell/common/opened.h"
#include "app/shell/common/preferences.h"
#include "app/shell/common/tabs.h"
#include "app/shell/study/workspace.h"

namespace nimbridge {

class Authoring;
class BoardActions;
class CaptionBand;
class Learning;
class NotesPane;
class NoticeBar;
class ExportActions;
class Presenter;
class StartPage;
struct ChartData;

/// The start page and one tab for each document. It names no game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Brings back the window and the tabs that were kept in this folder, and keeps this window's there.
    void restore(const QString& folder, TabStore::Wanted wanted);

    /// A fault in the text is shown on the start page, ready to be mended.
    void openTyped(const QString& text, const ReadOptions& options = {});
    void openFile(const QString& path, const InputOptions& options = {});
    /// What was pasted or dropped.
    void openData(const QMimeData& mime);
    /// Shows the page in a new tab, and takes it over.
    void addPage(Page* page);
    Page& currentTab() const { return m_tabs->current(); }
    /// The board of the current tab, or null.
    StudyPage* currentPage() const { return currentTab().study(); }

signals:
    /// The window has stored its tabs and closed, to be made again in this language.
    void restartRequested(const QString& language);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFeatures();
    void connectTabActions();
    void connectViewActions();
    void addStudy(const Opened& opened) { addDocument(opened, {{}, opened.document()}); }
    Page* addDocument(const Opened& opened, Filing filing);
    Page* reopen(const QJsonObject& bookmark);
    void followTab();
    /// Says that Graphviz is missing, if it is, when the first graph that it would have laid out is shown.
    void checkGraphviz();
    void applyLook();
    /// Keeps the window and its tabs for the next start. False if the tabs could not be.
    bool store(const std::set<const Page*>& discarded);
    /// `replaced` is closed, whatever its changes, once the file is read.
    void importFile(const QString& path, const InputOptions& options, Page* replaced);
    void removePage(Page* page);
    void connectStudy(Page& tab);
    void setHidesAnswers(bool hides);
    void addValuesPage(const ChartData& chart, std::optional<Number> focus, StudyPage* origin);
    void closePage(int index);

    Actions m_actions;
    Tabs* m_tabs;
    StartPage* m_start;
    QString m_styleSheet;
    NoticeBar* m_notices;
    NotesPane* m_notes;
    CaptionBand* m_caption;
    Presenter* m_presenter;
    Learning* m_learning = nullptr;
    Authoring* m_authoring = nullptr;
    Preferences m_preferences;
    Documents m_documents;
    Workspace m_workspace;
    bool m_mayClose = false;
    bool m_hasCheckedGraphviz = false;
    ExportActions* m_exports = nullptr;
    BoardActions* m_boardActions = nullptr;
};

} // namespace nimbridge
