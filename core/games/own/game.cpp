#include "core/games/own/game.h"

#include "core/games/own/own_rule.h"

namespace nimbridge {
namespace {

Result<std::shared_ptr<const OwnRule>> readRule(Scanner& scanner, Notices& notices)
{
    // A table reads the same rule for each of its cells, and compiles it once.
    thread_local std::pair<std::string, std::shared_ptr<const OwnRule>> last;
    const std::size_t start = scanner.offset();
    if (last.second && scanner.rest().starts_with(last.first)) {
        scanner.seek(start + last.first.size());
        return last.second;
    }
    const std::size_t noticed = notices.size();
    TRY_VALUE(moves, TypedMoves::parse(scanner, notices));
    auto rule = std::make_shared<const OwnRule>(std::move(moves));
    if (notices.size() == noticed)
        last = {std::string(scanner.since(start)), rule};
    return rule;
}

Result<Term> parseOwn(Scanner& scanner, Notices& notices)
{
    TRY_VALUE(rule, readRule(scanner, notices));
    Term term{rule, {}};
    bool isBracketed = false;
    skipSeparators(scanner);
    do {
        const std::size_t start = scanner.offset();
        isBracketed = scanner.peek() == '(' || scanner.peek() == '[';
        TRY_VALUE(numbers, readNumbers(scanner, notices));
        if (numbers.size() % rule->arity() != 0 || (numbers.empty() && !isBracketed))
            return scanner.failAt(start, {OwnPhrase::NeedsNumbers, join(rule->moves().names, ", ")});
        term.numbers.insert(term.numbers.end(), numbers.begin(), numbers.end());
        skipSeparators(scanner);
    } while (isBracketed && (scanner.peek() == '(' || scanner.peek() == '['));
    return term;
}

Result<std::string> drawOwn(int level, Dice& dice, Budget& /*budget*/)
{
    const std::vector<std::string> rules{
        "game(a, b){ (k, a-k) for k in 1..a-1; (k, b-k) for k in 1..b-1 }",
        "game(a, b){ (a-1, b); (a, b-1); (a-1, b-1) }", "game(a, b){ (a-2, b+1); (a, b-k) for k in 1..2 }",
        "game(a, b){ (a-k*b, b) for k in 1..a if b > 0; (a, b-k*a) for k in 1..b if a > 0 }",
        "game(a, b){ (a-2, b-1); (a-1, b-2); (a-1, b) }"};
    const std::string rule = dice.pick(rules);
    const std::string first = drawNumbers(2, 2, byLevel(level, {5, 7, 10, 8}), dice);
    return rule + first + (level == hardestLevel ? drawNumbers(2, 4, 9, dice) : "");
}

} // namespace

GameKind ownGame()
{
    return {.name = "own",
            .keywords = {{"game", "game(a, b){ (k, a-k) for k in 1..a-1; (a-1, 0) + (0, b-1); () if b == 2 } 4 2",
                          parseOwn, nullptr, Letters::Named}},
            .topics = {{13, "own", OwnPhrase::PracticeTitle, {Ask::Move, Ask::Winner, Ask::Beat}, drawOwn, false}},
            .hasEverydayWords = true};
}

} // namespace nimbridge
