#include "core/games/chomp/chomp.h"

#include "core/impartial/pieces.h"

#include <array>
#include <bit>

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

// A small bar is one number, its outline: from the last row to the first, a 0 for each step outward and a 1 for each
// row. Any other is its rows and then an empty one, and so is never one number.
void ChompRule::forEachPiece(StateView numbers, const std::function<void(StateView)>& visit) const
{
    constexpr Number longestOutline = 58;
    State rows(numbers.begin(), numbers.end());
    if (rows.front() + std::ssize(rows) > longestOutline) {
        rows.push_back(0);
        return visit(rows);
    }
    Number outline = 0;
    for (Number row = 0; row < std::ssize(rows); ++row)
        outline |= Number{1} << (rows[row] + std::ssize(rows) - 1 - row);
    visit(std::array{outline});
}

Status ChompRule::listPieces(StateView piece, Budget& budget, Pieces& pieces) const
{
    if (piece.size() > 1)
        return forEachOption(piece.first(piece.size() - 1), budget, [&](StateView option) {
            forEachPiece(option, [&](StateView left) { pieces.add(left); });
            return pieces.endOption();
        });
    // A bite moves the ones between a 0 and a later 1 down to that 0.
    const auto outline = static_cast<std::uint64_t>(piece.front());
    const auto firstRow = std::bit_floor(outline);
    const std::uint64_t poison = ~outline & (outline + 1);
    for (std::uint64_t zeros = ~outline & (firstRow - 1); zeros != 0; zeros &= zeros - 1) {
        const std::uint64_t zero = zeros & (0 - zeros);
        std::uint64_t kept = outline;
        std::uint64_t moved = 0;
        for (std::uint64_t ones = outline & (0 - zero) & ~(zero == poison ? firstRow : 0); ones != 0;
             ones &= ones - 1) {
            kept ^= ones & (0 - ones);
            moved = moved << 1 | zero;
            pieces.addOption(static_cast<Number>(kept | moved));
        }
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
