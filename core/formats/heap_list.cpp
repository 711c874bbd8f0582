#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/contest.h"
#include "core/formats/lists.h"
#include "core/formats/phrases.h"

#include <algorithm>

namespace nimbridge {
namespace {

bool startsWithNumber(Line line)
{
    Scanner scanner(line.text);
    skipSeparators(scanner);
    while (scanner.take('(') || scanner.take('[') || scanner.take('"') || scanner.take('-'))
        scanner.skipSpace();
    return isDigit(scanner.peek());
}

/// The first line of numbers. Up to a few lines of words may stand above it.
std::optional<Line> skipTitles(Lines& lines, std::vector<Line>& titles)
{
    constexpr std::size_t mostTitles = 3;
    auto line = lines.next();
    for (; line && !startsWithNumber(*line) && titles.size() < mostTitles; line = lines.next())
        titles.push_back(*line);
    return line;
}

} // namespace

bool looksLikeHeaps(std::string_view text)
{
    Lines lines(text);
    std::vector<Line> titles;
    const auto first = skipTitles(lines, titles);
    if (!first || !startsWithNumber(*first) || !insideList(text).empty())
        return false;
    Notices ignored;
    const auto top = numbersOn(*first, ignored);
    const bool isAlone = !Lines(lines).next();
    // `1,000` or `3 -4` is a list with a fault to report, but `1 -> 2` and `1 a` are edges.
    if (!top && top.error().failure == Failure::Limit)
        return true;
    if (!top)
        return isAlone && titles.empty() &&
               first->text.find_first_not_of("0123456789.,;-^e()[] \t") == std::string_view::npos &&
               first->text.find("--") == std::string_view::npos && first->text.find("- ") == std::string_view::npos;
    if (isAlone)
        return titles.empty() || top->size() > 3 ||
               (top->size() != 2 && guessSeparator(Lines(titles.back().text)) == Separator::Space);
    if (top->size() != 1)
        return false;

    Number count = 0;
    Number rows = 0;
    for (; const auto line = lines.next(); ++rows) {
        ignored.clear();
        const auto numbers = numbersOn(*line, ignored);
        if (!numbers && numbers.error().failure == Failure::Limit)
            return true;
        if (!numbers)
            return rows == 0 && startsWithNumber(*line) && !lines.next() &&
                   guessSeparator(Lines(line->text)) != Separator::Arrow;
        count += std::ssize(*numbers);
    }
    return count == top->front() || count == rows || (rows == 1 && count > 2);
}

Result<HeapList> readHeapList(std::string_view text, std::optional<bool> hasCount, Notices& notices)
{
    Lines lines(text);
    std::vector<Line> titles;
    const auto first = skipTitles(lines, titles);
    if (!first)
        return badInput(ReadingPhrase::NotHeaps, TextPlace{titles.empty() ? 1 : titles.front().number, 1});
    for (const Line title : titles)
        notices.emplace_back(ReadingPhrase::SkippedLine, title.number);

    HeapList list;
    Number onFirstLine = 0;
    Number rows = 0;
    for (auto line = first; line; line = lines.next(), ++rows) {
        TRY_VALUE(numbers, numbersOn(*line, notices));
        list.heaps.insert(list.heaps.end(), numbers.begin(), numbers.end());
        onFirstLine = rows == 0 ? std::ssize(numbers) : onFirstLine;
        if (list.heaps.size() > limits::parts + 1)
            return overLimit({BasePhrase::TooManyParts, limits::parts}, TextPlace{line->number, 1});
    }
    if (list.heaps.empty())
        return badInput(ReadingPhrase::NotHeaps, TextPlace{first->number, 1});

    const Number others = std::ssize(list.heaps) - 1;
    const bool standsApart = onFirstLine == 1 && rows > 1;
    // In a column a first number that is not the count is one more heap. Over a row it must be a miscount.
    list.hasCount = hasCount.value_or(standsApart && (list.heaps.front() == others || others >= rows));
    if (list.hasCount && (list.heaps.front() != others || others == 0))
        return badInput({ReadingPhrase::WrongCount, list.heaps.front(), others}, TextPlace{first->number, 1});
    if (list.hasCount) {
        notices.emplace_back(ReadingPhrase::TakenAsCount, others);
        list.heaps.erase(list.heaps.begin());
    }
    return list;
}

} // namespace nimbridge
