#pragma once

#include "ui/export/lesson_export.h"

namespace nimbridge {

/// The speaker's notes are never in it. With its answers hidden it has no hints and marks nothing.
Result<ExportedLesson> lessonAsWebPage(const LessonSource& source, const ExportOptions& options,
                                       const std::vector<GlossaryEntry>& glossary, Budget& budget);

} // namespace nimbridge
