#include "app/files/tab_store.h"

#include "app/files/disk.h"
#include "ui/export/document_json.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QUuid>

namespace nimbridge {
namespace {

constexpr int tabFormat = 1;

Result<QJsonObject> readObject(const QString& path)
{
    TRY_VALUE(bytes, readBytes(path));
    QJsonParseError error;
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return badInput({DocumentPhrase::NotJson, error.errorString().toStdString()});
    const qint64 number = object[u"format"].toInteger();
    if (number != tabFormat)
        return badInput(number > tabFormat ? Message(DocumentPhrase::LaterFormat, number, tabFormat)
                                           : DocumentPhrase::NoFormat);
    return object;
}

Result<StoredTab> tabFrom(const QJsonObject& object)
{
    StoredTab tab{.path = object[u"path"].toString(),
                  .isUnsaved = object[u"unsaved"].toBool(),
                  .bookmark = object[u"bookmark"].toObject(),
                  .source = object[u"source"].toString(),
                  .digest = object[u"digest"].toString().toLatin1(),
                  .hidesAnswers = object[u"hides_answers"].toBool()};
    if (object.contains(u"document")) {
        TRY_VALUE(document, documentFromJsonObject(object[u"document"].toObject()));
        tab.document = std::move(document);
    }
    return tab;
}

bool isSaved(const Result<QJsonObject>& object)
{
    return object && !object->value(u"unsaved").toBool();
}

} // namespace

// The time comes first in the name so that windows sort from the oldest.
TabStore::TabStore(const QString& folder)
    : m_folder(folder),
      m_name(QString::number(QDateTime::currentMSecsSinceEpoch()) + u'-' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder.filePath(m_name + QStringLiteral(".lock")))
{}

QString TabStore::pathOf(TabId id) const
{
    return m_folder.filePath(m_name + u'.' + QString::number(id.number()).rightJustified(8, u'0') +
                             QStringLiteral(".json"));
}

Status TabStore::lock()
{
    if (m_lock.isLocked() || (m_folder.mkpath(QStringLiteral(".")) && m_lock.tryLock()))
        return {};
    return Failed({Failure::File, {DocumentPhrase::NoFolder, m_folder.path().toStdString()}});
}

Status TabStore::write(TabId id, const StoredTab& tab)
{
    RETURN_IF_FAILED(lock());
    QJsonObject object;
    object[u"format"] = tabFormat;
    object[u"path"] = tab.path;
    object[u"unsaved"] = tab.isUnsaved;
    object[u"bookmark"] = tab.bookmark;
    object[u"source"] = tab.source;
    if (!tab.digest.isEmpty())
        object[u"digest"] = QString::fromLatin1(tab.digest);
    if (tab.hidesAnswers)
        object[u"hides_answers"] = true;
    if (tab.document)
        object[u"document"] = toJsonObject(*tab.document);
    return writeBytes(pathOf(id), QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void TabStore::remove(TabId id)
{
    QFile::remove(pathOf(id));
}

void TabStore::forEachAbandoned(const std::function<void(const QString&)>& visit) const
{
    std::map<QString, QStringList> windows;
    for (const QString& file :
         QDir(m_folder.path()).entryList({QStringLiteral("*.json"), QStringLiteral("*.lock")}, QDir::Files, QDir::Name))
        windows[file.section(u'.', 0, 0)] += m_folder.filePath(file);
    windows.erase(m_name);
    for (const auto& [window, paths] : windows) {
        QLockFile theirs(m_folder.filePath(window + QStringLiteral(".lock")));
        // A lock goes stale when its process ends, and never by age.
        theirs.setStaleLockTime(0);
        if (!theirs.tryLock())
            continue;
        for (const QString& path : paths) {
            if (path.endsWith(u".json") && QFile::exists(path))
                visit(path);
        }
    }
}

std::vector<TabStore::Found> TabStore::adopt(Wanted wanted)
{
    std::vector<Found> found;
    if (const Status locked = lock(); !locked)
        return {{newId(), Failed(locked.error())}};
    forEachAbandoned([&](const QString& path) {
        const auto object = readObject(path);
        if (wanted == Wanted::Unsaved && isSaved(object))
            return;
        Found tab{newId(), object.and_then(tabFrom)};
        const QString kept = tab.tab ? pathOf(tab.id) : path + QStringLiteral(".unread");
        if (!tab.tab)
            tab.tab =
                badInput({DocumentPhrase::KeptAside, kept.toStdString(), say(tab.tab.error().message).toStdString()});
        if (QFile::rename(path, kept))
            found.push_back(std::move(tab));
    });
    return found;
}

void TabStore::forgetOthers()
{
    forEachAbandoned([](const QString& path) {
        if (isSaved(readObject(path)))
            QFile::remove(path);
    });
}

} // namespace nimbridge
