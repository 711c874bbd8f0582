#pragma once

#include "core/explore/state_graph.h"
#include "core/play/document.h"

namespace nimbridge {

/// Places for every graph of a position. Empty if it is too large to draw. It may wait for Graphviz, so the window
/// calls it on a worker.
Layout layOut(const Position& position, Budget& budget);

/// The same, but a graph whose vertices all have places in `before`, by name, keeps them.
Layout layOutLike(const Position& position, const Document& before, Budget& budget);

/// The same, but with the places that a file gave its one graph, if it gave any.
Layout layOutAt(const Position& position, const VertexPlaces& given, Budget& budget);

/// The same, but the graphs that a saved document places stay where they are.
Layout layOut(const Document& saved, Budget& budget);

/// The same, but a one-heap game lies on a number line.
Layout layOut(const StateGraph& graph, Budget& budget);

/// Whether its vertices stand where the game itself puts them.
bool hasItsOwnPlaces(const Document& document);
/// Whether Graphviz, if it is there, would lay out a graph of this position.
bool wantsGraphviz(const Position& position);

} // namespace nimbridge
