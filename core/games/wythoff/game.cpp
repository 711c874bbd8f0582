#include "core/games/wythoff/game.h"

#include "core/games/wythoff/phrases.h"
#include "core/games/wythoff/wythoff.h"

namespace nimbridge {
namespace {

Result<Term> parseWythoff(Scanner& scanner, Notices& notices)
{
    scanner.skipSpace();
    const std::size_t start = scanner.offset();
    TRY_VALUE(heaps, readNumbers(scanner, notices));
    if (heaps.size() != 2)
        return scanner.failAt(start, WythoffPhrase::NeedsTwoHeaps);
    return Term{std::make_shared<WythoffRule>(), std::move(heaps)};
}

} // namespace

GameKind wythoffGame()
{
    return {.name = "wythoff", .keywords = {{"wythoff", "wythoff 3 4", parseWythoff}}};
}

} // namespace nimbridge
