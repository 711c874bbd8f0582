#include "core/games/fibonacci/game.h"

#include "core/games/fibonacci/fibonacci.h"

namespace nimbridge {
namespace {

Result<Term> parseFibonacci(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(term, readTerm(std::make_shared<FibonacciRule>(), NotationPhrase::NeedsHeap, scanner, notices));
    if (term.numbers.size() > 2)
        return scanner.failAt(start, FibonacciPhrase::BadNumbers);
    if (term.numbers.size() == 1)
        term.numbers.push_back(std::max<Number>(term.numbers.front() - 1, 0));
    return std::move(term);
}

Result<std::string> drawFibonacci(int level, Dice& dice, Budget& /*budget*/)
{
    const Number stones = dice.roll(byLevel(level, {6, 14, 30, 60}), byLevel(level, {20, 40, 90, 140}));
    return "fibnim " + toText(stones) + " " + toText(2 * dice.roll(1, stones / 5));
}

} // namespace

GameKind fibonacciGame()
{
    return {
        .name = "fibonacci",
        .keywords = {{"fibnim", "fibnim 12 5", parseFibonacci}},
        .topics =
            {{14, "fibnim", FibonacciPhrase::PracticeTitle, {Ask::Move, Ask::Winner, Ask::Beat}, drawFibonacci, false}},
        .hasEverydayWords = true};
}

} // namespace nimbridge
