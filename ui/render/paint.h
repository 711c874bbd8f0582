#pragma once

#include "ui/picture/picture.h"

class QPainter;

namespace nimbridge {

/// Paints the picture in its own units, through whatever transform the painter has. Given `visible`, it leaves out
/// what lies outside that and what would be too small to see. Given a budget, it stops when that runs out.
void paint(QPainter& painter, const Picture& picture, const Theme& theme, std::optional<Rect> visible = {},
           Budget* budget = nullptr);

/// As `paint` on a screen, several times faster and a little coarser: lines have square ends, and small shapes lie on a
/// grid of half pixels. It is for the frames of an animation of many items, where neither can be seen.
void sketch(QPainter& painter, const Picture& picture, const Theme& theme, const Rect& visible);

} // namespace nimbridge
