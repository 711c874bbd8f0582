#pragma once

#include "core/teach/worksheet.h"
#include "ui/export/export.h"

namespace nimbridge {

/// Problems that are solved and laid out.
struct Worksheet {
    WorksheetRequest request;
    std::vector<ExportSource> problems;
};

enum class Paper : std::uint8_t { Sheet, Key };

Result<Worksheet> makeWorksheet(const WorksheetRequest& request, Budget& budget);

/// The command that makes the same problems, up to the names of its files.
QString commandFor(const WorksheetRequest& request);

Result<std::vector<Sheet>> pagesOf(const Worksheet& worksheet, Paper paper, Budget& budget);

/// The paper as PDF or TeX.
Result<QByteArray> bytesOf(const Worksheet& worksheet, Paper paper, Format format, ThemeName theme, Budget& budget);

} // namespace nimbridge
