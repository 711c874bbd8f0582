#pragma once

#include "ui/export/export.h"
#include "ui/export/lesson_pages.h"
#include "ui/prose/glossary.h"
#include "ui/render/slide.h"

#include <QByteArray>

#include <map>

namespace nimbridge {

/// The slides of one page. `most` bounds the steps of its board.
Result<std::vector<SlideContent>> slidesOf(const LessonSource& source, std::size_t page, std::size_t most,
                                           Budget& budget);

struct ExportedLesson {
    QByteArray bytes;
    /// The images that TeX needs beside it, by name.
    std::map<QString, QByteArray> images;
    std::vector<Message> notices;
};

/// Slides or a handout, as PDF or TeX, or a web page, which defines the terms that it uses. Of the options it takes the
/// theme, `isHandout`, `hasNotes` and `hidesAnswers`.
Result<ExportedLesson> exportLesson(Format format, const LessonSource& source, const ExportOptions& options,
                                    Budget& budget, const std::vector<GlossaryEntry>& glossary = {});
/// The pages that the PDF would have.
Result<std::vector<Sheet>> sheetsOf(const LessonSource& source, const ExportOptions& options, Budget& budget);

} // namespace nimbridge
