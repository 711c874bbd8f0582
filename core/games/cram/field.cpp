#include "core/games/cram/field.h"

#include "core/games/cram/game.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nimbridge {
namespace {

using FreeField = std::pair<Field, State>;

Result<FreeField> readCells(Scanner& scanner)
{
    FreeField board;
    auto& [field, free] = board;
    for (Number cells = 0, inRow = 0;; scanner.advance()) {
        scanner.skipSpace();
        const char32_t next = scanner.peek();
        if (next == '.' || next == '#') {
            ++inRow;
            if (++cells > Field::mostCells)
                return overLimit({CramPhrase::TooManyCells, Field::mostCells}, scanner.place());
            if (next == '.')
                free.push_back(cells);
            continue;
        }
        if (next != '|' && next != '}')
            return scanner.atEnd() ? Failed(scanner.expect('}').error())
                                   : scanner.fail({CramPhrase::BadCell, scanner.upcoming()});
        if (field.rows++ == 0)
            field.columns = inRow;
        if (inRow == 0 || inRow != field.columns)
            return scanner.fail(field.columns == 0 ? CramPhrase::BadSize
                                                   : Message(CramPhrase::RaggedRows, field.columns, inRow));
        inRow = 0;
        if (scanner.take('}'))
            return board;
    }
}

} // namespace

State afterLaying(StateView free, Domino domino)
{
    State left;
    std::ranges::set_difference(free, domino, std::back_inserter(left));
    return left;
}

std::vector<Domino> Field::dominoesOn(StateView free) const
{
    std::vector<Domino> dominoes;
    for (const Number cell : free) {
        if (columnOf(cell) + 1 < columns && std::ranges::binary_search(free, cell + 1))
            dominoes.push_back({cell, cell + 1});
        if (std::ranges::binary_search(free, cell + columns))
            dominoes.push_back({cell, cell + columns});
    }
    return dominoes;
}

std::optional<Domino> Field::dominoBetween(StateView from, StateView to) const
{
    if (from.size() != to.size() + 2 || !std::ranges::is_sorted(to) || !std::ranges::includes(from, to))
        return std::nullopt;
    Domino laid{};
    std::ranges::set_difference(from, to, laid.begin());
    return isDomino(laid) ? std::optional(laid) : std::nullopt;
}

std::vector<State> Field::regionsOf(StateView free) const
{
    std::vector<std::uint8_t> waits(rows * columns + 1);
    for (const Number cell : free)
        waits[cell] = 1;
    std::vector<State> regions;
    State region;
    const auto reach = [&](bool isOnBoard, Number cell) {
        if (isOnBoard && std::exchange(waits[cell], 0))
            region.push_back(cell);
    };
    for (const Number first : free) {
        region.clear();
        reach(true, first);
        for (std::size_t done = 0; done < region.size();) {
            const Number cell = region[done++];
            reach(columnOf(cell) > 0, cell - 1);
            reach(columnOf(cell) + 1 < columns, cell + 1);
            reach(cell > columns, cell - columns);
            reach(cell + columns <= rows * columns, cell + columns);
        }
        if (region.size() > 1)
            std::ranges::sort(regions.emplace_back(region));
    }
    return regions;
}

bool Field::isMirrored(StateView free) const
{
    const auto meetsImage = [this](Domino domino) {
        return imageOf(domino[0]) == domino[0] || imageOf(domino[0]) == domino[1] || imageOf(domino[1]) == domino[1];
    };
    return std::ranges::all_of(free, [&](Number cell) { return std::ranges::binary_search(free, imageOf(cell)); }) &&
           std::ranges::none_of(dominoesOn(free), meetsImage);
}

std::optional<Domino> Field::moveToMirror(StateView free) const
{
    State odd;
    std::ranges::copy_if(free, std::back_inserter(odd),
                         [&](Number cell) { return !std::ranges::binary_search(free, imageOf(cell)); });
    if (odd.size() > 2)
        return std::nullopt;
    for (const Domino domino : dominoesOn(free)) {
        const bool isLikely = odd.empty() ? imageOf(domino[0]) == domino[1] : std::ranges::includes(domino, odd);
        if (isLikely && isMirrored(afterLaying(free, domino)))
            return domino;
    }
    return std::nullopt;
}

std::string Field::print(StateView free) const
{
    if (std::ssize(free) == rows * columns)
        return " " + toText(rows) + " " + toText(columns);
    std::string text = "{";
    for (Number cell = 1; cell <= rows * columns; ++cell) {
        text += std::ranges::binary_search(free, cell) ? '.' : '#';
        if (cell % columns == 0)
            text += cell == rows * columns ? '}' : '|';
    }
    return text;
}

Result<FreeField> Field::parse(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    if (scanner.take('{'))
        return readCells(scanner);
    const std::size_t start = scanner.offset();
    TRY_VALUE(size, readNumbers(scanner, notices));
    if (size.size() != 2 || size[0] == 0 || size[1] == 0)
        return scanner.failAt(start, CramPhrase::BadSize);
    if (size[0] > mostCells / size[1])
        return overLimit({CramPhrase::TooManyCells, mostCells}, scanner.placeOf(start));
    State free(size[0] * size[1]);
    std::iota(free.begin(), free.end(), 1);
    return FreeField{Field{size[0], size[1]}, std::move(free)};
}

} // namespace nimbridge
