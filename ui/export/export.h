#pragma once

#include "ui/export/export_pictures.h"

namespace nimbridge {

enum class Format : std::uint8_t { Svg, Pdf, Png, Gif, Dot, Tikz, Tex, Document, Html };

/// Such as `.svg`.
QString endingOf(Format format);
/// By the path's ending, which must be that of one of `allowed`, or of any format if that is empty.
Result<Format> formatOf(const QString& path, std::vector<Format> allowed = {});

/// Says why the options do not go together, if they do not.
Status checkExport(Format format, const ExportOptions& options);
/// Whether the export is one file for each step.
bool isNumbered(Format format, const ExportOptions& options);
/// `out.svg` gives `out-001.svg` for index 0.
QString numberedPath(const QString& path, std::size_t index);

/// What the format would show.
Result<Drawn> drawFor(Format format, const ExportSource& source, ExportOptions options, Budget& budget);
FigureStyle styleFor(Format format, const Drawn& drawn, const ExportOptions& options);
/// A run as a handout on A4.
std::vector<Sheet> handoutOf(Drawn drawn);

/// What a file in TeX may fail to show. Nothing for other formats.
std::vector<Message> noticesOf(Format format, const QByteArray& file);

/// The contents of each file.
Result<std::vector<QByteArray>> exportBytes(Format format, const ExportSource& source, const ExportOptions& options,
                                            Budget& budget);

} // namespace nimbridge
