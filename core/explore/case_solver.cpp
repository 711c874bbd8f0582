#include "core/explore/case_solver.h"

#include "core/base/limits.h"
#include "core/impartial/sum.h"
#include "core/play/phrases.h"

namespace nimbridge {

Result<const Valuation*> CaseSolver::valuationFor(const Term& term, Budget& budget)
{
    constexpr std::size_t mostKept = 20'000;
    if (m_known.size() > mostKept)
        m_known.clear();
    const std::string name = term.rule->print({});
    auto& [rule, valuation, search] = m_known[name];
    if (valuation && valuation->covers(term.numbers))
        return valuation.get();
    if (term.rule->takesAnyNumbers() && dynamic_cast<const MemoisedMex*>(valuation.get())) {
        if (!search)
            valuation = search = std::make_shared<MemoisedMex>(*rule);
        const Status extended = search->evaluate(term.numbers, budget);
        if (extended)
            return valuation.get();
        m_known.erase(name);
        return Failed(extended.error());
    }

    // A table that has proved too short is made with room to spare, so that growing heaps need few.
    State roomy = term.numbers;
    for (Number& number : roomy)
        number = valuation && term.rule->takesAnyNumbers()
                     ? std::min(number + number / 2, std::max(number, static_cast<Number>(limits::tableValues) - 1))
                     : number;
    auto fresh = term.rule->evaluate(roomy, budget);
    if (valuation && (fresh ? !(*fresh)->covers(term.numbers) : fresh.error().failure == Failure::BadInput))
        fresh = term.rule->evaluate(term.numbers, budget);
    RETURN_IF_FAILED(fresh);
    valuation = *fresh;
    rule = term.rule;
    return valuation.get();
}

Result<std::optional<Grundy>> CaseSolver::xorOf(const Position& position, Budget& budget)
{
    constexpr std::size_t costOfCase = 200;
    if (!budget.spend(costOfCase))
        return budget.exhausted();
    const Sum* sum = position.sum();
    if (!sum || !sum->addsByXor())
        return std::nullopt;
    Grundy total{};
    for (const PartId id : sum->parts()) {
        const Sum::Part part = sum->part(id);
        TRY_VALUE(valuation, valuationFor(sum->terms()[part.term], budget));
        const auto value = valuation->value(part.state);
        if (!value)
            return std::nullopt;
        total = total ^ *value;
    }
    return total;
}

Result<Grundy> CaseSolver::valueOf(const Position& position, Budget& budget)
{
    TRY_VALUE(quick, xorOf(position, budget));
    if (quick)
        return *quick;
    if (!position.hasValue())
        return badInput({StudyPhrase::HasNoValue, position.text()});
    TRY_VALUE(analysis, position.analyse({.mostMoves = 0, .valueEffort = ValueEffort::Always}, budget));
    if (!analysis->grundy())
        return badInput({StudyPhrase::HasNoValue, position.text()});
    return *analysis->grundy();
}

Result<bool> CaseSolver::loses(const Position& position, Budget& budget)
{
    return solve(position, budget).map([](const auto& found) { return found.first == Outcome::Loss; });
}

Result<std::string_view> CaseSolver::outcomeOf(const Position& position, Budget& budget)
{
    return solve(position, budget).map([](const auto& found) { return found.second; });
}

Result<std::pair<Outcome, std::string_view>> CaseSolver::solve(const Position& position, Budget& budget)
{
    TRY_VALUE(quick, xorOf(position, budget));
    if (const Outcome outcome = quick == Grundy{0} ? Outcome::Loss : Outcome::Win; quick)
        return std::pair(outcome, keyOf(outcome));
    TRY_VALUE(analysis, position.analyse({.mostMoves = 0, .valueEffort = ValueEffort::None}, budget));
    return std::pair(analysis->outcome, analysis->outcomeClass());
}

} // namespace nimbridge
