#pragma once

#include "core/play/reveal.h"
#include "ui/picture/theme.h"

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
    bool hidesAnswers = false;
    ThemeName theme = ThemeName::Light;
    /// Nothing gives the format's own: 2 for PNG, and 1 for the rest.
    std::optional<double> scale;
    bool isTransparent = false;
    bool hasLegend = true;
    /// A run in PDF or TeX goes on A4 sheets, as many steps to each as fit.
    bool isHandout = false;
};

} // namespace nimbridge
