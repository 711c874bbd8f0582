#pragma once

#include "core/teach/lesson.h"
#include "core/teach/practice.h"
#include "ui/prose/glossary.h"

#include <QStringList>

namespace nimbridge {

bool isLessonFile(const QString& path);

constexpr QStringView lessonEnding = u".md";

/// A lesson with the file that it was read from.
struct LessonFile {
    Lesson lesson;
    QByteArray bytes;
    QByteArray encoding = "UTF-8";
};

/// Reads a lesson in whichever encoding it has been saved. Solves nothing.
Result<LessonFile> readLessonFile(const QString& path, const QByteArray& encoding = {});
Result<LessonFile> readLessonBytes(const QByteArray& bytes, const QByteArray& encoding);
Result<Lesson> readLesson(const QString& path, const QByteArray& encoding = {});
/// The edited lesson in the encoding of its file, or in UTF-8 if that cannot hold it.
LessonFile withLesson(const LessonFile& file, const Lesson& edited);
/// Fails if it would be too large to open.
Status checkLessonSize(qint64 bytes);

/// The names of the built-in lessons, in order. The first are those of the course, one for each topic.
QStringList builtInLessons();
/// Where a built-in lesson is in the language of the interface, or in English if it has not been translated.
QString pathOfBuiltIn(const QString& name);
std::optional<Topic> topicOfBuiltIn(const QString& name);

/// In the language of the interface. It is one of the built-in lessons, with a page for each term.
std::vector<GlossaryEntry> glossary();

} // namespace nimbridge
