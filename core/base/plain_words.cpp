#include "core/base/plain_words.h"

#include <iomanip>
#include <sstream>

namespace nimbridge {

std::string inQuotes(std::string_view text)
{
    std::ostringstream stream;
    stream << std::quoted(text);
    return stream.str();
}

std::optional<std::string> takeQuoted(Scanner& scanner)
{
    scanner.skipSpace();
    const std::string_view rest = scanner.rest();
    std::string text;
    for (std::size_t at = 1; rest.starts_with('"') && at < rest.size(); ++at) {
        if (rest[at] == '"') {
            scanner.seek(scanner.offset() + at + 1);
            return text;
        }
        text += rest[rest[at] == '\\' && at + 1 < rest.size() ? ++at : at];
    }
    return std::nullopt;
}

std::optional<Number> takeSigned(Scanner& scanner, Number most)
{
    const Number sign = takeSign(scanner, '-') ? -1 : 1;
    const auto number = isDigit(scanner.peek()) ? scanner.number(most).value_or(-1) : -1;
    return number < 0 ? std::nullopt : std::optional(sign * number);
}

bool takeKeyword(Scanner& scanner, std::string_view word)
{
    scanner.skipSpace();
    return scanner.takeWord(word);
}

bool takeSign(Scanner& scanner, char sign)
{
    scanner.skipSpace();
    return scanner.take(static_cast<char32_t>(sign));
}

bool isAllRead(Scanner& scanner)
{
    scanner.skipSpace();
    return scanner.atEnd();
}

} // namespace nimbridge
