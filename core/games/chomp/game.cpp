#include "core/games/chomp/game.h"

#include "core/base/limits.h"
#include "core/games/chomp/chomp.h"

namespace nimbridge {
namespace {

Result<Term> parseChomp(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(term, readTerm(std::make_shared<ChompRule>(), ChompPhrase::BadRows, scanner, notices));
    if (term.numbers.front() == 0 || !std::ranges::is_sorted(term.numbers, std::greater()))
        return scanner.failAt(start, ChompPhrase::BadRows);
    Number squares = 0;
    for (const Number length : term.numbers) {
        if ((squares += length) > limits::stones)
            return scanner.failAt(start, ChompPhrase::BarTooLarge);
    }
    return std::move(term);
}

Result<std::string> drawBar(int level, Dice& dice, Budget& /*budget*/)
{
    std::string text = "chomp";
    Number length = byLevel(level, {5, 6, 7, 8}) + dice.roll(0, 4);
    for (Number row = 0; row < byLevel(level, {2, 3, 3, 4}); ++row)
        text += " " + toText(length = dice.roll(std::max<Number>(1, length - 2), length));
    return text;
}

} // namespace

GameKind chompGame()
{
    return {.name = "chomp",
            .keywords = {{"chomp", "chomp 4 4 2", parseChomp}},
            .faultsOfNumbers = {ChompPhrase::BadRows},
            .topics = {{0, "chomp", ChompPhrase::PracticeTitle, {Ask::Move, Ask::Beat}, drawBar, false}}};
}

} // namespace nimbridge
