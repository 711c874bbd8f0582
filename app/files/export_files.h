#pragma once

#include "ui/export/export.h"
#include "ui/export/lesson_export.h"
#include "ui/export/worksheet_pages.h"

namespace nimbridge {

struct Written {
    QStringList paths;
    std::vector<Message> notices;
};

/// Writes the file or files, each all or nothing, and only once all have been made.
Result<Written> exportTo(const QString& path, const ExportSource& source, const ExportOptions& options, Budget& budget);

/// As PDF, or as TeX with its images beside it.
Result<Written> exportTo(const QString& path, const LessonSource& source, const ExportOptions& options, Budget& budget);

/// A sheet is PDF or TeX, or else one numbered figure for each problem. A key is PDF or TeX, and may be left out.
Status checkWorksheetPaths(const QString& sheet, const QString& key);

/// Writes nothing until all has been made.
Result<Written> writeWorksheet(const Worksheet& worksheet, const QString& sheet, const QString& key, ThemeName theme,
                               Budget& budget);

} // namespace nimbridge
