#pragma once

#include "core/teach/exercise.h"
#include "ui/boards/scene.h"
#include "ui/web/web_document.h"

namespace nimbridge {

/// Every answer that a student can give, marked beforehand as the window would mark it. Nothing for the kinds of
/// exercise whose answers cannot be listed. `picture` is that of the question, drawn from `scene`.
Result<std::optional<Quiz>> quizFor(const Exercise& exercise, const Scene& scene, const Picture& picture,
                                    Budget& budget);

} // namespace nimbridge
