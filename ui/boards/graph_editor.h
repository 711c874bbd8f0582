#pragma once

#include "ui/boards/scene.h"

namespace nimbridge {

// The editor of every graph, directed or not. The position must hold at least one.

Response editGraph(const Scene& scene, const Gesture& gesture);

/// Adds the grid, the edge or band being dragged, and how to begin if there is nothing yet.
void addEditorAids(Picture& picture, const Scene& scene);

/// Moves the dragged vertex, and the rest of the selection if it is selected.
Response dragVertices(const Scene& scene, const Gesture& drop);

} // namespace nimbridge
