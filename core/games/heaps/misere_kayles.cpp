#include "core/games/heaps/game.h"
#include "core/games/heaps/heap_rule.h"

#include <array>

namespace nimbridge {
namespace {

constexpr Number largestInException = 25;

bool isKaylesException(StateView heaps)
{
    std::array<Number, largestInException + 1> counts{};
    for (const Number heap : heaps) {
        if (heap > largestInException)
            return false;
        ++counts[heap];
    }
    const auto count = [&](auto... sizes) { return (counts[sizes] + ...); };
    const auto only = [&](auto... sizes) { return count(0, 1, 4, sizes...) == std::ssize(heaps); };
    const bool isEven = count(1, 4) % 2 == 0;
    if (only(5))
        return count(5) % 2 == 0 || !isEven;
    if (only(9, 12, 17, 20) && count(9, 12, 17) % 2 == 0)
        return true;
    if (isEven && ((only(9) && count(9) % 2 == 1) || (only(12) && count(12) == 1)))
        return true;
    if (count(25) != 1)
        return false;
    return count(9, 12, 17) % 2 == 0 ? only(9, 12, 17, 20, 25) && count(1, 4, 20) % 2 == 1 : only(9, 25) && !isEven;
}

} // namespace

MisereExceptions kaylesExceptions(const Rule& kayles)
{
    const auto near = [&kayles](StateView part) {
        std::vector<State> options;
        Budget unlimited;
        if (part.front() <= 2 * largestInException + 2) {
            std::ignore = kayles.forEachOption(part, unlimited, [&](StateView option) {
                options.emplace_back(option.begin(), option.end());
                return Flow::Continue;
            });
        }
        return options;
    };
    return {HeapPhrase::MisereKayles, isKaylesException, near};
}

} // namespace nimbridge
