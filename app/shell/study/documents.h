#pragma once

#include "app/files/file_queue.h"
#include "app/shell/common/page.h"
#include "core/play/document.h"

#include <QPointer>

#include <set>

namespace nimbridge {

/// What Save and Undo are for in a tab: the tab itself, or else its board. Null if it has neither.
Page* keeperIn(Page& tab);

/// Where a tab's document is saved, and what it held then.
struct Filing {
    /// Empty until it is first saved.
    QString path;
    /// For a document with no file, as it was opened. Nothing for work that was recovered.
    std::optional<Contents> saved;
    /// For a document with no file, the name of the figure or graph file that it was read from.
    QString source;
    /// Of the file as it was opened or last saved. Empty if that is not known.
    QByteArray digest;
    /// Tells it from other tabs of the same game that have no file.
    int number = 1;
};

/// Saves the window's documents and lessons, and asks before changes to one are lost.
class Documents : public QObject {
    Q_OBJECT
public:
    using Then = std::function<void()>;

    explicit Documents(QWidget& window) : m_window(window) {}

    void add(Page& page, Filing filing);
    void remove(const Page& page);
    /// Null for a page that is no document.
    const Filing* filingOf(const Page& page) const;
    bool isModified(const Page& page) const;
    /// The tab that holds this file, or null.
    Page* pageOf(const QString& path) const;
    /// Its file's name if it has one, with a dot if it is modified.
    QString titleOf(const Page& page) const;

    /// `then` is called once the file is safely written, and not if that is called off or fails.
    void save(Page& page, const Then& then = {});
    void saveAs(Page& page, const Then& then = {});
    /// Calls `then` once the page has no changes that the user wants kept: at once, or after asking.
    void askToLeave(Page& page, const Then& then);
    /// The same for several pages, with one question. `then` is given those whose changes are not to be kept.
    void askToLeave(std::vector<Page*> pages, const std::function<void(const std::set<const Page*>&)>& then);

signals:
    /// The page's file, or whether it is modified, has changed.
    void filed(Page* page);
    /// A question about this page may follow.
    void attentionNeeded(Page* page);
    /// The user wants the page's file as it now is on disk, in place of the page.
    void reloadRequested(Page* page, const QString& path);

private:
    QString nameOf(const Page& page) const;
    /// Unless `expected` is empty, it asks first if the file has some other digest.
    void write(Page& page, const QString& path, const QByteArray& expected, const Then& then);
    void askAboutChange(Page& page, const Message& news, const Then& then);
    void chooseFile(Page& page, const QString& suggestion, const Then& then);
    void saveEach(std::vector<QPointer<Page>> pages, const Then& then);

    QWidget& m_window;
    std::map<const QObject*, std::pair<Page*, Filing>> m_filings;
    /// What each page last wrote. It is for the queue's thread, which can be a save ahead of the filings.
    std::map<const QObject*, QByteArray> m_lastWritten;
    FileQueue m_queue;
};

} // namespace nimbridge
