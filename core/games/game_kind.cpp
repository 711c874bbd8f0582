#include "core/games/game_kind.h"

#include <algorithm>

namespace nimbridge {
namespace {

constexpr Number reach = 3;

Number earlierThan(Number vertex, Dice& dice)
{
    return dice.roll(std::max<Number>(0, vertex - reach), vertex - 1);
}

} // namespace

Number byLevel(int level, const std::array<Number, hardestLevel>& choices)
{
    return choices.at(level - 1);
}

std::string drawNumbers(Number count, Number least, Number most, Dice& dice)
{
    std::string text;
    for (Number i = 0; i < count; ++i)
        text += " " + toText(dice.roll(least, most));
    return text;
}

VertexPairs bandGraph(Number vertices, Number edges, Dice& dice)
{
    VertexPairs chosen;
    for (Number vertex = 1; vertex < vertices; ++vertex)
        chosen.emplace_back(earlierThan(vertex, dice), vertex);
    VertexPairs spare;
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

std::string vertexLetter(Number index)
{
    return {static_cast<char>('a' + index)};
}

Result<Term> readTerm(RulePtr rule, const Message& ifNone, Scanner& scanner, Notices& notices)
{
    TRY_VALUE(numbers, readNumbers(scanner, notices));
    if (numbers.empty())
        return scanner.fail(ifNone);
    return Term{std::move(rule), std::move(numbers)};
}

} // namespace nimbridge
