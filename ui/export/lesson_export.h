#pragma once

#include "core/teach/lesson.h"
#include "ui/export/export.h"
#include "ui/render/slide.h"

#include <QByteArray>

#include <map>

namespace nimbridge {

struct LessonSource {
    Lesson lesson;
    /// Its images are in this file's folder. Empty if it has none yet.
    QString file;

    QString folder() const;
};

/// The slides of one page. `most` bounds the steps of its board.
Result<std::vector<SlideContent>> slidesOf(const LessonSource& source, std::size_t page, std::size_t most,
                                           Budget& budget);

struct ExportedLesson {
    QByteArray bytes;
    /// The images that TeX needs beside it, by name.
    std::map<QString, QByteArray> images;
    std::vector<Message> notices;
};

/// Slides or a handout, as PDF or TeX. Of the options it takes the theme, `isHandout`, `hasNotes` and `hidesAnswers`.
Result<ExportedLesson> exportLesson(Format format, const LessonSource& source, const ExportOptions& options,
                                    Budget& budget);
/// The pages that the PDF would have.
Result<std::vector<Sheet>> sheetsOf(const LessonSource& source, const ExportOptions& options, Budget& budget);

} // namespace nimbridge
