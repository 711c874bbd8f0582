#include "core/explore/series.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/scanner.h"
#include "core/explore/case_solver.h"
#include "core/formats/rows.h"
#include "core/impartial/sum.h"
#include "core/play/phrases.h"
#include "core/tables/value_table.h"

#include <numeric>
#include <utility>

namespace nimbridge {
namespace {

constexpr auto mostValues = static_cast<Number>(limits::tableValues);
/// The look for a period gives up sooner than the table would.
constexpr Budget::Seconds longestLook{2};
constexpr Number longestForPeriod = 10'000'000;

/// Some case of the family with small numbers, or null. Another `skip` gives another case.
PositionPtr sampleOf(const Family& family, Number skip = 0)
{
    State letters(family.letters().size());
    std::iota(letters.begin(), letters.end(), 7 + skip);
    for (int tries = 0; tries < 8; ++tries) {
        if (const auto position = family.at(letters))
            return *position;
        for (Number& letter : letters)
            --letter;
    }
    return nullptr;
}

/// The term of a family that is one heap, if its value alone gives what is wanted.
std::optional<Term> loneHeapOf(const Family& family, Tabulated wanted)
{
    const auto sample = family.endsInItsLetter() ? sampleOf(family) : nullptr;
    const Sum* sum = sample ? sample->sum() : nullptr;
    if (!sum || sum->terms().size() > 1)
        return std::nullopt;
    const Term& term = sum->terms().front();
    const bool hasRule = !sum->isMisere() || (wanted == Tabulated::Outcomes && term.rule->subtracts());
    return hasRule && term.numbers == State{7} && term.rule->isHeaps() ? std::optional(term) : std::nullopt;
}

/// The largest number in the family that its pattern can depend on.
Number reachOf(const Family& family, bool areValues)
{
    const std::array samples{sampleOf(family), sampleOf(family, 1)};
    const Sum* sum = samples[0] && samples[1] ? samples[0]->sum() : nullptr;
    Number largest = 0;
    for (const TermId id : IdRange<TermId>(sum ? sum->terms().size() : 0)) {
        const auto& [rule, numbers] = sum->terms()[id];
        if (rule->graphUnderTokens())
            continue;
        const std::string name = rule->print({});
        largest = std::max(largest, largestNumberIn(name));
        // A fixed heap under a fixed rule adds the same value to every case.
        const bool isConstant = areValues && sum->addsByXor() && rule->grouping() == Grouping::Parts &&
                                name == samples[1]->sum()->terms()[id].rule->print({});
        largest = isConstant || numbers.empty() ? largest : std::max(largest, std::ranges::max(numbers));
    }
    return largest;
}

} // namespace

Tabulated usualFor(const Family& family)
{
    const PositionPtr sample = sampleOf(family);
    return !sample || sample->hasValue() ? Tabulated::Values : Tabulated::Outcomes;
}

Status Series::tabulateHeaps(const Term& term, Number last, Budget& budget)
{
    auto valuation = term.rule->evaluate(std::array{std::max(last, leastObserved - 1)}, budget);
    if (!valuation && valuation.error().failure == Failure::BadInput && last < leastObserved)
        valuation = term.rule->evaluate(std::array{last}, budget);
    RETURN_IF_FAILED(valuation);
    if (const HeapValuation* heaps = (*valuation)->heaps(); heaps && !heaps->period()) {
        // A rule with a large move shows its pattern only in a longer table.
        Budget brief = budget.slice(longestLook);
        const Number far = std::min(4 * largestNumberIn(term.rule->print({})), longestForPeriod);
        valuation = heaps->covers(std::array{far}) ? *valuation
                                                   : term.rule->evaluate(std::array{far}, brief).value_or(*valuation);
    }
    m_rule = term.rule;
    if (!(*valuation)->heaps())
        return {};
    m_heaps = {*valuation, (*valuation)->heaps()};
    m_narrator = m_rule->narrate(*m_heaps);
    m_period = m_heaps->period();
    return m_outcomes.empty() ? Status() : findPeriodOfOutcomes(last, budget);
}

// Outcomes repeat with the values, and often sooner.
Status Series::findPeriodOfOutcomes(Number last, Budget& budget)
{
    if (!m_period || !m_period->proof) {
        State outcomes;
        const Number reach = largestNumberIn(m_rule->print({}));
        for (Number n = 0; n <= std::min(std::max({last, leastObserved - 1, 4 * reach}), longestForPeriod) && covers(n);
             ++n)
            outcomes.push_back(toNumber(*at(n)));
        TRY_VALUE(seen, observedPeriod(outcomes, budget));
        m_period =
            seen && showsEveryMove(std::ssize(outcomes), reach) ? std::optional(KnownPeriod{*seen}) : std::nullopt;
        return {};
    }
    Period& period = m_period->period;
    // Values that rise leave 0 and 1 behind within two turns.
    if (std::exchange(period.step, 0) > 0)
        period = {period.start + 2 * period.length, 1};
    const auto repeatsAfter = [&](Number shift) {
        Number n = period.start;
        while (n < period.start + period.length && budget.spend() && at(n) == at(n + shift))
            ++n;
        return n == period.start + period.length;
    };
    // A period longer than any table is that of one range of amounts, whose losses are one run.
    for (Number rest = period.length, prime = 2; rest > 1 && period.length <= mostValues; ++prime) {
        for (prime = prime * prime > rest ? rest : prime; rest % prime == 0; rest /= prime)
            period.length /= repeatsAfter(period.length / prime) ? prime : 1;
    }
    while (period.start > 0 && at(period.start - 1) == at(period.start - 1 + period.length))
        --period.start;
    return budget.spend() ? Status() : budget.exhausted();
}

Status Series::addCases(Number from, Number to, Budget& budget)
{
    CaseSolver solver;
    for (Number row = from; row <= to; ++row) {
        budget.report(row - from, to - from + 1);
        for (Number column = from; column <= (isGrid() ? to : from); ++column) {
            const auto position = m_family.at(std::array{row, column});
            if (!budget.spend(100))
                return budget.exhausted();
            if (position && !m_outcomes.empty()) {
                TRY_VALUE(key, solver.outcomeOf(**position, budget));
                m_values.push_back(std::ranges::find(m_outcomes, key) - m_outcomes.begin());
                if (m_values.back() == std::ssize(m_outcomes))
                    m_outcomes.push_back(key);
                continue;
            }
            TRY_VALUE(value, position ? solver.valueOf(**position, budget) : Grundy{-1});
            m_values.push_back(toNumber(value));
        }
    }
    return {};
}

Result<Series> Series::tabulate(const Family& family, Number first, Number last, Budget& budget, Tabulated wanted)
{
    if (family.letters().size() > 2)
        return badInput(StudyPhrase::TooManyLetters);
    if (first > last)
        return badInput({StudyPhrase::EmptyRange, first, last});
    Series series(family);
    const Number count = last - first + 1;
    if (count > mostValues || (series.isGrid() && count * count > mostValues))
        return overLimit({BasePhrase::TooManyTableValues, limits::tableValues});
    if (wanted == Tabulated::Outcomes)
        series.m_outcomes = {keyOf(Outcome::Loss), keyOf(Outcome::Win)};
    if (const auto term = loneHeapOf(family, wanted)) {
        series.m_losingValue = Grundy{sampleOf(family)->isMisere() ? 1 : 0};
        RETURN_IF_FAILED(series.tabulateHeaps(*term, last, budget));
    }
    if (series.m_heaps)
        return series;

    series.m_first = first;
    series.m_last = last;
    RETURN_IF_FAILED(series.addCases(first, last, budget));
    RETURN_IF_FAILED(series.isGrid() ? Status() : series.observePeriod(budget));
    return series;
}

Status Series::observePeriod(Budget& budget)
{
    const Number reach = std::min(reachOf(m_family, m_outcomes.empty()), longestForPeriod);
    const Number needed = std::max(leastObserved, 3 * reach);
    Series longer(m_family);
    longer.m_outcomes = m_outcomes;
    Budget brief = budget.slice(longestLook);
    const bool isLongEnough = m_first == 0 && m_last + 1 >= needed;
    if (isLongEnough || (needed < longestForPeriod / 10 &&
                         longer.addCases(0, std::max(needed - 1, std::min(m_last, 100 * leastObserved)), brief))) {
        const State& values = isLongEnough ? m_values : longer.m_values;
        TRY_VALUE(seen, observedPeriod(values, budget));
        if (seen &&
            std::ranges::none_of(std::span(values).subspan(seen->start), [](Number value) { return value < 0; }))
            m_period = {*seen};
    }
    return budget.isCancelled() ? budget.exhausted() : Status();
}

std::set<State> Series::optionsOf(StateView letters) const
{
    constexpr std::size_t mostMoves = 3000;
    constexpr std::size_t mostNumbers = 12;
    const auto from = m_family.at(letters);
    const Sum* sum = from ? (*from)->sum() : nullptr;
    std::set<State> cases;
    if (!sum || sum->numberCount() > mostNumbers)
        return cases;
    const auto numbersOf = [](const Sum& whole) {
        State numbers;
        for (const Term& term : whole.terms())
            numbers.insert(numbers.end(), term.numbers.begin(), term.numbers.end());
        return numbers;
    };
    const auto addCaseOf = [&](StateView numbers) {
        for (std::size_t second = 1; second < numbers.size(); ++second) {
            for (const Number first : numbers.first(second)) {
                const State tried{first, numbers[second]};
                const auto found = m_family.at(tried);
                if (found && std::ranges::equal(numbersOf(*(*found)->sum()), numbers))
                    cases.insert(tried);
            }
        }
    };
    Budget instant(Budget::Seconds(0));
    for (const Move& move : sum->firstMoves(mostMoves, instant).value_or(std::vector<Move>())) {
        const Sum after = sum->after(move);
        if (sum->partCount() > 1 && after.partCount() == sum->partCount())
            addCaseOf(numbersOf(after));
        for (const PartId id : IdRange<PartId>(sum->partCount() == 1 ? after.partCount() : 0))
            addCaseOf(after.part(id).state);
    }
    return cases;
}

std::vector<Message> reasonsFor(const Series& series)
{
    const auto& proof = series.period()->proof;
    if (!proof || series.outcomes().empty())
        return {proof.value_or(StudyPhrase::OnlyObserved)};
    return {sampleOf(series.family())->isMisere() ? StudyPhrase::LostAtOne : StudyPhrase::LostAtZero, *proof};
}

Result<std::vector<std::pair<Number, Number>>> readValues(std::string_view text)
{
    std::vector<State> rows;
    Lines lines(text);
    while (const auto line = lines.next()) {
        State row;
        Scanner scanner(line->text);
        while (!scanner.atEnd()) {
            // Anything else, as in `sg(3) = 1` or `[0, 1]`, only parts the numbers.
            const char32_t c = scanner.peek();
            if (!isDigit(c) && c != '-') {
                scanner.advance();
            } else if (const auto number = scanner.take(U"->") ? Result<Number>(-1) : scanner.number(limits::stones);
                       !number) {
                return badInput(number.error().message, TextPlace{line->number, number.error().place->column});
            } else if (*number >= 0) {
                row.push_back(*number);
            }
        }
        if (!row.empty())
            rows.push_back(std::move(row));
    }
    const bool isPairs =
        rows.size() > 1 && std::ranges::all_of(rows, [](const State& row) { return row.size() == 2; }) &&
        std::ranges::adjacent_find(rows, [](const State& a, const State& b) { return a[0] >= b[0]; }) == rows.end();
    std::vector<std::pair<Number, Number>> values;
    for (const State& row : rows) {
        for (const Number value : std::span(row).subspan(isPairs ? 1 : 0))
            values.emplace_back(isPairs ? row[0] : std::ssize(values), value);
    }
    if (values.empty())
        return badInput(StudyPhrase::NoValuesPasted);
    return values;
}

} // namespace nimbridge
