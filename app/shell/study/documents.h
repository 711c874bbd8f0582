#pragma once

#include "app/files/file_queue.h"
#include "core/play/document.h"

#include <QPointer>

namespace nimbridge {

class Page;
class StudyPage;

/// Where a tab's document is saved, and what it held then.
struct Filing {
    /// Empty until it is first saved.
    QString path;
    /// For a document with no file, as it was opened. Nothing for work that was recovered.
    std::optional<Document> saved;
    /// For a document with no file, the name of the figure or graph file that it was read from.
    QString source;
};

/// Saves the window's documents, and asks before changes to one are lost.
class Documents : public QObject {
    Q_OBJECT
public:
    using Then = std::function<void()>;

    explicit Documents(QWidget& window) : m_window(window) {}

    void add(StudyPage& page, Filing filing);
    void remove(const Page& page);
    /// Null for a page that is no document.
    const Filing* filingOf(const Page& page) const;
    bool isModified(const Page& page) const;
    /// The tab that holds this file, or null.
    StudyPage* pageOf(const QString& path) const;
    /// Its file's name if it has one, with a dot if it is modified.
    QString titleOf(const Page& page) const;

    /// `then` is called once the file is safely written, and not if that is called off or fails.
    void save(StudyPage& page, const Then& then = {});
    void saveAs(StudyPage& page, const Then& then = {});
    /// Calls `then` once the page has no changes that the user wants kept: at once, or after asking.
    void askToLeave(Page& page, const Then& then);

signals:
    /// The page's file, or whether it is modified, has changed.
    void filed(Page* page);

private:
    QString nameOf(const Page& page) const;
    void write(StudyPage& page, const QString& path, const Then& then);

    QWidget& m_window;
    std::map<const QObject*, std::pair<StudyPage*, Filing>> m_filings;
    FileQueue m_queue;
};

} // namespace nimbridge
