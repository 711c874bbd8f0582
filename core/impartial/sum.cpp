#include "core/impartial/sum.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/formats/json_writer.h"
#include "core/impartial/sum_analysis.h"
#include "core/model/phrases.h"

#include <ranges>

namespace nimbridge {

void replacePart(State& numbers, std::size_t offset, std::size_t length, StateView option)
{
    const auto shared = static_cast<Number>(std::min(length, option.size()));
    const auto end = std::copy_n(option.begin(), shared, numbers.begin() + static_cast<Number>(offset));
    numbers.insert(numbers.erase(end, end + static_cast<Number>(length) - shared), option.begin() + shared,
                   option.end());
}

Sum::Sum(Terms terms, Convention convention) : m_terms(std::move(terms)), m_convention(convention), m_firstParts(1)
{
    for (const Term& term : m_terms) {
        m_firstParts.emplace_back(m_firstParts.back().index() + term.rule->partCount(term.numbers));
        m_sided = m_sided ? m_sided : term.rule->sided();
    }
    m_convention.turn = m_sided ? m_convention.turn : Hand::Left;
}

Result<PositionPtr> Sum::make(Terms terms, Convention convention)
{
    auto sum = std::make_shared<const Sum>(std::move(terms), convention);
    if (sum->m_sided && (convention.isMisere || convention.spelling != Convention::Spelling::Plain))
        return badInput(sum->m_sided->noConvention());
    if (sum->partCount() > limits::parts)
        return overLimit({BasePhrase::TooManyParts, limits::parts});
    return sum;
}

PlacedTerm Sum::placed(TermId term) const
{
    using enum PlacedTerm::Setting;
    return {term, m_firstParts[term.index()], m_terms[term].numbers,
            !m_convention.isOrdinary() ? OtherPlay
            : partCount() > 1          ? InSum
                                       : Alone};
}

Sum::Part Sum::part(PartId id) const
{
    const TermId term(std::ranges::upper_bound(m_firstParts, id) - m_firstParts.begin() - 1);
    const auto& [rule, numbers] = m_terms[term];
    const std::size_t index = id.index() - m_firstParts[term.index()].index();
    return {term, index * rule->arity(), rule->partOf(numbers, index), *rule};
}

std::string Sum::text() const
{
    const std::string ending = m_convention.isMisere ? "misere " : "";
    const std::string count = "(" + toText(m_convention.atOnce) + ") ";
    if (m_convention.spelling == Convention::Spelling::Moore)
        return ending + "moore" + count + join(m_terms.front().numbers, " ");
    // A graph's text can be long, so a lone term's is moved and not copied.
    const auto print = [](const Term& term) { return term.rule->print(term.numbers); };
    std::string terms = m_terms.size() == 1 ? print(m_terms.front()) : join(m_terms, " + ", print);
    if (m_convention.turn == Hand::Right)
        terms += " turn(right)";
    return ending + (m_convention.spelling == Convention::Spelling::Upto ? "upto" + count : "") + std::move(terms);
}

Status Sum::forEachSingleMove(Budget& budget, const MoveVisitor& visit) const
{
    Flow flow = Flow::Continue;
    Move move(PartId(), {});
    for (const PartId id : parts()) {
        const Part moved = part(id);
        RETURN_IF_FAILED(moved.rule.forEachOption(moved.state, budget, [&](StateView option) {
            if (!mayChoose(moved, option))
                return Flow::Continue;
            move.changes.front().part = id;
            move.changes.front().to.assign(option.begin(), option.end());
            return flow = visit(move);
        }));
        if (flow == Flow::Stop)
            break;
    }
    return {};
}

Status Sum::forEachMove(Budget& budget, const MoveVisitor& visit) const
{
    Flow flow = Flow::Continue;
    RETURN_IF_FAILED(forEachSingleMove(budget, [&](const Move& move) { return flow = visit(move); }));
    return flow == Flow::Stop || m_convention.atOnce == 1 ? Status() : forEachJointMove(budget, visit);
}

// The moves in two or more parts, as rising runs of indices into the list of all single changes.
Status Sum::forEachJointMove(Budget& budget, const MoveVisitor& visit) const
{
    std::vector<Change> singles;
    RETURN_IF_FAILED(forEachSingleMove(budget, [&](const Move& single) {
        singles.push_back(single.changes.front());
        return singles.size() > limits::parts ? Flow::Stop : Flow::Continue;
    }));
    if (singles.size() > limits::parts)
        return overLimit({BasePhrase::SearchTooLarge, limits::searchEntries});

    Move move;
    std::vector<std::size_t> chosen;
    for (std::size_t next = 0; next < singles.size() || !chosen.empty();) {
        if (next == singles.size() || std::ssize(chosen) == m_convention.atOnce) {
            next = chosen.back() + 1;
            chosen.pop_back();
            move.changes.pop_back();
            continue;
        }
        chosen.push_back(next);
        move.changes.push_back(singles[next]);
        next = std::ranges::upper_bound(singles, singles[next].part, {}, &Change::part) - singles.begin();
        if (!budget.spend(chosen.size()))
            return budget.exhausted();
        if (chosen.size() > 1 && visit(move) == Flow::Stop)
            break;
    }
    return {};
}

Sum Sum::after(const Move& move) const
{
    Terms terms = m_terms;
    // From the last change back, so that one which alters a length shifts none that is still to come.
    for (const auto& [id, to] : std::views::reverse(move.changes)) {
        const Part moved = part(id);
        replacePart(terms[moved.term].numbers, moved.offset, moved.state.size(), to);
    }
    Convention next = m_convention;
    next.turn = otherThan(next.turn);
    return Sum(std::move(terms), next);
}

bool Sum::precedes(const Move& a, const Move& b) const
{
    return std::ranges::lexicographical_compare(a.changes, b.changes, [this](const Change& one, const Change& other) {
        return one.part != other.part ? one.part < other.part : part(one.part).rule.precedes(one.to, other.to);
    });
}

Result<PositionPtr> Sum::play(const Move& move) const
{
    const bool isInOrder =
        std::ranges::adjacent_find(move.changes, std::greater_equal(), &Change::part) == move.changes.end();
    if (move.changes.empty() || std::ssize(move.changes) > m_convention.atOnce || !isInOrder)
        return badInput({TheoryPhrase::HowManyParts, m_convention.atOnce});
    for (const auto& [id, to] : move.changes) {
        if (id.index() >= partCount())
            return badInput({TheoryPhrase::NoSuchPart, id});
        RETURN_IF_FAILED(part(id).rule.check(part(id).state, to));
        if (!mayChoose(part(id), to))
            return badInput(m_sided->notMoveOf(m_convention.turn));
    }
    Sum next = after(move);
    return make(std::move(next.m_terms), next.m_convention);
}

Message Sum::describe(const Move& move) const
{
    if (move.changes.size() == 1) {
        const auto& [id, to] = move.changes.front();
        return part(id).rule.describe(id, part(id).state, to);
    }

    const auto changed = [&](const Change& change) {
        return part(change.part).rule.spell(part(change.part).state) + " → " + part(change.part).rule.spell(change.to);
    };
    return {TheoryPhrase::JointMove,
            brief(move.changes, ", ", [](const Change& change) { return toText(change.part); }),
            brief(move.changes, "; ", changed)};
}

bool Sum::hasValue() const
{
    return !convention().isMisere && !m_sided &&
           std::ranges::none_of(terms(), [](const Term& term) { return term.rule->canBeEndless(term.numbers); });
}

std::size_t Sum::numberCount() const
{
    std::size_t count = 0;
    for (const Term& term : m_terms)
        count += term.numbers.size();
    return count;
}

void Sum::writeChange(const Change& change, JsonWriter& json) const
{
    const Part moved = part(change.part);
    const auto write = [&](StateView numbers) {
        if (const auto whole = moved.rule.nameOfPart(numbers))
            return void(json.string(*whole));
        for (const Number number : numbers) {
            const auto name = moved.rule.nameFor(number);
            name ? json.string(*name) : json.number(number);
        }
    };
    json.key("from").array([&] { write(moved.state); });
    json.key("part").number(change.part.number());
    json.key("to").array([&] { write(change.to); });
}

std::vector<GraphInPosition> Sum::graphs() const
{
    std::vector<GraphInPosition> found;
    for (const TermId id : m_terms.ids()) {
        if (const Graph* graph = m_terms[id].rule->graphUnderTokens())
            found.push_back({id, *graph, Directedness::Directed, std::nullopt, m_terms[id].numbers});
    }
    return found;
}

Result<PositionPtr> Sum::withGraph(TermId term, GraphSetup&& edited) const
{
    Terms terms = m_terms;
    terms[term] = {terms[term].rule->onGraph(std::move(edited.graph)), std::move(edited.tokens)};
    return make(std::move(terms), m_convention);
}

Result<std::vector<Move>> Sum::smallestMoves(std::size_t most, Budget& budget) const
{
    std::vector<Move> moves;
    for (const PartId id : parts()) {
        const std::size_t quota = std::min(most, moves.size() + 1 + most / partCount());
        RETURN_IF_FAILED(part(id).rule.forEachOption(part(id).state, budget, [&](StateView to) {
            if (mayChoose(part(id), to))
                moves.emplace_back(id, State(to.begin(), to.end()));
            return moves.size() < quota ? Flow::Continue : Flow::Stop;
        }));
        if (moves.size() >= most)
            break;
    }
    return moves;
}

Result<AnalysisPtr> Sum::analyse(const AnalysisRequest& request, Budget& budget) const
{
    return m_sided ? m_sided->analyse(self<Sum>(), request, budget) : SumAnalysis::of(self<Sum>(), request, budget);
}

std::optional<std::string> Sum::family() const
{
    for (const auto& [rule, numbers] : m_terms) {
        if (const auto found = rule->family(numbers))
            return (m_convention.isMisere ? "misere " : "") + *found;
    }
    return std::nullopt;
}

bool Sum::mayChoose(const Part& moved, StateView option) const
{
    return !m_sided || !moved.rule.sided() || moved.rule.sided()->isMoveOf(m_convention.turn, moved.state, option);
}

std::optional<Message> Sum::statement() const
{
    return m_sided ? std::optional(m_sided->aboutSides()) : std::nullopt;
}

std::optional<Sides> Sum::sides() const
{
    return m_sided ? std::optional(m_sided->sidesAt(m_convention.turn)) : std::nullopt;
}

PositionPtr Sum::withOtherStarter() const
{
    return m_sided ? std::make_shared<const Sum>(after({})) : nullptr;
}

} // namespace nimbridge
