#pragma once

#include "core/play/document.h"

#include <QDir>
#include <QJsonObject>
#include <QLockFile>

#include <atomic>

namespace nimbridge {

using TabId = Id<struct TabTag>;

/// What it takes to open a tab again.
struct StoredTab {
    /// The document's own file, if it has one.
    QString path;
    /// Left out where that file holds the same.
    std::optional<Document> document;
    bool isUnsaved = false;
    /// Stands in for the document on a page that has none. That of a lesson in the editor may hold its draft.
    QJsonObject bookmark;
    /// The name of the file that a document with none of its own was read from.
    QString source;
    /// For unsaved changes, that of the file which they were made to.
    QByteArray digest;
    bool hidesAnswers = false;
};

/// The tabs of one window, kept on disk as it works so that they outlive a crash as well as a quit. Each tab is a
/// file named after its window, and each window holds a lock while it runs. So any number of windows can share the
/// folder, and one takes over another's tabs only once that is gone.
class TabStore {
public:
    enum class Wanted : std::uint8_t { All, Unsaved };

    struct Found {
        TabId id;
        Result<StoredTab> tab;
    };

    explicit TabStore(const QString& folder);

    /// The one call that may come from any thread. Ids rise in the order of the tabs.
    TabId newId() { return TabId(m_count++); }

    Status write(TabId id, const StoredTab& tab);
    void remove(TabId id);
    /// Makes the tabs of windows that are gone this one's. One that cannot be read is kept aside, under a name that
    /// its error gives.
    std::vector<Found> adopt(Wanted wanted);
    /// Deletes the tabs of windows that are gone, but for unsaved ones.
    void forgetOthers();

private:
    Status lock();
    QString pathOf(TabId id) const;
    /// Visits the files of each window that is gone, in order, while holding that window's lock.
    void forEachAbandoned(const std::function<void(const QString& path)>& visit) const;

    QDir m_folder;
    QString m_name;
    QLockFile m_lock;
    std::atomic<std::size_t> m_count = 0;
};

} // namespace nimbridge
