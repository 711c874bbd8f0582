#include "core/games/cram/game.h"

#include "core/games/cram/cram.h"

namespace nimbridge {
namespace {

template <class Kind>
Result<Term> parseField(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(board, Field::parse(scanner, notices));
    return Term{std::make_shared<Kind>(board.first), std::move(board.second)};
}

std::string drawField(int level, Dice& dice)
{
    const Field field{byLevel(level, {3, 3, 4, 4}), byLevel(level, {4, 5, 5, 6})};
    State free;
    for (Number cell = 1; cell <= field.rows * field.columns; ++cell) {
        if (dice.chance(66))
            free.push_back(cell);
    }
    return field.print(free);
}

Result<std::string> drawCram(int level, Dice& dice, Budget& /*budget*/)
{
    return "cram" + drawField(level, dice);
}

} // namespace

GameKind cramGame()
{
    return {.name = "cram",
            .keywords = {{"cram", "cram{..#.|...#|#...}", parseField<CramRule>}},
            .faultsOfNumbers = {CramPhrase::BadSize},
            .topics = {{0, "cram", CramPhrase::PracticeTitle, {Ask::Move, Ask::Winner, Ask::Beat}, drawCram, false}}};
}

} // namespace nimbridge
