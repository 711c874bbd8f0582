#pragma once

#include "core/play/document.h"
#include "ui/export/export_options.h"
#include "ui/render/tex.h"

namespace nimbridge {

struct ExportSource {
    /// With its layout. Its start is null for a chart that belongs to no position.
    Document document;
    /// Of the position on the board, if it is at hand. The figure then shows the same strategy as the screen.
    AnalysisPtr analysis;
    /// Drawn in place of the position's first chart.
    std::optional<ChartData> chart;
};

/// What an export shows, in no format yet.
struct Drawn {
    /// Framed alike. Their words are not in their pictures.
    std::vector<Still> stills;
    /// What each still reopens as.
    std::vector<Document> documents;
    /// The position that is drawn, which for a state graph is not the document's.
    PositionPtr shown;
    QString title;
};

Result<Drawn> drawForExport(const ExportSource& source, const ExportOptions& options, Budget& budget);

/// The views that the source has. Without an analysis, those that depend on one are left out.
std::vector<View> viewsOf(const ExportSource& source);

/// Boards can, and of charts only one that compares two rules.
bool canHaveLegend(const ExportSource& source, View view);

/// Only the position on the board and its layout.
Document studentsCopy(const Document& document);

VertexNames vertexNamesOf(const PositionPtr& position);

} // namespace nimbridge
