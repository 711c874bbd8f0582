#pragma once

#include "core/teach/lesson.h"
#include "core/teach/practice.h"

#include <QStringList>

namespace nimbridge {

bool isLessonFile(const QString& path);

/// Reads a lesson in whichever encoding it has been saved. Solves nothing.
Result<Lesson> readLesson(const QString& path, const QByteArray& encoding = {});

/// The names of the built-in lessons, in order. The first are those of the course, one for each topic.
QStringList builtInLessons();
/// Where a built-in lesson is in the language of the interface, or in English if it has not been translated.
QString pathOfBuiltIn(const QString& name);
std::optional<Topic> topicOfBuiltIn(const QString& name);

} // namespace nimbridge
