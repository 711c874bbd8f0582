#pragma once

#include "ui/boards/term_scene.h"

namespace nimbridge {

// Editing in place for every term that is a list of counts.

/// Adds − and + buttons either side of `centre`, and between them the count, which a click retypes.
void addCountControls(Picture& picture, const TermScene& scene, std::size_t index, Point centre);
/// Adds the buttons that lengthen and shorten the list, from `start` rightward.
void addListControls(Picture& picture, const TermScene& scene, Point start, const QString& add, const QString& remove);

/// Answers a gesture on one of those, or on any other item of the term.
Response editNumbers(const TermScene& scene, const Target& target);

/// Asks for a list of numbers, and goes on with it.
Response askNumbers(const QString& prompt, const State& present, const std::function<Response(State)>& then);

} // namespace nimbridge
