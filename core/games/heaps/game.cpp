#include "core/games/heaps/game.h"

#include "core/base/limits.h"
#include "core/games/heaps/phrases.h"
#include "core/games/heaps/split_rules.h"
#include "core/games/heaps/take_rule.h"

namespace nimbridge {
namespace {

Failed ruleTooLong(const Scanner& scanner)
{
    return overLimit({HeapPhrase::RuleTooLong, limits::parts}, scanner.placeOf(scanner.offset()));
}

Result<Interval> readAmounts(Scanner& scanner)
{
    const std::size_t start = scanner.offset();
    TRY_VALUE(low, scanner.number(limits::stones));
    if (low == 0)
        return scanner.failAt(start, HeapPhrase::ZeroAmount);
    scanner.skipSpace();
    if (!scanner.take(U"...") && !scanner.take(U"..") && !scanner.take(U'…'))
        return Interval{low, low};
    scanner.skipSpace();
    TRY_VALUE(high, scanner.number(limits::stones));
    if (high < low)
        return scanner.failAt(start, {HeapPhrase::BackwardRange, low, high});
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
        return start.fail({HeapPhrase::UnknownSet, start.upcoming(), join(takeSetNames(), ", ")});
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

Result<Term> parseNim(Scanner& scanner, Notices& notices)
{
    return readTerm(nimRule(), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseTake(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    TRY_VALUE(rule, readTakeRule(scanner, notices));
    RETURN_IF_FAILED(scanner.expect(')'));
    return readTerm(std::move(rule), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseSplit(Scanner& scanner, Notices& notices)
{
    RETURN_IF_FAILED(scanner.expect('('));
    scanner.skipSpace();
    if (!scanner.takeWord("if"))
        return scanner.fail(HeapPhrase::NeedsCondition);
    TRY_VALUE(condition, Expression::parse(scanner, splitVariables, notices));
    RETURN_IF_FAILED(scanner.expect(')'));
    return readTerm(splitRule(std::move(condition)), NotationPhrase::NeedsHeap, scanner, notices);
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
        return scanner.fail(HeapPhrase::BadOctalCode);
    while (code.digits.size() > 1 && code.digits.back() == 0)
        code.digits.pop_back();
    RETURN_IF_FAILED(scanner.expect(')'));
    return readTerm(octalRule(std::move(code)), NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseKayles(Scanner& scanner, Notices& notices)
{
    return readTerm(octalRule({{0, 7, 7}}, "kayles", HeapPhrase::KaylesMoves), NotationPhrase::NeedsHeap, scanner,
                    notices);
}

Result<Term> parseDawson(Scanner& scanner, Notices& notices)
{
    return readTerm(octalRule({{0, 1, 3, 7}}, "dawson", HeapPhrase::DawsonMoves), NotationPhrase::NeedsHeap, scanner,
                    notices);
}

Result<Term> parseGrundy(Scanner& scanner, Notices& notices)
{
    return readTerm(octalRule({.digits = {4}, .partsDiffer = true}, "grundy", HeapPhrase::GrundyMoves),
                    NotationPhrase::NeedsHeap, scanner, notices);
}

Result<Term> parseLasker(Scanner& scanner, Notices& notices)
{
    return readTerm(laskerRule(), NotationPhrase::NeedsHeap, scanner, notices);
}

} // namespace

GameKind heapsGame()
{
    return {.name = "heaps",
            .keywords = {{"nim", "nim 2 3", parseNim},
                         {"take", "take(1,3,4) 9", parseTake},
                         {"split", "split(if a+b == n and a > 0) 4", parseSplit},
                         {"octal", "octal(0.33) 5", parseOctal},
                         {"kayles", "kayles 5", parseKayles},
                         {"dawson", "dawson 6", parseDawson},
                         {"grundy", "grundy 7", parseGrundy},
                         {"lasker", "lasker 1 3", parseLasker}},
            .faultsOfNumbers = {HeapPhrase::ZeroAmount, HeapPhrase::BackwardRange},
            .topics = heapTopics()};
}

} // namespace nimbridge
