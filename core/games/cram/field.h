#pragma once

#include "core/formats/lists.h"
#include "core/model/move.h"

#include <array>

namespace nimbridge {

/// Two cells, the lesser first.
using Domino = std::array<Number, 2>;

/// A rectangle whose cells are numbered from 1 along each row from the top. The free ones are given beside it,
/// ascending.
struct Field {
    static constexpr Number mostCells = 10'000;

    Number rows = 0;
    Number columns = 0;

    Number rowOf(Number cell) const { return (cell - 1) / columns; }
    Number columnOf(Number cell) const { return (cell - 1) % columns; }
    Number cellAt(Number row, Number column) const { return row * columns + column + 1; }
    /// Under a half turn about the centre.
    Number imageOf(Number cell) const { return rows * columns + 1 - cell; }
    bool isUpright(Domino domino) const { return domino[1] - domino[0] == columns; }
    bool isDomino(Domino cells) const
    {
        return isUpright(cells) || (cells[1] == cells[0] + 1 && columnOf(cells[1]) > 0);
    }

    /// A number for each place of a domino: twice its first cell, and one more if it is upright.
    Number jointOf(Domino domino) const { return 2 * domino[0] + (isUpright(domino) ? 1 : 0); }
    Domino dominoAt(Number joint) const { return {joint / 2, joint / 2 + (joint % 2 == 1 ? columns : 1)}; }

    std::vector<Domino> dominoesOn(StateView free) const;
    /// The one whose laying makes the one board of the other, if one does.
    std::optional<Domino> dominoBetween(StateView from, StateView to) const;
    /// The connected sets of two free cells or more, in the order of their first cells.
    std::vector<State> regionsOf(StateView free) const;
    /// Whether the second player wins Cram by mirroring; and the domino that makes it so, if one does.
    bool isMirrored(StateView free) const;
    std::optional<Domino> moveToMirror(StateView free) const;

    /// What follows the keyword in the notation.
    std::string print(StateView free) const;
    static Result<std::pair<Field, State>> parse(Scanner& scanner, Notices& notices);
};

State afterLaying(StateView free, Domino domino);

} // namespace nimbridge
