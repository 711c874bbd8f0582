#include "core/explore/series.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/base/scanner.h"
#include "core/explore/case_solver.h"
#include "core/formats/rows.h"
#include "core/impartial/sum.h"
#include "core/play/phrases.h"
#include "core/tables/value_table.h"

namespace nimbridge {
namespace {

constexpr auto mostValues = static_cast<Number>(limits::tableValues);

std::optional<Term> loneHeapOf(const Family& family)
{
    const auto sample = family.endsInItsLetter() ? family.at(std::array<Number, 1>{7}).value_or(nullptr) : nullptr;
    const Sum* sum = sample ? sample->sum() : nullptr;
    if (!sum || !sum->convention().isOrdinary() || sum->terms().size() > 1 ||
        sum->terms().front().numbers != State{7} || sum->terms().front().rule->grouping() != Grouping::EachNumber)
        return std::nullopt;
    return sum->terms().front();
}

} // namespace

Status Series::tabulateHeaps(const Term& term, Number last, Budget& budget)
{
    auto valuation = term.rule->evaluate(std::array{std::max(last, leastObserved - 1)}, budget);
    if (!valuation && valuation.error().failure == Failure::BadInput && last < leastObserved)
        valuation = term.rule->evaluate(std::array{last}, budget);
    RETURN_IF_FAILED(valuation);
    m_rule = term.rule;
    if (!(*valuation)->heaps())
        return {};
    m_heaps = {*valuation, (*valuation)->heaps()};
    m_narrator = m_rule->narrate(*m_heaps);
    m_period = m_heaps->period();
    return {};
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
            TRY_VALUE(value, position ? solver.valueOf(**position, budget) : Grundy{-1});
            m_values.push_back(toNumber(value));
        }
    }
    return {};
}

Result<Series> Series::tabulate(const Family& family, Number first, Number last, Budget& budget)
{
    if (family.letters().size() > 2)
        return badInput(StudyPhrase::TooManyLetters);
    if (first > last)
        return badInput({StudyPhrase::EmptyRange, first, last});
    Series series(family);
    const Number count = last - first + 1;
    if (count > mostValues || (series.isGrid() && count * count > mostValues))
        return overLimit({BasePhrase::TooManyTableValues, limits::tableValues});
    if (const auto term = loneHeapOf(family))
        RETURN_IF_FAILED(series.tabulateHeaps(*term, last, budget));
    if (series.isOneHeap())
        return series;

    series.m_first = first;
    series.m_last = last;
    RETURN_IF_FAILED(series.addCases(first, last, budget));
    if (series.isGrid())
        return series;
    // Each further case may need a search of its own, so the look for a period gives up sooner than the table would.
    Series longer(family);
    Budget brief = budget.slice(Budget::Seconds(2));
    const bool isLongEnough = first == 0 && count >= leastObserved;
    if (isLongEnough || longer.addCases(0, std::max(leastObserved - 1, std::min(last, 100 * leastObserved)), brief)) {
        const State& values = isLongEnough ? series.m_values : longer.m_values;
        TRY_VALUE(seen, observedPeriod(values, budget));
        if (seen &&
            std::ranges::none_of(std::span(values).subspan(seen->start), [](Number value) { return value < 0; }))
            series.m_period = {*seen};
    }
    if (budget.isCancelled())
        return budget.exhausted();
    return series;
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
