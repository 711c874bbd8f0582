#include "core/games/staircase/game.h"

#include "core/base/limits.h"
#include "core/games/staircase/staircase.h"

namespace nimbridge {
namespace {

Result<Term> parseCoins(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(term, readTerm(std::make_shared<CoinRule>(), StairPhrase::BadCoins, scanner, notices));
    std::ranges::sort(term.numbers);
    if (term.numbers.front() == 0 || std::ranges::adjacent_find(term.numbers) != term.numbers.end())
        return scanner.failAt(start, StairPhrase::BadCoins);
    return std::move(term);
}

Result<Term> parseStairs(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(term, readTerm(std::make_shared<StaircaseRule>(), StairPhrase::NeedsStep, scanner, notices));
    Number total = 0;
    for (const Number stones : term.numbers) {
        total += stones;
        if (total > limits::stones)
            return scanner.failAt(start, StairPhrase::StaircaseTooLarge);
    }
    return std::move(term);
}

Result<std::string> drawStaircase(int level, Dice& dice, Budget& /*budget*/)
{
    const Number steps = byLevel(level, {3, 4, 5, 6});
    if (level == 1 || dice.chance(70))
        return "stairs" + drawNumbers(steps, level == 1 ? 0 : 1, byLevel(level, {3, 3, 4, 4}), dice);
    std::string text = "coins";
    for (Number coin = 0, cell = 0; coin < steps; ++coin) {
        cell += dice.roll(2, 4);
        text += " " + toText(cell);
    }
    return text;
}

} // namespace

GameKind staircaseGame()
{
    using enum Ask;
    return {
        .name = "staircase",
        .keywords = {{"coins", "coins 2 5 6", parseCoins}, {"stairs", "stairs 2 1 1", parseStairs}},
        .faultsOfNumbers = {StairPhrase::BadCoins},
        .topics = {{6, "staircase", StairPhrase::PracticeTitle, {Winner, Move, Value, Count, Beat}, drawStaircase}}};
}

} // namespace nimbridge
