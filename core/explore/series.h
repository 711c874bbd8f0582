#pragma once

#include "core/formats/text_buffer.h"
#include "core/impartial/narrator.h"
#include "core/notation/family.h"

#include <array>
#include <set>

namespace nimbridge {

enum class Tabulated : std::uint8_t { Values, Outcomes };

/// Values, if the family has them.
Tabulated usualFor(const Family& family);

/// The values or outcomes of a family with one letter, or with two, each from `first` to `last`. It never changes once
/// made.
class Series {
public:
    /// With one letter it also looks for a period, and with a proved one it knows every heap.
    static Result<Series> tabulate(const Family& family, Number first, Number last, Budget& budget,
                                   Tabulated wanted = Tabulated::Values);

    const Family& family() const { return m_family; }
    bool isGrid() const { return m_family.letters().size() == 2; }
    const std::optional<KnownPeriod>& period() const { return m_period; }
    /// In a table of outcomes, the JSON key that each number from `at` stands for. The first is a loss.
    const std::vector<std::string_view>& outcomes() const { return m_outcomes; }

    bool covers(Number n) const { return m_heaps ? m_heaps->covers(std::array{n}) : n >= m_first && n <= m_last; }

    /// Nothing for a case that is no position. The first letter chooses the row.
    std::optional<Grundy> at(Number n) const
    {
        if (!m_heaps)
            return stored(n - m_first);
        return m_outcomes.empty() ? m_heaps->valueOf(n) : Grundy{m_heaps->valueOf(n) == m_losingValue ? 0 : 1};
    }

    std::optional<Grundy> at(Number row, Number column) const
    {
        return stored((row - m_first) * (m_last - m_first + 1) + column - m_first);
    }

    /// The cases of a grid that one move leads to from this one, as far as they are found at once. A move that splits
    /// leads to each of its parts.
    std::set<State> optionsOf(StateView letters) const;

    /// Whether the family is one heap under one rule. Its values can then be explained.
    bool isOneHeap() const { return m_heaps && m_outcomes.empty(); }
    Narrator::Story storyOf(Number n) const { return m_narrator->storyOf({}, std::array{n}); }

private:
    explicit Series(Family family) : m_family(std::move(family)) {}

    Status tabulateHeaps(const Term& term, Number last, Budget& budget);
    Status findPeriodOfOutcomes(Number last, Budget& budget);
    Status observePeriod(Budget& budget);
    Status addCases(Number from, Number to, Budget& budget);
    std::optional<Grundy> stored(Number index) const
    {
        return m_values[index] < 0 ? std::nullopt : std::optional(Grundy{m_values[index]});
    }

    Family m_family;
    RulePtr m_rule;
    std::shared_ptr<const HeapValuation> m_heaps;
    NarratorPtr m_narrator;
    std::vector<std::string_view> m_outcomes;
    Grundy m_losingValue{};
    Number m_first = 0;
    Number m_last = 0;
    State m_values; ///< Negative for no position.
    std::optional<KnownPeriod> m_period;
};

/// Why its period goes on for ever, or that it is only observed. It must have one.
std::vector<Message> reasonsFor(const Series& series);

/// A user's own table: values from heap 0 on, or rows of a heap and its value. A heading is passed over.
Result<std::vector<std::pair<Number, Number>>> readValues(std::string_view text);

/// Under a heading, one row for each value; with two letters, a row of values for each first letter.
/// A case that is no position is an empty cell.
void writeCsv(const Series& series, Number first, Number last, const TextSink& write, char separator = ',');

/// What `table --json` prints.
void writeJson(const Series& series, Number first, Number last, const TextSink& write);

} // namespace nimbridge
