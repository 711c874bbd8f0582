#include "core/games/game_kind.h"

namespace nimbridge {

Result<Term> readTerm(RulePtr rule, const Message& ifNone, Scanner& scanner, Notices& notices)
{
    TRY_VALUE(numbers, readNumbers(scanner, notices));
    if (numbers.empty())
        return scanner.fail(ifNone);
    return Term{std::move(rule), std::move(numbers)};
}

} // namespace nimbridge
