#include "app/files/lesson_file.h"

#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "core/teach/lesson_writer.h"
#include "core/teach/phrases.h"
#include "ui/text/language.h"
#include "ui/text/phrases.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

#include <algorithm>

namespace nimbridge {

bool isLessonFile(const QString& path)
{
    return path.endsWith(u".md", Qt::CaseInsensitive) || path.endsWith(u".markdown", Qt::CaseInsensitive);
}

Status checkLessonSize(qint64 bytes)
{
    // Pages are typeset while the window waits.
    constexpr qint64 mostMebibytes = 1;
    return bytes > mostMebibytes << 20 ? overLimit({ProgramPhrase::FileTooLarge, mostMebibytes}) : Status();
}

Result<LessonFile> readLessonBytes(const QByteArray& bytes, const QByteArray& encoding)
{
    const auto decoded = decode(bytes, encoding);
    if (!decoded && decoded.error().message.is(ProgramPhrase::NotText))
        return badInput(LessonPhrase::NotMarkdown);
    RETURN_IF_FAILED(decoded);
    TRY_VALUE(lesson, parseLesson(decoded->text.toStdString()));
    return LessonFile{std::move(lesson), bytes, decoded->encoding};
}

Result<LessonFile> readLessonFile(const QString& path, const QByteArray& encoding)
{
    RETURN_IF_FAILED(checkLessonSize(QFileInfo(path).size()));
    TRY_VALUE(bytes, readBytes(path));
    return readLessonBytes(bytes, encoding);
}

Result<Lesson> readLesson(const QString& path, const QByteArray& encoding)
{
    return readLessonFile(path, encoding).map([](LessonFile&& file) { return std::move(file.lesson); });
}

LessonFile withLesson(const LessonFile& file, const Lesson& edited)
{
    const QByteArray text = QByteArray::fromStdString(textOf(edited));
    if (text.toStdString() == textOf(file.lesson) && !file.bytes.isEmpty())
        return {edited, file.bytes, file.encoding};
    using enum QStringConverter::Flag;
    QStringEncoder encoder(file.encoding.constData(),
                           QStringConverter::encodingForData(file.bytes) ? WriteBom : Default);
    const QByteArray bytes = encoder(QString::fromUtf8(text));
    const auto again = decode(bytes, file.encoding);
    return again && again->text == text ? LessonFile{edited, bytes, file.encoding} : LessonFile{edited, text};
}

QStringList builtInLessons()
{
    QStringList names;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons/en")).entryInfoList(QDir::Files, QDir::Name))
        names += file.completeBaseName();
    // These two follow the course. Students' progress is kept under their names, so they keep their numbers.
    std::ranges::stable_partition(
        names, [](const QString& name) { return name != u"13-a-first-lecture" && name != u"14-glossary"; });
    return names;
}

QString pathOfBuiltIn(const QString& name)
{
    const auto in = [&](const QString& language) { return QStringLiteral(":/lessons/%1/%2.md").arg(language, name); };
    return QFile::exists(in(Language::current())) ? in(Language::current()) : in(QStringLiteral("en"));
}

std::optional<Topic> topicOfBuiltIn(const QString& name)
{
    const auto found = std::ranges::find(practiceTopics(), builtInLessons().indexOf(name) + 1, &PracticeTopic::lesson);
    return found == practiceTopics().end() || found->lesson == 0
               ? std::nullopt
               : std::optional(Topic(found - practiceTopics().begin()));
}

std::vector<GlossaryEntry> glossary()
{
    static const QRegularExpression key(QStringLiteral(R"(<!-- term: (\S+) -->)"));
    std::vector<GlossaryEntry> entries;
    for (const Lesson::Page& page : readLesson(pathOfBuiltIn(QStringLiteral("14-glossary"))).value_or(Lesson()).pages)
        entries.push_back({key.match(QString::fromStdString(page.typed)).captured(1),
                           QString::fromStdString(page.heading), QString::fromStdString(page.text)});
    return entries;
}

} // namespace nimbridge
