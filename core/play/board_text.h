#pragma once

#include "core/play/document.h"

#include <string>

namespace nimbridge {

// The lines in which lessons and documents keep what a teacher has done to a board. docs/lessons.md describes them,
// and what they have once written must stay readable.

std::string textOf(const Annotation& annotation, const Position& position);
Result<Annotation> parseAnnotation(std::string_view text, const Position& position);

/// All the moves, whichever is on the board.
std::string movesText(const Document& document);
Status playMoves(std::string_view text, Document& document);

std::string placesText(const Document& document, TermId term);
/// Adds the places of one graph to the layout.
Status readPlaces(std::string_view text, Document& document);

} // namespace nimbridge
