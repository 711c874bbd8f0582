#include "app/files/lesson_file.h"

#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "core/teach/phrases.h"
#include "ui/text/language.h"
#include "ui/text/phrases.h"

#include <QDir>

namespace nimbridge {

bool isLessonFile(const QString& path)
{
    return path.endsWith(u".md", Qt::CaseInsensitive) || path.endsWith(u".markdown", Qt::CaseInsensitive);
}

Result<Lesson> readLesson(const QString& path, const QByteArray& encoding)
{
    // Pages are typeset while the window waits.
    constexpr qint64 mostMebibytes = 1;
    if (QFileInfo(path).size() > mostMebibytes << 20)
        return overLimit({ProgramPhrase::FileTooLarge, mostMebibytes});
    TRY_VALUE(bytes, readBytes(path));
    const auto decoded = decode(bytes, encoding);
    if (!decoded && decoded.error().message.is(ProgramPhrase::NotText))
        return badInput(LessonPhrase::NotMarkdown);
    RETURN_IF_FAILED(decoded);
    return parseLesson(decoded->text.toStdString());
}

QStringList builtInLessons()
{
    QStringList names;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons/en")).entryInfoList(QDir::Files, QDir::Name))
        names += file.completeBaseName();
    return names;
}

QString pathOfBuiltIn(const QString& name)
{
    const auto in = [&](const QString& language) { return QStringLiteral(":/lessons/%1/%2.md").arg(language, name); };
    return QFile::exists(in(Language::current())) ? in(Language::current()) : in(QStringLiteral("en"));
}

std::optional<Topic> topicOfBuiltIn(const QString& name)
{
    const qsizetype index = builtInLessons().indexOf(name);
    return index >= 0 && index < std::ssize(practiceTopics()) ? std::optional(Topic(index)) : std::nullopt;
}

} // namespace nimbridge
