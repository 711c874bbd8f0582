#include "core/impartial/narrator.h"

#include "core/model/phrases.h"

namespace nimbridge {

std::vector<Addend> Narrator::addends(PartId id, StateView part) const
{
    return {{0, {TheoryPhrase::PartLabel, id}, *m_valuation.value(part)}};
}

Result<State> Narrator::lower(StateView part, std::size_t /*item*/, Grundy value, Budget& budget) const
{
    State first;
    RETURN_IF_FAILED(m_valuation.forEachOptionWith(part, value, budget, [&](StateView option) {
        first.assign(option.begin(), option.end());
        return Flow::Stop;
    }));
    return first;
}

std::vector<Passage> Narrator::derivation(const PlacedTerm& term) const
{
    const auto words = [this](PartId id, StateView part) {
        return m_valuation.value(part) ? storyOf(id, part).step : Step{{TheoryPhrase::CycleHasNoValue}};
    };
    return {Passage::single({{m_valuation.rule().statement()}}), partByPart(term, words)};
}

Narrator::Story Narrator::storyOf(PartId id, StateView part) const
{
    const auto options = optionsOf(part);
    if (!options)
        return {{{{TheoryPhrase::PartValue, id, *m_valuation.value(part)}}}};
    const MexRow row = MexRow::of(options->values);
    if (row.present.empty())
        return {{{{TheoryPhrase::PartWithoutOptions, id}}, row}};
    return {{{{TheoryPhrase::PartOptions, id, brief(row.present)}, {TheoryPhrase::MexResult, row.mex}}, row}};
}

std::optional<Narrator::Options> Narrator::optionsOf(StateView part) const
{
    // Steps are made while the window waits, so they get only the work that a budget allows before its first check.
    Budget instant(Budget::Seconds(0));
    Options options;
    bool areKnown = true;
    const Status listed = m_valuation.rule().forEachOption(part, instant, [&](StateView option) {
        const auto value = m_valuation.value(option);
        options.states.emplace_back(option.begin(), option.end());
        options.values.push_back(value.value_or(Grundy{}));
        areKnown = value.has_value();
        return areKnown ? Flow::Continue : Flow::Stop;
    });
    return listed && areKnown ? std::optional(std::move(options)) : std::nullopt;
}

Passage Narrator::partByPart(const PlacedTerm& term, const std::function<Step(PartId, StateView)>& words) const
{
    const Rule& rule = m_valuation.rule();
    const std::size_t count = rule.partCount(term.numbers);
    const auto partAt = [term, &rule](std::size_t i) { return rule.partOf(term.numbers, i); };
    const auto subjectAt = [term, &rule](std::size_t i) { return Subject::item(term.id, i * rule.arity()); };
    const auto markFirst = [=, this](std::size_t marked, Marks& marks) {
        for (std::size_t i = 0; i < marked; ++i) {
            if (const auto value = m_valuation.value(partAt(i)))
                marks.set(subjectAt(i), *value);
        }
    };
    const auto mark = [=](std::size_t i, Marks& marks) {
        markFirst(i + 1, marks);
        marks.set(subjectAt(i), Trait::Focus);
    };
    return {count, [=](std::size_t i) { return words(PartId(term.firstPart.index() + i), partAt(i)); }, mark,
            [=](Marks& marks) { markFirst(count, marks); }};
}

} // namespace nimbridge
