#pragma once

#include "core/games/game_kind.h"

#include <array>

namespace nimbridge {

// What the games share to draw problems. A seed must give the same ones in every release and on every platform, so no
// expression rolls the dice twice: compilers differ in the order in which they evaluate operands.

Number byLevel(int level, const std::array<Number, hardestLevel>& choices);
/// Each after a space.
std::string drawNumbers(Number count, Number least, Number most, Dice& dice);

using VertexPairs = std::vector<std::pair<Number, Number>>;
/// A connected graph whose edges join only vertices that are near in their order, which keeps a drawing free of long
/// edges. An edge is doubled only if no new one is left.
VertexPairs bandGraph(Number vertices, Number edges, Dice& dice);
std::string vertexLetter(Number index);

} // namespace nimbridge
