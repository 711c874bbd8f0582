#include "core/base/limits.h"
#include "core/formats/phrases.h"
#include "core/games/heaps/split_rules.h"
#include "core/games/heaps/take_rule.h"
#include "core/games/staircase/staircase.h"
#include "core/games/wythoff/wythoff.h"
#include "core/notation/game_parsers.h"

namespace nimbridge {
namespace {

Result<Term> withNumbers(RulePtr rule, NotationPhrase ifNone, Scanner& scanner, Notices& notices)
{
    TRY_VALUE(numbers, readNumbers(scanner, notices));
    if (numbers.empty())
        return scanner.fail(ifNone);
    return Term{std::move(rule), std::move(numbers)};
}

Failed ruleTooLong(const Scanner& scanner)
{
    return overLimit({NotationPhrase::RuleTooLong, limits::parts}, scanner.placeOf(scanner.offset()));
}

Result<Interval> readAmounts(Scanner& scanner)
{
    const std::size_t start = scanner.offset();
    TRY_VALUE(low, scanner.number(limits::stones));
    if (low == 0)
        return scanner.failAt(start, NotationPhrase::ZeroAmount);
    scanner.skipSpace();
    if (!scanner.take(U"...") && !scanner.take(U"..") && !scanner.take(U'…'))
        return Interval{low, low};
    scanner.skipSpace();
    TRY_VALUE(high, scanner.number(limits::stones));
    if (high < low)
        return scanner.failAt(start, {NotationPhrase::BackwardRange, low, high});
    return Interval{low, high};
}

Result<RulePtr> readTakeRule(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    if (scanner.takeWord("if")) {
        TRY_VALUE(condition, Expression::parse(scanner, conditionVariables, notices));
        return takeRule(std::move(condition));
    }
    if (isLetter(scanner.peek())) {
        const Scanner start = scanner;
        if (RulePtr rule = takeRule(scanner.word()))
            return rule;
        return start.fail({NotationPhrase::UnknownSet, start.upcoming(), join(takeSetNames(), ", ")});
    }
    std::vector<Interval> amounts;
    do {
        if (amounts.size() == limits::parts)
            return ruleTooLong(scanner);
        TRY_VALUE(interval, readAmounts(scanner));
        amounts.push_back(interval);
        skipSeparators(scanner);
    } while (isDigit(scanner.peek()));
    return takeRule(std::move(amounts));
}

} // namespace

Result<Term> parseNim(Scanner& scanner, Notices& notices)
{
    return withNumbers(nimRule(), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseTake(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    TRY_VALUE(rule, readTakeRule(scanner, notices));
    RETURN_IF_FAILED(scanner.expect(')'));
    return withNumbers(std::move(rule), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseSplit(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    if (!scanner.takeWord("if"))
        return scanner.fail(NotationPhrase::NeedsCondition);
    TRY_VALUE(condition, Expression::parse(scanner, splitVariables, notices));
    RETURN_IF_FAILED(scanner.expect(')'));
    return withNumbers(splitRule(std::move(condition)), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseOctal(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    OctalCode code{{0}};
    const bool hasWhole = scanner.peek() == '0' || scanner.peek() == '4';
    if (hasWhole) {
        code.digits.front() = scanner.peek() == '4' ? 4 : 0;
        scanner.advance();
    }
    const bool hasPoint = scanner.take('.');
    for (; hasPoint && scanner.peek() >= '0' && scanner.peek() <= '7'; scanner.advance()) {
        if (code.digits.size() > limits::parts)
            return ruleTooLong(scanner);
        code.digits.push_back(static_cast<std::uint8_t>(scanner.peek() - '0'));
    }
    if (isDigit(scanner.peek()) || (!hasWhole && code.digits.size() == 1))
        return scanner.fail(NotationPhrase::BadOctalCode);
    while (code.digits.size() > 1 && code.digits.back() == 0)
        code.digits.pop_back();
    RETURN_IF_FAILED(scanner.expect(')'));
    return withNumbers(octalRule(std::move(code)), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseKayles(Scanner& scanner, Notices& notices)
{
    return withNumbers(octalRule({{0, 7, 7}}, "kayles"), NotationPhrase::NeedsHeap, scanner, notices);
}
Result<Term> parseDawson(Scanner& scanner, Notices& notices)
{
    return withNumbers(octalRule({{0, 1, 3, 7}}, "dawson"), NotationPhrase::NeedsHeap, scanner, notices);
}
Result<Term> parseGrundy(Scanner& scanner, Notices& notices)
{
    return withNumbers(octalRule({.digits = {4}, .partsDiffer = true}, "grundy"), NotationPhrase::NeedsHeap, scanner,
                       notices);
}
Result<Term> parseLasker(Scanner& scanner, Notices& notices)
{
    return withNumbers(laskerRule(), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseCoins(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(term, withNumbers(std::make_shared<CoinRule>(), NotationPhrase::BadCoins, scanner, notices));
    std::ranges::sort(term.numbers);
    if (term.numbers.front() == 0 || std::ranges::adjacent_find(term.numbers) != term.numbers.end())
        return scanner.failAt(start, NotationPhrase::BadCoins);
    return std::move(term);
}

Result<Term> parseWythoff(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(heaps, readNumbers(scanner, notices));
    if (heaps.size() != 2)
        return scanner.failAt(start, NotationPhrase::NeedsTwoHeaps);
    return Term{std::make_shared<WythoffRule>(), std::move(heaps)};
}

Result<Term> parseStairs(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(term, withNumbers(std::make_shared<StaircaseRule>(), NotationPhrase::NeedsStep, scanner, notices));
    Number total = 0;
    for (const Number stones : term.numbers) {
        total += stones;
        if (total > limits::stones)
            return scanner.failAt(start, NotationPhrase::StaircaseTooLarge);
    }
    return std::move(term);
}

} // namespace nimbridge
