#include "core/games/cram/domino_rule.h"

#include "core/games/cram/kernels/bit_region.h"

#include <cmath>

namespace nimbridge {

Status DominoRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    for (const Domino domino : m_field.dominoesOn(part)) {
        if (!budget.spend(part.size()))
            return budget.exhausted();
        if (visit(afterLaying(part, domino)) == Flow::Stop)
            break;
    }
    return {};
}

// A domino overlaps at most six others, so a seventh of them can be laid in any combination.
std::optional<GameSize> DominoRule::leastSize(StateView part) const
{
    const std::size_t apart = std::min<std::size_t>(m_field.dominoesOn(part).size() / 7, 100);
    return GameSize{std::exp2(apart), 0};
}

Status DominoRule::check(StateView from, StateView to) const
{
    return m_field.dominoBetween(from, to) ? Status() : badInput(CramPhrase::NotADomino);
}

Message DominoRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    const Domino laid = m_field.dominoBetween(from, to).value();
    return {CramPhrase::Lay, laid[0], laid[1]};
}

State pieceOf(const Field& field, StateView region, bool isTransposed)
{
    const auto [left, right] = std::ranges::minmax(region, {}, [&](Number cell) { return field.columnOf(cell); });
    const Number top = field.rowOf(region.front());
    Field box{field.rowOf(region.back()) - top + 1, field.columnOf(right) - field.columnOf(left) + 1};
    if (isTransposed)
        std::swap(box.rows, box.columns);
    State piece{box.columns};
    BitRegion bits{0, static_cast<int>(box.columns)};
    for (const Number cell : region) {
        Number row = field.rowOf(cell) - top;
        Number column = field.columnOf(cell) - field.columnOf(left);
        if (isTransposed)
            std::swap(row, column);
        piece.push_back(box.cellAt(row, column));
        if (BitRegion::fits(box.rows, box.columns))
            bits.cells |= BitRegion::Bits{1} << (row * bits.stride() + column);
    }
    std::sort(piece.begin() + 1, piece.end());
    return bits.cells != 0 ? State{bits.key()} : piece;
}

std::pair<Field, StateView> cellsOf(StateView piece)
{
    return {{(piece.back() - 1) / piece.front() + 1, piece.front()}, piece.subspan(1)};
}

std::string drawHoledField(int level, Dice& dice)
{
    const Field field{byLevel(level, {3, 3, 4, 4}), byLevel(level, {4, 5, 5, 6})};
    State free;
    for (Number cell = 1; cell <= field.rows * field.columns; ++cell) {
        if (dice.chance(66))
            free.push_back(cell);
    }
    return field.print(free);
}

void markRegions(const PlacedTerm& term, const std::vector<State>& regions, Marks& marks)
{
    for (Number place = 0; const State& region : regions) {
        for (const Number cell : region)
            marks.set(Subject::item(term.id, std::ranges::lower_bound(term.numbers, cell) - term.numbers.begin()),
                      Trait::Partner, place);
        ++place;
    }
}

} // namespace nimbridge
