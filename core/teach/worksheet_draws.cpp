#include "core/teach/worksheet_draws.h"

#include <algorithm>

namespace nimbridge {
namespace {

constexpr Number reach = 3;

using Pairs = std::vector<std::pair<Number, Number>>;

Number earlierThan(Number vertex, Dice& dice)
{
    return dice.roll(std::max<Number>(0, vertex - reach), vertex - 1);
}

/// A spanning tree, and then further edges up to the count. An edge is doubled only if no new one is left.
Pairs bandGraph(Number vertices, Number edges, Dice& dice)
{
    Pairs chosen;
    for (Number vertex = 1; vertex < vertices; ++vertex)
        chosen.emplace_back(earlierThan(vertex, dice), vertex);
    Pairs spare;
    for (Number from = 0; from < vertices; ++from) {
        for (Number to = from + 1; to < vertices && to <= from + reach; ++to) {
            if (std::ranges::count(chosen, std::pair(from, to)) == 0)
                spare.emplace_back(from, to);
        }
    }
    while (std::ssize(chosen) < edges && !spare.empty()) {
        const auto taken = spare.begin() + dice.roll(0, std::ssize(spare) - 1);
        chosen.push_back(*taken);
        spare.erase(taken);
    }
    while (std::ssize(chosen) < edges)
        chosen.push_back(dice.pick(chosen));
    std::ranges::sort(chosen);
    return chosen;
}

std::string letter(Number index)
{
    return {static_cast<char>('a' + index)};
}

} // namespace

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

std::string randomTokenGame(Number vertices, Dice& dice)
{
    Pairs edges = bandGraph(vertices, dice.roll(vertices - 1 + vertices / 4, vertices * 8 / 5), dice);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return "digraph{" +
           join(edges, "; ", [](const auto& edge) { return letter(edge.first) + "->" + letter(edge.second); }) + "} a";
}

std::string randomShannonGame(Number vertices, Dice& dice)
{
    const Pairs edges = bandGraph(vertices, 2 * vertices - dice.roll(2, 4), dice);
    const auto name = [&](Number vertex) {
        return vertex == 0 ? "s" : vertex == vertices - 1 ? "t" : letter(vertex - 1);
    };
    return "shannon{" +
           join(edges, "; ", [&](const auto& edge) { return name(edge.first) + "--" + name(edge.second); }) + "} s t";
}

} // namespace nimbridge
