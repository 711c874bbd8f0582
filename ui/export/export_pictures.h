#pragma once

#include "core/play/document.h"
#include "core/play/reveal.h"
#include "ui/picture/theme.h"
#include "ui/render/tex.h"

namespace nimbridge {

/// `Graph` is the state graph, or the whole graph of a game that contracts it. `Both` is its board beside the
/// contracted graph.
enum class View : std::uint8_t { Board, Graph, Contracted, Chart, Xor, Both };

/// One picture, the steps of an explanation, or the moves of a game.
enum class Run : std::uint8_t { One, Steps, Game };

struct ExportOptions {
    View view = View::Board;
    Run run = Run::One;
    /// The explanation, and for one picture the point in it to show.
    Reveal reveal;
    /// If it is not empty, it chooses the explanation.
    std::string explanationName;
    bool hidesAnswers = false;
    ThemeName theme = ThemeName::Light;
    /// Nothing gives the format's own: 2 for PNG, and 1 for the rest.
    std::optional<double> scale;
    bool isTransparent = false;
    bool hasLegend = true;
    /// A run in PDF or TeX goes on A4 sheets, as many steps to each as fit.
    bool isHandout = false;
    /// A lesson's notes are written, unless its answers are hidden.
    bool hasNotes = true;
    /// The stills keep their figures and legends apart, and are described.
    bool keepsPartsApart = false;
};

struct ExportSource {
    /// With its layout. Its start is null for a chart that belongs to no position.
    Document document;
    /// Of the position on the board, if it is at hand. The figure then shows the same strategy as the screen.
    AnalysisPtr analysis;
    /// Drawn in place of the position's first chart.
    std::optional<ChartData> chart;
    /// The file that the position came from, which no output may replace.
    QString file;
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

/// The verdict, its reason and the first few winning moves.
QString verdictInWords(const Shown& shown, const Position& position);
VertexNames vertexNamesOf(const PositionPtr& position);

} // namespace nimbridge
