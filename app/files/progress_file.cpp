#include "app/files/progress_file.h"

#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "core/teach/phrases.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

constexpr int progressFormat = 1;
// These names are in students' files, and so can never change.
constexpr std::array askNames{"winner", "value",   "count",     "move",  "labels", "values", "class", "beat",
                              "sets",   "formula", "condition", "build", "reduce", "flaw",   "worth"};

constexpr std::array keyLists{std::pair{"solved"_L1, &StudentRecord::InLesson::solved},
                              std::pair{"helped"_L1, &StudentRecord::InLesson::helped},
                              std::pair{"shown"_L1, &StudentRecord::InLesson::shown}};

/// Exercises of the course that took the place of easier ones, whose ticks they keep.
constexpr std::array successors{std::pair{"count-a58d5a2f8771"_L1, "count-ca8aeaee2ab1"_L1},
                                std::pair{"beat-7eaabd099806"_L1, "beat-7b5498b198d2"_L1},
                                std::pair{"beat-c13459e0aee8"_L1, "beat-b62705ee4f0a"_L1}};

/// Takes what is missing as its default, and notes whatever has the wrong type or range.
struct Reader {
    bool isSound = true;

    QJsonValue typed(const QJsonValue& value, QJsonValue::Type type)
    {
        isSound = isSound && (value.isUndefined() || value.type() == type);
        return value;
    }

    QJsonObject object(const QJsonValue& value) { return typed(value, QJsonValue::Object).toObject(); }
    QString text(const QJsonValue& value) { return typed(value, QJsonValue::String).toString(); }

    int number(const QJsonValue& value, int least = 0, int most = 2'000'000'000)
    {
        const int read = value.isUndefined() ? least : value.toInt(-1);
        isSound = isSound && read >= least && read <= most;
        return read;
    }
};

std::optional<StudentRecord> recordOf(const QJsonObject& root)
{
    Reader read;
    StudentRecord record{.lastLesson = read.text(root["last_lesson"_L1])};
    const QJsonObject lessons = read.object(root["lessons"_L1]);
    for (const QString& name : lessons.keys()) {
        const QJsonObject lesson = read.object(lessons[name]);
        record.lessons[name].page = read.number(lesson["page"_L1]);
        for (const auto& [field, keys] : keyLists) {
            for (const QJsonValue key : read.typed(lesson[field], QJsonValue::Array).toArray())
                (record.lessons[name].*keys).insert(read.text(key));
        }
    }
    const QJsonObject practice = read.object(root["practice"_L1]);
    const QJsonObject topics = read.object(practice["topics"_L1]);
    record.seed = read.number(practice["seed"_L1]);
    record.topic = topicOfKey(read.text(practice["topic"_L1]).toStdString()).value_or(Topic());
    for (const Topic index : practiceTopics().ids()) {
        const QJsonObject topic = read.object(topics[toQString(practiceTopics()[index].key)]);
        record.topics[index] = {read.number(topic["level"_L1], 1, hardestLevel), read.number(topic["next"_L1]),
                                read.number(topic["answered"_L1]), read.number(topic["right"_L1]),
                                read.number(topic["streak"_L1])};
    }
    return read.isSound ? std::optional(std::move(record)) : std::nullopt;
}

QByteArray bytesOf(const StudentRecord& record)
{
    QJsonObject lessons;
    for (const auto& [name, lesson] : record.lessons) {
        QJsonObject object{{"page"_L1, lesson.page}};
        for (const auto& [field, keys] : keyLists) {
            if (!(lesson.*keys).empty() || keys == &StudentRecord::InLesson::solved)
                object[field] = QJsonArray::fromStringList({(lesson.*keys).begin(), (lesson.*keys).end()});
        }
        lessons[name] = object;
    }
    QJsonObject topics;
    for (const Topic index : practiceTopics().ids()) {
        if (const StudentRecord::InTopic& topic = record.topics[index]; topic != StudentRecord::InTopic())
            topics[toQString(practiceTopics()[index].key)] = QJsonObject{{"level"_L1, topic.level},
                                                                         {"next"_L1, topic.next},
                                                                         {"answered"_L1, topic.answered},
                                                                         {"right"_L1, topic.right},
                                                                         {"streak"_L1, topic.streak}};
    }
    const QJsonObject practice{
        {"seed"_L1, record.seed}, {"topic"_L1, toQString(practiceTopics()[record.topic].key)}, {"topics"_L1, topics}};
    return QJsonDocument(QJsonObject{{"format"_L1, progressFormat},
                                     {"last_lesson"_L1, record.lastLesson},
                                     {"lessons"_L1, lessons},
                                     {"practice"_L1, practice}})
        .toJson();
}

std::string shown(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdString();
}

Result<LoadedRecord> setAside(const QString& path)
{
    QString aside = path + ".damaged"_L1;
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged-"_L1 + QString::number(number);
    if (!QFile::rename(path, aside))
        return Failed({Failure::File, {ProgressPhrase::DamagedInPlace, shown(path)}});
    return LoadedRecord{.notice = Message(ProgressPhrase::SetAside, shown(aside))};
}

} // namespace

void StudentRecord::InLesson::record(const QString& key, Merit merit)
{
    if (meritOf(key) >= merit)
        return;
    helped.erase(key);
    shown.erase(key);
    (merit == Merit::Shown ? shown : solved).insert(key);
    if (merit == Merit::Helped)
        helped.insert(key);
}

std::optional<Merit> StudentRecord::InLesson::meritOf(const QString& key) const
{
    for (const auto& [successor, replaced] : successors) {
        if (key == successor && solved.contains(replaced))
            return meritOf(replaced);
    }
    if (solved.contains(key))
        return helped.contains(key) ? Merit::Helped : Merit::Alone;
    return shown.contains(key) ? std::optional(Merit::Shown) : std::nullopt;
}

QString keyOf(const LessonBlock& exercise)
{
    constexpr int digits = 12;
    const auto hash =
        QCryptographicHash::hash(QByteArray::fromStdString(exercise.position()->text()), QCryptographicHash::Sha256);
    return QString::fromLatin1(QByteArray(askNames.at(static_cast<std::size_t>(*exercise.ask))) + '-' +
                               hash.toHex().left(digits));
}

Result<LoadedRecord> loadRecord(const QString& path)
{
    if (!QFile::exists(path))
        return LoadedRecord();
    TRY_VALUE(bytes, readBytes(path));
    const QJsonObject root = QJsonDocument::fromJson(decode(bytes).value_or(DecodedText()).text).object();
    const int found = root["format"_L1].toInt();
    if (found > progressFormat)
        return Failed({Failure::File, {ProgressPhrase::LaterFormat, shown(path), found}});
    auto record = found == progressFormat ? recordOf(root) : std::nullopt;
    return record ? LoadedRecord{std::move(*record)} : setAside(path);
}

Result<LoadedRecord> changeRecord(const QString& path, const std::function<void(StudentRecord&)>& change)
{
    constexpr std::chrono::seconds patience{2};
    if (const QString folder = QFileInfo(path).path(); !QDir().mkpath(folder))
        return Failed({Failure::File, {ProgramPhrase::CannotMakeFolder, shown(folder)}});
    QLockFile lock(path + ".lock"_L1);
    // Where no lock can be made, writing will fail too and give the cause.
    if (!lock.tryLock(patience) && lock.error() == QLockFile::LockFailedError)
        return Failed({Failure::File, {ProgressPhrase::Locked, shown(path)}});
    TRY_VALUE(loaded, loadRecord(path));
    change(loaded.record);
    RETURN_IF_FAILED(writeBytes(path, bytesOf(loaded.record)));
    return std::move(loaded);
}

} // namespace nimbridge
