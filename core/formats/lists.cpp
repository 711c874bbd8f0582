#include "core/formats/lists.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

/// The groups of digits that come next, if they are written like one number with commas between its thousands.
std::vector<std::string> thousandsAhead(Scanner scanner)
{
    Scanner afterDigits = scanner;
    while (isDigit(afterDigits.peek()))
        afterDigits.advance();
    if (afterDigits.peek() != ',')
        return {};
    std::vector<std::string> groups(1);
    for (;; scanner.advance()) {
        if (isDigit(scanner.peek())) {
            groups.back() += static_cast<char>(scanner.peek());
            continue;
        }
        Scanner ahead = scanner;
        if (!ahead.take(',') || !isDigit(ahead.peek()) || groups.size() > 7)
            break;
        groups.emplace_back();
    }
    const bool fits =
        groups.size() > 1 && groups.size() <= 7 && groups.front().size() <= 3 && !groups.front().starts_with('0') &&
        std::all_of(groups.begin() + 1, groups.end(), [](const std::string& group) { return group.size() == 3; });
    return fits ? groups : std::vector<std::string>();
}

Status refuseThousands(const Scanner& scanner, bool inBrackets, Notices& notices)
{
    const std::vector<std::string> groups = thousandsAhead(scanner);
    if (groups.empty())
        return {};
    const bool hasLeadingZero =
        std::ranges::any_of(groups, [](const std::string& group) { return group.starts_with('0'); });
    const bool readsAsList = inBrackets || (groups.size() > 2 && groups.front().size() == 3);
    if (hasLeadingZero || !readsAsList)
        return scanner.fail({NotationPhrase::AmbiguousComma, join(groups, ","), join(groups, ""), join(groups, " ")});
    if (!inBrackets)
        notices.emplace_back(NotationPhrase::CommasSeparate, join(groups, ","));
    return {};
}

} // namespace

void skipSeparators(Scanner& scanner)
{
    while (isSpace(scanner.peek()) || scanner.peek() == ',' || scanner.peek() == ';')
        scanner.advance();
}

Status readList(Scanner& scanner, const std::function<Status()>& readItem, std::size_t most)
{
    scanner.skipSpace();
    char closing = 0;
    if (scanner.take('('))
        closing = ')';
    else if (scanner.take('['))
        closing = ']';

    for (std::size_t count = 0; count < most; ++count) {
        skipSeparators(scanner);
        const char32_t next = scanner.peek();
        if (next == Scanner::end || next == '+' || next == ')' || next == ']')
            break;
        if (count == limits::parts)
            return overLimit({BasePhrase::TooManyParts, limits::parts}, scanner.place());
        RETURN_IF_FAILED(readItem());
    }
    return closing == 0 ? Status() : scanner.expect(closing);
}

Result<std::vector<Number>> readNumbers(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const bool inBrackets = scanner.peek() == '(' || scanner.peek() == '[';
    std::vector<Number> numbers;
    std::size_t previousEnd = 0;
    const auto readNumber = [&]() -> Status {
        Scanner gap(scanner.since(previousEnd));
        const bool followsComma = !numbers.empty() && gap.take(',') && gap.atEnd();
        if (!followsComma)
            RETURN_IF_FAILED(refuseThousands(scanner, inBrackets, notices));
        TRY_VALUE(number, scanner.number(limits::stones));
        numbers.push_back(number);
        previousEnd = scanner.offset();
        if (scanner.peek() == '-')
            return scanner.fail({NotationPhrase::Unexpected, scanner.upcoming()});
        return {};
    };
    RETURN_IF_FAILED(readList(scanner, readNumber));
    return numbers;
}

} // namespace nimbridge
