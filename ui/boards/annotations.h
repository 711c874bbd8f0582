#pragma once

#include "ui/boards/scene.h"

namespace nimbridge {

// A teacher's marks, for every game. They are placed by the items of a finished picture, so no board knows of them.

/// Draws the marks whose things are in the picture, and grows the frame to hold them.
void addAnnotations(Picture& picture, const Document& document);
/// What a gesture on this picture of the scene does with a tool for marking.
Response annotate(const Scene& scene, const Picture& picture, const Gesture& gesture);

} // namespace nimbridge
