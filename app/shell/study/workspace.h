#pragma once

#include "app/files/lesson_file.h"
#include "app/files/tab_store.h"
#include "app/shell/common/opened.h"
#include "app/shell/common/tabs.h"
#include "app/shell/study/documents.h"

#include <QPointer>
#include <QTimer>

#include <set>

namespace nimbridge {

/// In the bookmark of a lesson that is being edited, the encoding of its contents.
constexpr QStringView editorKey = u"editor";

/// Keeps a copy of each tab in a TabStore within a second of its changing, and brings back those of windows that
/// have quit or crashed. It does nothing until it is started.
class Workspace : public QObject {
    Q_OBJECT
public:
    /// What the window does to open a tab again. Each gives the new page, or null.
    struct Openers {
        std::function<Page*(const Opened&, Filing)> document;
        std::function<Page*(const LessonFile&, Filing)> lesson;
        std::function<Page*(const QJsonObject&)> bookmark;
    };

    Workspace(const Tabs& tabs, const Documents& documents);

    void start(const QString& folder, TabStore::Wanted wanted, const Openers& openers);
    /// Notes that some tab has changed, come or gone.
    void touch();
    /// Stores the tabs for the next start, and waits for that. Changes to `discarded` pages are not kept.
    /// False if something could not be stored.
    bool finish(const std::set<const Page*>& discarded = {});

signals:
    void restored();
    /// Good news, which needs no action.
    void recovered(const QString& text);
    void noticed(const QString& text);

private:
    struct Entry {
        /// Null once the page is deleted, even if a new one has been given its address.
        QPointer<Page> page;
        TabId id;
        std::optional<StoredTab> stored;
    };
    /// Nothing for a page that only has a bookmark.
    using Reopened = std::variant<std::monostate, Opened, LessonFile>;
    struct Returned {
        TabId id;
        StoredTab tab;
        Result<Reopened> opened;
    };

    static Result<Reopened> open(const StoredTab& tab);
    void reopen(const std::vector<Returned>& tabs, const Openers& openers);
    std::optional<StoredTab> snapshotOf(Page& page, bool isDiscarded) const;
    void store(const std::set<const Page*>& discarded = {});
    void forget(TabId id);

    const Tabs& m_tabs;
    const Documents& m_documents;
    std::shared_ptr<TabStore> m_store;
    std::map<const QObject*, Entry> m_entries;
    std::shared_ptr<std::atomic<bool>> m_hasFailed = std::make_shared<std::atomic<bool>>(false);
    bool m_hasComplained = false;
    QTimer m_timer;
    FileQueue m_queue;
};

} // namespace nimbridge
