#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

/// Adds a button, of this width or as wide as its text, and makes room for it in the frame. Gives its box.
Rect addButton(Picture& picture, const TermScene& scene, const Target& target, const QString& text, Point centre,
               double width = 0);
/// The same from its left edge. Gives where the next one in the row starts.
Point addButtonFrom(Picture& picture, const TermScene& scene, const Target& target, const QString& text, Point start);

/// Writes the value of the term's first part from this place rightward, if the marks give one.
void addTermValue(Picture& picture, const TermScene& scene, Point start);

/// Starts afresh with this notation in place of the term, which is so held to the same rules as a typed one.
Response replaceTerm(const Scene& scene, TermId id, const std::string& notation);

} // namespace nimbridge
