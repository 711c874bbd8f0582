#pragma once

#include "ui/boards/scene.h"

namespace nimbridge {

/// A part of the board for a screen reader: what it is, how it is marked, and the move that a click on it makes.
/// It is made from the scene alone, and so tells no more than the picture does.
QString spokenName(const Scene& scene, const Target& target);

} // namespace nimbridge
