#pragma once

#include "core/teach/lesson.h"
#include "core/teach/practice.h"

#include <QString>

#include <array>
#include <set>

namespace nimbridge {

enum class Merit : std::uint8_t { Shown, Helped, Alone };

/// What a student has done. docs/learning.md describes its file.
struct StudentRecord {
    struct InLesson {
        /// The page last seen, from 0.
        int page = 0;
        /// The `keyOf` each exercise that has been solved.
        std::set<QString> solved;
        /// Those of them that took a hint or a second try, and those whose answer was shown and that are not solved.
        std::set<QString> helped;
        std::set<QString> shown;

        /// The best that has been done is what is kept.
        void record(const QString& key, Merit merit);
        std::optional<Merit> meritOf(const QString& key) const;

        bool operator==(const InLesson&) const = default;
    };

    struct InTopic {
        int level = 1;
        /// The exercise to resume at, from 0.
        int next = 0;
        int answered = 0;
        /// At the first attempt.
        int right = 0;
        int streak = 0;

        bool operator==(const InTopic&) const = default;
    };

    /// By the name of a built-in lesson, or the path of any other.
    std::map<QString, InLesson> lessons;
    /// The built-in lesson last read.
    QString lastLesson;
    /// Gives each student exercises of their own. Zero until practice begins.
    int seed = 0;
    Topic topic;
    IdVector<Topic, InTopic> topics = IdVector<Topic, InTopic>(practiceTopics().size());

    InTopic& of(Topic which) { return topics[which]; }
    const InTopic& of(Topic which) const { return topics[which]; }
    InLesson of(const QString& lesson) const { return lessons.contains(lesson) ? lessons.at(lesson) : InLesson(); }
    bool operator==(const StudentRecord&) const = default;
};

/// Names an exercise by its question and position, so that it stays solved when its lesson is edited or translated.
QString keyOf(const LessonBlock& exercise);

struct LoadedRecord {
    StudentRecord record;
    /// Says where a damaged file has been put.
    std::optional<Message> notice;
};

/// No file is an empty record. So is a damaged one, which is first moved aside. A file that cannot be read or moved,
/// or is of a later format, is an error and stays as it is.
Result<LoadedRecord> loadRecord(const QString& path);

/// Reads the file afresh, changes it and writes it whole, under a lock, so that windows which run at once lose
/// nothing of each other's.
Result<LoadedRecord> changeRecord(const QString& path, const std::function<void(StudentRecord&)>& change);

} // namespace nimbridge
