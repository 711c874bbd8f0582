#pragma once

#include "ui/games/game_view.h"

namespace nimbridge {

GameView heapsView();

/// A stone's detail is the number of stones to its left. This is that of a large heap's bar, and of any heap's name.
constexpr Number onWholeHeap = -1;
constexpr double stonePitch = 2 * metrics::stoneRadius + 5;

/// A stone has the same key in rows and in binary, and so travels from one to the other.
inline Key stoneKey(const TermScene& scene, std::size_t heap, Number stone)
{
    return Key("stone", scene.id, heap, stone);
}

/// Whether the scene has a table of Nim heaps that is small enough to be drawn with the stones themselves.
bool fitsInBinary(const TermScene& scene);
/// The stones of each heap in groups of 1, 2, 4 and so on, under one another.
Picture drawInBinary(const TermScene& scene);

/// One row of stones for each heap. A click on a stone takes it and all to its right; under a rule that
/// splits, it takes the fewest from there on that the rule allows, and a click in a gap splits the heap.
Picture drawHeaps(const TermScene& scene);
Response respondOnHeaps(const TermScene& scene, const Gesture& gesture);

} // namespace nimbridge
