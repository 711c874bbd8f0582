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
    /// One for each still.
    std::vector<Scene> scenes;
    /// Its stills are the question, then so many hints, and then the answer.
    std::optional<Exercise> exercise;
    std::size_t hintCount = 0;
    bool hasChart = false;
    /// How many steps there are, if that is more than it was allowed.
    std::optional<std::size_t> cutFrom;
};

struct BlockOptions {
    /// Of a longer explanation it gives the first steps and the last.
    std::size_t mostSteps = 40;
    bool showsSolution = true;
    /// With the solver's hints, and with the parts of each still kept apart.
    bool isForWeb = false;
};

/// The page must have a block.
Result<BlockStills> stillsOf(const Lesson& lesson, std::size_t page, const BlockOptions& options, Budget& budget);

} // namespace nimbridge
