#include "core/games/turning/game.h"

#include "core/base/limits.h"
#include "core/games/turning/turning.h"

#include <set>

namespace nimbridge {
namespace {

Result<Term> readHeads(std::optional<Number> mostCoins, Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(heads, readNumbers(scanner, notices));
    // A row with no heads is written as empty brackets.
    if (heads.empty() && scanner.offset() == start)
        return scanner.fail(NotationPhrase::NeedsHeap);
    std::ranges::sort(heads);
    if (std::ranges::adjacent_find(heads) != heads.end() || std::ranges::binary_search(heads, 0))
        return scanner.failAt(start, TurningPhrase::BadHeads);
    return Term{std::make_shared<TurningRule>(mostCoins), std::move(heads)};
}

Result<Term> parseTurtles(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(most, scanner.number(limits::stones));
    if (most == 0)
        return scanner.failAt(start, TurningPhrase::NeedsOneCoin);
    RETURN_IF_FAILED(scanner.expect(')'));
    return readHeads(most, scanner, notices);
}

Result<Term> parseRuler(Scanner& scanner, Notices& notices)
{
    return readHeads(std::nullopt, scanner, notices);
}

Result<std::string> drawRow(int level, Dice& dice, Budget& /*budget*/)
{
    const std::array<std::string, 3> rules{"turtles(2) ", "ruler ", "turtles(3) "};
    const std::string& rule = rules[dice.roll(0, byLevel(level, {0, 1, 2, 2}))];
    std::set<Number> heads;
    for (const Number count = byLevel(level, {3, 3, 4, 5}) + dice.roll(0, 1); std::ssize(heads) < count;)
        heads.insert(dice.roll(1, byLevel(level, {7, 9, 11, 14})));
    return rule + join(heads, " ");
}

} // namespace

GameKind turningGame()
{
    return {.name = "turning",
            .keywords = {{"turtles", "turtles(2) 2 3 5", parseTurtles}, {"ruler", "ruler 2 4 5", parseRuler}},
            .faultsOfNumbers = {TurningPhrase::BadHeads, TurningPhrase::NeedsOneCoin},
            .topics = {{15,
                        "turning",
                        TurningPhrase::PracticeTitle,
                        {Ask::Move, Ask::Winner, Ask::Value, Ask::Beat},
                        drawRow,
                        false}},
            .hasEverydayWords = true};
}

} // namespace nimbridge
