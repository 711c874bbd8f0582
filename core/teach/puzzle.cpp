#include "core/teach/puzzle.h"

#include "core/explore/conjecture.h"
#include "core/expression/expression.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "core/teach/phrases.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace nimbridge {
namespace {

/// All that is not a number or a graph.
std::string rulesOf(const Position& position)
{
    const Sum* sum = position.sum();
    if (!sum)
        return position.sides()
                   ? join(position.sides()->classes, " ", [](const OutcomeClass& each) { return each.key; })
                   : position.keyword();
    const auto ruleOf = [](const Term& term) {
        return term.rule->graphUnderTokens() ? term.rule->keyword() : term.rule->print({});
    };
    return join(sum->terms(), "+", ruleOf) + toText(sum->convention().atOnce) + (sum->isMisere() ? "misere" : "");
}

using Measures = std::vector<std::pair<std::string, Number>>;

/// What a property may speak of.
Measures measuresOf(const Analysis& analysis)
{
    const Position& position = analysis.position();
    std::multiset<Number> numbers;
    Number total = 0;
    for (const Term& term : position.sum() ? position.sum()->terms() : Terms()) {
        for (const Number number : term.numbers) {
            numbers.insert(number);
            total = std::min(total + number, limits::stones);
        }
    }
    Number vertices = 0;
    Number edges = 0;
    for (const GraphInPosition& found : position.graphs()) {
        vertices += static_cast<Number>(found.graph.vertexCount());
        edges += std::ssize(found.graph.edges());
    }
    Measures measures{{"value", analysis.grundy() ? toNumber(*analysis.grundy()) : -1},
                      {"wins", analysis.outcome == Outcome::Win},
                      {"loses", analysis.outcome == Outcome::Loss},
                      {"draws", analysis.outcome == Outcome::Draw},
                      {"moves", std::ssize(analysis.winningMoves)},
                      {"count", std::ssize(numbers)},
                      {"distinct", std::ssize(std::set(numbers.begin(), numbers.end()))},
                      {"total", total},
                      {"least", numbers.empty() ? 0 : *numbers.begin()},
                      {"most", numbers.empty() ? 0 : *numbers.rbegin()},
                      {"vertices", vertices},
                      {"edges", edges}};
    for (const OutcomeClass& each : position.sides() ? position.sides()->classes : std::span<const OutcomeClass>())
        measures.emplace_back(each.key, each.key == analysis.outcomeClass());
    return measures;
}

Result<bool> holdsOf(std::string_view property, const Measures& measures)
{
    std::vector<std::string> names;
    State values;
    for (const auto& [name, value] : measures) {
        names.push_back(name);
        values.push_back(value);
    }
    Scanner scanner(property);
    Notices notices;
    TRY_VALUE(expression, Expression::parse(scanner, names, notices));
    if (!scanner.atEnd())
        return scanner.fail({NotationPhrase::Unexpected, scanner.upcoming()});
    return expression.evaluate(values).map([](Number truth) { return truth != 0; });
}

/// Where a property is a list of conditions, the first that fails and is about one size alone.
std::optional<Message> wrongSize(std::string_view property, const Measures& measures)
{
    using enum ExercisePhrase;
    constexpr std::string_view gap = " and ";
    const std::map<std::string, ExercisePhrase> sizes{
        {"count", BuiltHasCount}, {"distinct", BuiltHasDistinct}, {"total", BuiltHasTotal}, {"least", BuiltHasLeast},
        {"most", BuiltHasMost},   {"vertices", BuiltHasVertices}, {"edges", BuiltHasEdges}};
    if (property.find(" or ") != std::string_view::npos || property.find(" if ") != std::string_view::npos)
        return std::nullopt;
    for (std::size_t start = 0; start < property.size();) {
        const std::string_view condition = property.substr(start, property.find(gap, start) - start);
        start += condition.size() + gap.size();
        for (const auto& measure : measures) {
            if (sizes.contains(measure.first) && !holdsOf(condition, {measure}).value_or(true))
                return Message(sizes.at(measure.first), measure.second);
        }
    }
    return std::nullopt;
}

} // namespace

Result<Finding> checkFormula(const Puzzle& puzzle, Ask ask, std::string_view formula, Budget& budget)
{
    TRY_VALUE(family, Family::parse(puzzle.family));
    const std::size_t letters = family.letters().size();
    const Number most = letters == 1 ? 200 : letters == 2 ? 40 : letters == 3 ? 16 : 7;
    TRY_VALUE(result, checkGuess(family, ask == Ask::Formula ? Claim::Value : Claim::Loss, formula, most, budget));
    const auto& wrong = result.counterexample;
    if (!wrong)
        return Finding{true, {ExercisePhrase::FormulaHolds, result.checked, most}};
    if (ask == Ask::Formula)
        return Finding{false, {ExercisePhrase::FormulaFails, wrong->position->text(), wrong->guessed, wrong->truth}};
    return Finding{
        false,
        {wrong->truth == 1 ? ExercisePhrase::LossMissed : ExercisePhrase::LossImagined, wrong->position->text()}};
}

Result<Finding> checkBuilt(const Puzzle& puzzle, const Position& start, const Position& built, Budget& budget)
{
    if (rulesOf(start) != rulesOf(built))
        return badInput(ExercisePhrase::OtherGame);
    constexpr std::size_t mostCounted = 1000;
    const bool wantsValue = built.hasValue() && puzzle.property.find("value") != std::string::npos;
    TRY_VALUE(analysis, built.analyse({.mostMoves = mostCounted,
                                       .valueEffort = wantsValue ? ValueEffort::Always : ValueEffort::None},
                                      budget));
    const Measures measures = measuresOf(*analysis);
    TRY_VALUE(holds, holdsOf(puzzle.property, measures));
    if (holds)
        return Finding{true, ExercisePhrase::BuiltHolds};
    if (const auto size = wrongSize(puzzle.property, measures))
        return Finding{false, *size};
    const Verdict verdict = analysis->verdict();
    if (wantsValue && analysis->grundy())
        return Finding{false, {ExercisePhrase::BuiltHasValue, *analysis->grundy(), analysis->winningMoves.size()}};
    return Finding{false, Message(ExercisePhrase::BuiltFails, analysis->winningMoves.size()).about({verdict.headline})};
}

State nimHeapsOf(const Analysis& analysis)
{
    const Step reason = analysis.verdict().reason;
    const auto* table = std::get_if<XorTable>(&reason.figure);
    State heaps;
    if (table && !table->hasMoreRows && table->modulus == 2 && !analysis.position().isMisere())
        std::ranges::transform(table->rows, std::back_inserter(heaps),
                               [](const XorTable::Row& row) { return toNumber(row.value); });
    return heaps;
}

Result<Finding> checkReduction(const Analysis& analysis, std::string_view heaps)
{
    Scanner scanner(heaps);
    scanner.skipSpace();
    scanner.takeWord("nim");
    std::multiset<Number> given;
    for (scanner.skipSpace(); !scanner.atEnd(); scanner.skipSpace()) {
        TRY_VALUE(heap, scanner.number(limits::stones));
        given.insert(heap);
        scanner.take(',');
    }
    const State truth = nimHeapsOf(analysis);
    std::multiset wanted(truth.begin(), truth.end());
    for (auto* set : {&given, &wanted})
        set->erase(0);
    if (given == wanted)
        return Finding{true, {ExercisePhrase::HeapsAre, join(truth, " ")}};
    const auto xorOf = [](const auto& set) {
        return std::accumulate(set.begin(), set.end(), Number{0}, std::bit_xor());
    };
    if (xorOf(given) == xorOf(wanted))
        return badInput(ExercisePhrase::HeapForEachPart);
    State shared;
    std::ranges::set_intersection(given, wanted, std::back_inserter(shared));
    return Finding{false, {ExercisePhrase::HeapsWrong, shared.size()}};
}

} // namespace nimbridge
