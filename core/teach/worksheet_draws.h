#pragma once

#include "core/base/dice.h"
#include "core/notation/family.h"

#include <map>

namespace nimbridge {

/// The cases of a family in a seeded order, with no repeats where they can be counted.
class CaseDeck {
public:
    CaseDeck(std::size_t letters, Number most);

    /// Nothing if there are more than 2^62.
    std::optional<Number> size() const { return m_size; }
    /// Nothing once all have been drawn.
    std::optional<State> draw(Dice& dice);

private:
    std::size_t m_letters;
    Number m_most;
    std::optional<Number> m_size;
    Number m_drawn = 0;
    /// A Fisher-Yates shuffle that stores only the places that it has changed.
    std::map<Number, Number> m_swapped;
};

// Both give the notation of a graph of at least two vertices. Edges join only vertices that are near in their
// order, which keeps a drawing free of long edges.

/// Acyclic, with a token on the vertex from which all the others can be reached.
std::string randomTokenGame(Number vertices, Dice& dice);
/// Connected, with about as many edges as two spanning trees have, so that all three outcomes occur.
std::string randomShannonGame(Number vertices, Dice& dice);

} // namespace nimbridge
