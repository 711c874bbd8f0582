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

} // namespace nimbridge
