#pragma once

#include "core/teach/lesson.h"
#include "ui/boards/scene.h"
#include "ui/render/slide.h"

namespace nimbridge {

/// Beside a squarish board or for many words, and under a wide one.
CaptionPlace captionPlaceFor(const Scene& scene, bool hasChart, Paragraphs prose, const QString& question);

/// What a lesson's block shows, from the first press to the last.
struct BlockStills {
    /// Framed, each with the program's words.
    std::vector<Still> stills;
    /// Of the first.
    Scene scene;
    bool hasChart = false;
    /// How many steps there are, if that is more than it was allowed.
    std::optional<std::size_t> cutFrom;
};

/// An exercise is its question, and then its answer if that is wanted. Of a long explanation it gives the first steps
/// and the last.
Result<BlockStills> stillsOf(const LessonBlock& block, bool namesEdges, bool showsSolution, std::size_t most,
                             Budget& budget);

} // namespace nimbridge
