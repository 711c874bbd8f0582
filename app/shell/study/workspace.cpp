#include "app/shell/study/workspace.h"

#include "app/files/disk.h"
#include "app/shell/study/study_page.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

constexpr QStringView draftKey = u"draft";

bool isSame(const StoredTab& a, const StoredTab& b)
{
    const bool sameDocument = a.document && b.document
                                  ? a.document->holdsSameAs(*b.document) && a.document->cursor == b.document->cursor
                                  : !a.document && !b.document;
    return sameDocument && a.path == b.path && a.digest == b.digest && a.isUnsaved == b.isUnsaved &&
           a.bookmark == b.bookmark && a.hidesAnswers == b.hidesAnswers;
}

} // namespace

Workspace::Workspace(const Tabs& tabs, const Documents& documents) : m_tabs(tabs), m_documents(documents)
{
    constexpr std::chrono::milliseconds mostLost{700};
    m_timer.setSingleShot(true);
    m_timer.setInterval(mostLost);
    connect(&m_timer, &QTimer::timeout, this, [this] { store(); });
}

Result<Workspace::Reopened> Workspace::open(const StoredTab& tab)
{
    if (tab.bookmark.contains(editorKey)) {
        const QByteArray encoding = tab.bookmark[editorKey].toString().toLatin1();
        return tab.bookmark.contains(draftKey)
                   ? readLessonBytes(QByteArray::fromBase64(tab.bookmark[draftKey].toString().toLatin1()), encoding)
                   : readLessonFile(tab.path, encoding);
    }
    if (!tab.bookmark.empty())
        return Reopened();
    Budget budget(Job::allowed);
    if (!tab.document)
        return readBytes(tab.path).and_then(
            [&](const QByteArray& bytes) { return openContents(bytes, {}, tab.path, budget); });
    TRY_VALUE(opened, withLayout(Reading{.position = tab.document->position(),
                                         .document = std::make_shared<const Document>(*tab.document)},
                                 budget));
    // A tab that was stored without its file's digest is compared with the file as it is now.
    opened.digest =
        tab.digest.isEmpty() && !tab.path.isEmpty() ? readBytes(tab.path).map(digestOf).value_or("") : tab.digest;
    return std::move(opened);
}

void Workspace::start(const QString& folder, TabStore::Wanted wanted, const Openers& openers)
{
    m_store = std::make_shared<TabStore>(folder);
    const auto adopt = [store = m_store, wanted]() -> Result<std::vector<Returned>> {
        std::vector<Returned> tabs;
        for (const auto& [id, tab] : store->adopt(wanted))
            tabs.push_back({id, tab.value_or(StoredTab()), tab.and_then(open)});
        return tabs;
    };
    m_queue.add(adopt, [this, openers](const Result<std::vector<Returned>>& tabs) {
        if (tabs)
            reopen(*tabs, openers);
        else
            emit noticed(say(tabs.error()));
        emit restored();
    });
}

void Workspace::reopen(const std::vector<Returned>& tabs, const Openers& openers)
{
    QStringList notices;
    for (const auto& [id, tab, opened] : tabs) {
        Page* page = nullptr;
        if (!opened) {
            const QString cause = say(opened.error());
            notices += tab.path.isEmpty()
                           ? cause
                           : fill(tr("“%1” could not be opened again. %2"), {QFileInfo(tab.path).fileName(), cause});
            m_hasComplained = m_hasComplained || (tab.path.isEmpty() && opened.error().failure == Failure::File);
        } else if (const auto* board = std::get_if<Opened>(&*opened)) {
            page = openers.document(*board, {tab.path,
                                             tab.isUnsaved ? std::nullopt : std::optional<Contents>(board->document()),
                                             tab.source, board->digest});
            if (tab.hidesAnswers)
                page->setHidesAnswers(true);
        } else if (const auto* file = std::get_if<LessonFile>(&*opened)) {
            page = openers.lesson(*file, {tab.path,
                                          tab.isUnsaved ? std::nullopt : std::optional<Contents>(file->bytes),
                                          {},
                                          tab.isUnsaved ? tab.digest : digestOf(file->bytes)});
        } else {
            page = openers.bookmark(tab.bookmark);
        }
        if (page && tab.isUnsaved)
            emit recovered(tr("Unsaved work was brought back. Its tab is marked with a dot."));
        if (page)
            m_entries[page] = {page, id, tab};
        else if (!tab.isUnsaved)
            forget(id);
    }
    notices.removeDuplicates();
    if (!notices.empty())
        emit noticed(notices.join(u'\n'));
}

void Workspace::touch()
{
    if (m_store && !m_timer.isActive())
        m_timer.start();
}

std::optional<StoredTab> Workspace::snapshotOf(Page& page, bool isDiscarded) const
{
    const Filing* filing = m_documents.filingOf(page);
    if (!filing)
        return page.bookmark().empty() ? std::nullopt : std::optional(StoredTab{.bookmark = page.bookmark()});
    StoredTab tab{.path = filing->path,
                  .isUnsaved = m_documents.isModified(page) && !isDiscarded,
                  .bookmark = page.bookmark(),
                  .hidesAnswers = page.hidesAnswers()};
    if (!tab.isUnsaved && !tab.path.isEmpty())
        return tab;
    if (isDiscarded)
        return std::nullopt;
    const Contents contents = (tab.isUnsaved ? page.contents() : filing->saved).value();
    if (const auto* document = std::get_if<Document>(&contents))
        tab.document = *document;
    else
        tab.bookmark[draftKey] = QString::fromLatin1(std::get<QByteArray>(contents).toBase64());
    tab.source = filing->source;
    tab.digest = tab.isUnsaved ? filing->digest : QByteArray();
    return tab;
}

void Workspace::forget(TabId id)
{
    m_queue.add(
        [store = m_store, id] {
            store->remove(id);
            return Status();
        },
        [](const Status&) {});
}

void Workspace::store(const std::set<const Page*>& discarded)
{
    auto left = std::exchange(m_entries, {});
    for (Page* page : m_tabs.pages()) {
        const auto tab = snapshotOf(*page, discarded.contains(page));
        if (!tab)
            continue;
        const bool isKnown = left.contains(page) && left.at(page).page;
        Entry& entry = m_entries[page] = isKnown ? left.extract(page).mapped() : Entry{page, m_store->newId()};
        if (entry.stored && isSame(*entry.stored, *tab))
            continue;
        entry.stored = tab;
        const auto write = [store = m_store, id = entry.id, tab, hasFailed = m_hasFailed] {
            Status status = store->write(id, *tab);
            *hasFailed = *hasFailed || !status;
            return status;
        };
        m_queue.add(write, [this](const Status& status) {
            if (!status && !std::exchange(m_hasComplained, true))
                emit noticed(fill(tr("Unsaved work would not survive a crash. %1"), {say(status.error())}));
        });
    }
    for (const auto& [page, entry] : left)
        forget(entry.id);
}

bool Workspace::finish(const std::set<const Page*>& discarded)
{
    if (!m_store)
        return false;
    m_timer.stop();
    m_queue.wait();
    // Whatever could not be written before gets one more try.
    if (m_hasFailed->exchange(false)) {
        for (auto& [page, entry] : m_entries)
            entry.stored.reset();
    }
    store(discarded);
    m_queue.wait();
    if (*m_hasFailed && discarded.empty())
        return false;
    m_store->forgetOthers();
    m_store.reset();
    return true;
}

} // namespace nimbridge
