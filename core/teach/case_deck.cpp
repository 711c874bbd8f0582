#include "core/teach/case_deck.h"

namespace nimbridge {

CaseDeck::CaseDeck(std::size_t letters, Number most) : m_letters(letters), m_most(most), m_size(1)
{
    constexpr Number largest = Number{1} << 62;
    for (std::size_t i = 0; i < letters && m_size; ++i)
        m_size = *m_size <= largest / (most + 1) ? std::optional(*m_size * (most + 1)) : std::nullopt;
}

std::optional<State> CaseDeck::draw(Dice& dice)
{
    State values(m_letters);
    if (!m_size) {
        for (Number& value : values)
            value = dice.roll(0, m_most);
        return values;
    }
    if (m_drawn == *m_size)
        return std::nullopt;
    const auto at = [this](Number place) { return m_swapped.contains(place) ? m_swapped.at(place) : place; };
    const Number place = dice.roll(m_drawn, *m_size - 1);
    Number index = at(place);
    const Number displaced = at(m_drawn++);
    m_swapped[place] = displaced;
    for (Number& value : values) {
        value = index % (m_most + 1);
        index /= m_most + 1;
    }
    return values;
}

} // namespace nimbridge
