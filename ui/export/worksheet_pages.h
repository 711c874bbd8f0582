#pragma once

#include "core/teach/worksheet.h"
#include "ui/export/export.h"

namespace nimbridge {

/// Problems that are solved and laid out.
struct Worksheet {
    WorksheetRequest request;
    /// Paper after paper.
    std::vector<ExportSource> problems;
    /// The request no longer gives these problems.
    bool isAdjusted = false;
};

enum class Paper : std::uint8_t { Sheet, Key };

Result<Worksheet> makeWorksheet(const WorksheetRequest& request, Budget& budget);

/// Solves it, and lays out any graph that has no places.
Result<ExportSource> problemFrom(Document document, Budget& budget);
/// Puts the position in this place of the set. With none, another problem is drawn for it.
Result<Worksheet> withProblem(Worksheet worksheet, std::size_t index, const std::optional<Document>& document,
                              std::uint64_t seed, Budget& budget);
/// The command that makes the same problems, up to the names of its files.
QString commandFor(const WorksheetRequest& request);

Result<std::vector<Sheet>> pagesOf(const Worksheet& worksheet, Paper paper, Budget& budget);

/// The paper as PDF or TeX.
Result<QByteArray> bytesOf(const Worksheet& worksheet, Paper paper, Format format, ThemeName theme, Budget& budget);

} // namespace nimbridge
