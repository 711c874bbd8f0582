#include "app/shell/learn/course.h"

#include "app/files/lesson_file.h"
#include "ui/text/words.h"

namespace nimbridge {

std::size_t CourseEntry::solvedIn(const StudentRecord& record) const
{
    const StudentRecord::InLesson done = record.of(name);
    return std::ranges::count_if(exercises, [&](const QString& key) { return done.meritOf(key) > Merit::Shown; });
}

Result<Course> readCourse()
{
    Course course;
    for (const QString& name : builtInLessons()) {
        TRY_VALUE(lesson, readLesson(pathOfBuiltIn(name)));
        const QString number = topicOfBuiltIn(name) ? QStringLiteral("%1. ").arg(course.size() + 1) : QString();
        course.push_back({name, number + toQString(lesson.title), toQString(lesson.summary)});
        for (const Lesson::Page& page : lesson.pages) {
            if (page.block && page.block->ask)
                course.back().exercises.push_back(keyOf(*page.block));
        }
    }
    return course;
}

const CourseEntry& lessonToResume(const Course& course, const StudentRecord& record)
{
    auto last = std::ranges::find(course, record.lastLesson, &CourseEntry::name);
    if (last == course.end())
        last = course.begin();
    const auto unfinished = std::find_if(
        last, course.end(), [&](const CourseEntry& entry) { return entry.solvedIn(record) < entry.exercises.size(); });
    return unfinished == course.end() ? *last : *unfinished;
}

} // namespace nimbridge
