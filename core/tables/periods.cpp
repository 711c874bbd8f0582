#include "core/base/scanner.h"
#include "core/tables/value_table.h"

#include <algorithm>
#include <memory>

namespace nimbridge {
namespace {

/// The least shift, up to `longest`, that `accepts` takes, given the first place from which the sequence repeats
/// under it to its end. The Z algorithm, run backwards.
template <class At, class Accepts>
Result<std::optional<Period>> leastShift(Number count, Number longest, At at, Accepts accepts, Budget& budget)
{
    const auto matched = std::make_unique_for_overwrite<std::uint32_t[]>(longest + 1);
    Number left = 0;
    Number right = 0;
    for (Number shift = 1; shift <= longest; ++shift) {
        Number length = shift < right ? std::min<Number>(right - shift, matched[shift - left]) : 0;
        while (budget.spend() && shift + length >= right && shift + length < count &&
               at(count - 1 - length) == at(count - 1 - shift - length))
            ++length;
        if (!budget.spend(0))
            return budget.exhausted();
        matched[shift] = static_cast<std::uint32_t>(length);
        if (shift + length > right) {
            left = shift;
            right = shift + length;
        }
        if (const Period period{count - shift - length, shift}; accepts(period))
            return period;
    }
    return std::nullopt;
}

/// False if the last eighth of the values occurs nowhere else within `longest` of the end, which a rolling hash
/// shows several times sooner than the Z algorithm.
Result<bool> endMayRecur(std::span<const std::uint32_t> values, Number longest, Budget& budget)
{
    constexpr std::uint64_t base = 0x9e37'79b9'7f4a'7c15;
    const Number window = std::ssize(values) / 8;
    const auto fromEnd = values.rbegin();
    std::uint64_t wanted = 0;
    std::uint64_t weightOfOldest = 1;
    for (Number i = 0; i < window; ++i, weightOfOldest *= base)
        wanted = wanted * base + fromEnd[i];
    std::uint64_t hash = wanted;
    for (Number i = 0; i < longest; ++i) {
        if (!budget.spend())
            return budget.exhausted();
        hash = hash * base + (fromEnd[i + window] - fromEnd[i] * weightOfOldest);
        if (hash == wanted)
            return true;
    }
    return false;
}

template <class Value>
Result<std::optional<Period>> observedIn(std::span<const Value> values, Budget& budget)
{
    const Number count = std::ssize(values);
    if (count < leastObserved)
        return std::nullopt;
    // Values rise by the same step each period exactly where their differences repeat.
    const auto difference = [&](Number n) { return Number{values[n + 1]} - Number{values[n]}; };
    const auto isLongEnough = [&](Period seen) {
        return 2 * seen.start <= count && count - seen.start >= 3 * seen.length;
    };
    TRY_VALUE(period, leastShift(count - 1, count / 3, difference, isLongEnough, budget));
    if (period)
        period->step = Number{values[period->start + period->length]} - Number{values[period->start]};
    return period;
}

} // namespace

Number largestNumberIn(std::string rule)
{
    if (rule.starts_with("octal"))
        return std::ssize(rule) - std::ssize(std::string_view("octal(0.)"));
    std::erase(rule, ' ');
    Number largest = 0;
    for (std::size_t at = 0; (at = rule.find_first_of("0123456789", at)) != std::string::npos;) {
        constexpr std::size_t longest = 24;
        std::string written = rule.substr(at, longest);
        if (const std::size_t power = written.find("**"); power != std::string::npos)
            written.erase(power, 1)[power] = '^';
        largest = std::max(largest, Scanner(written).number(limits::stones).value_or(0));
        at = std::min(rule.find_first_not_of("0123456789", at), rule.size());
    }
    return largest;
}

Result<std::optional<Period>> observedPeriod(std::span<const Number> values, Budget& budget)
{
    return observedIn(values, budget);
}

Result<std::optional<Period>> observedPeriod(const ValueTable& table, Budget& budget)
{
    return table.period ? table.period : observedIn(std::span(table.values), budget);
}

Result<std::optional<Period>> provedOctalPeriod(std::span<const std::uint32_t> values, Number lastPlace, Budget& budget)
{
    const Number count = std::ssize(values);
    // A proof needs the whole last half to recur.
    TRY_VALUE(mayRecur, endMayRecur(values, count / 2, budget));
    if (!mayRecur)
        return std::nullopt;
    return leastShift(
        count, count / 2, [&](Number n) { return values[n]; },
        [&](Period seen) { return count >= 2 * std::max<Number>(seen.start, 1) + 2 * seen.length + lastPlace; },
        budget);
}

} // namespace nimbridge
