#include "core/games/chomp/chomp.h"

namespace nimbridge {

State afterBite(StateView rows, Square bitten)
{
    State left(rows.begin(), rows.end());
    for (Number& length : std::span(left).subspan(bitten.row))
        length = std::min(length, bitten.column);
    return left;
}

std::optional<Square> biteBetween(StateView from, StateView to)
{
    const auto changed = std::ranges::mismatch(from, to).in2;
    if (from.size() != to.size() || changed == to.end() || to.front() < 1 || *changed < 0)
        return std::nullopt;
    const Square bitten{*changed, changed - to.begin()};
    return std::ranges::equal(afterBite(from, bitten), to) ? std::optional(bitten) : std::nullopt;
}

Status ChompRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    State left(part.begin(), part.end());
    for (Number row = std::ssize(part) - 1; row >= 0; --row) {
        // Each bite along a row takes all that the one before it took.
        for (Number column = part[row] - 1; column >= (row == 0 ? 1 : 0); --column) {
            if (!budget.spend(part.size()))
                return budget.exhausted();
            for (Number above = row; above < std::ssize(part) && left[above] > column; ++above)
                left[above] = column;
            if (visit(left) == Flow::Stop)
                return {};
        }
        for (Number above = row; above < std::ssize(part) && part[above] > 0; ++above)
            left[above] = part[above];
    }
    return {};
}

Status ChompRule::check(StateView from, StateView to) const
{
    return biteBetween(from, to) ? Status() : badInput(ChompPhrase::NotABite);
}

Message ChompRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    const Square bitten = biteBetween(from, to).value();
    return {ChompPhrase::Bite, bitten.row + 1, bitten.column + 1};
}

} // namespace nimbridge
