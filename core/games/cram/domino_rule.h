#pragma once

#include "core/games/cram/field.h"
#include "core/games/cram/game.h"
#include "core/impartial/rule.h"

namespace nimbridge {

/// What the games of laying dominoes share. The numbers are the free cells.
class DominoRule : public Rule {
public:
    explicit DominoRule(Field field) : m_field(field) {}

    const Field& field() const { return m_field; }

    Grouping grouping() const override { return Grouping::Whole; }
    bool takesAnyNumbers() const override { return false; }
    std::string print(StateView numbers) const override { return keyword() + m_field.print(numbers); }

    std::optional<GameSize> leastSize(StateView part) const override;
    Status forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const override;
    Status check(StateView from, StateView to) const override;
    Message describe(PartId part, StateView from, StateView to) const override;

private:
    Field m_field;
};

/// Marks each of a term's cells with its region, as its Partner.
void markRegions(const PlacedTerm& term, const std::vector<State>& regions, Marks& marks);
/// The notation, after the keyword, of a small board with holes.
std::string drawHoledField(int level, Dice& dice);

template <class Kind>
Result<Term> parseField(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(board, Field::parse(scanner, notices));
    return Term{std::make_shared<Kind>(board.first), std::move(board.second)};
}

/// A region in its smallest rectangle, as a piece for a search: the key of a BitRegion if it fits one, and otherwise
/// the width followed by the cells.
State pieceOf(const Field& field, StateView region, bool isTransposed);
/// The rectangle and the cells of a piece that is no BitRegion.
std::pair<Field, StateView> cellsOf(StateView piece);

} // namespace nimbridge
