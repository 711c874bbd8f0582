#include "app/shell/learn/progress_store.h"

#include "app/files/disk.h"
#include "ui/text/words.h"

namespace nimbridge {

QString ProgressStore::usualPath()
{
    return dataFolder() + QStringLiteral("/progress.json");
}

void ProgressStore::load()
{
    const auto loaded = loadRecord(m_path);
    m_record = loaded ? loaded->record : StudentRecord();
    report(loaded);
    emit changed();
}

void ProgressStore::change(const Change& change)
{
    const StudentRecord before = m_record;
    change(m_record);
    if (m_record == before)
        return;
    m_queue.add([path = m_path, change] { return changeRecord(path, change); },
                [this](const Result<LoadedRecord>& loaded) { report(loaded); });
    emit changed();
}

void ProgressStore::reset()
{
    change([](StudentRecord& record) { record = {}; });
    emit wasReset();
}

void ProgressStore::report(const Result<LoadedRecord>& loaded)
{
    if (loaded && loaded->notice)
        emit noticed(say(*loaded->notice));
    if (!std::exchange(m_hasComplained, !loaded) && !loaded)
        emit noticed(fill(tr("Your progress is not being saved. %1"), {say(loaded.error().message)}));
}

} // namespace nimbridge
