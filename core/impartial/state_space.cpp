#include "core/impartial/state_space.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/model/search.h"

#include <ranges>
#include <utility>

namespace nimbridge {
namespace {

/// What is found along one line of play, which takes no memory. It stops once that passes a limit.
Result<GameSize> sizeOfLine(const Rule& rule, StateView part, SearchLimits most, Budget& budget)
{
    std::size_t length = 0;
    std::size_t widest = 0;
    std::size_t moves = 0;
    State next;
    for (State state(part.begin(), part.end()); std::max(++length, widest) <= most.positions && moves <= most.moves;
         state.swap(next)) {
        std::size_t options = 0;
        RETURN_IF_FAILED(rule.forEachOption(state, budget, [&](StateView option) {
            if (options == 0)
                next.assign(option.begin(), option.end());
            return ++options > most.positions ? Flow::Stop : Flow::Continue;
        }));
        if (!budget.spend(state.size()))
            return budget.exhausted();
        widest = std::max(widest, options);
        moves += options;
        // A line that only falls cannot come back on itself.
        if (options == 0 || next.size() != state.size() || next >= state)
            break;
    }
    return GameSize{static_cast<double>(std::max(length, widest)), static_cast<double>(moves)};
}

/// The parts move apart from one another, so their games multiply, but for the orders of a term's parts.
Result<GameSize> leastSizeOf(const Sum& sum, SearchLimits most, Budget& budget)
{
    constexpr std::size_t mostWeighed = 8;
    GameSize total{1, 0};
    const auto times = [](GameSize a, GameSize b) {
        return GameSize{a.positions * b.positions, std::max(a.moves * b.positions, a.positions * b.moves)};
    };
    for (const auto& [rule, numbers] : sum.terms()) {
        std::vector<StateView> all;
        for (std::size_t index = 0; index < rule->partCount(numbers); ++index)
            all.push_back(rule->partOf(numbers, index));
        std::vector<StateView> largest(std::min(all.size(), rule->splits() ? 1 : mostWeighed));
        std::ranges::partial_sort_copy(
            all, largest, [](StateView a, StateView b) { return std::ranges::lexicographical_compare(b, a); });
        GameSize term{1, 0};
        for (std::size_t i = 0;
             i < largest.size() && total.positions * term.positions <= static_cast<double>(most.positions); ++i) {
            const StateView part = largest[i];
            const auto known = rule->leastSize(part);
            TRY_VALUE(size, known ? *known : sizeOfLine(*rule, part, most, budget));
            const GameSize both = times(term, size);
            const auto orders = static_cast<double>(i + 1);
            term = {std::max(term.positions, both.positions / orders), std::max(term.moves, both.moves / orders)};
        }
        total = times(total, term);
    }
    return total;
}

Status checkSize(std::size_t positions, std::size_t numbers, std::size_t moves, SearchLimits most, const Budget& budget)
{
    if (positions > most.positions)
        return overLimit({BasePhrase::TooManyPositions, most.positions});
    if (moves > most.moves || numbers + moves > limits::searchEntries)
        return overLimit({BasePhrase::SearchTooLarge, limits::searchEntries});
    return bytesOfSearch(positions, numbers, moves) > budget.room() ? budget.outOfRoom() : Status();
}

} // namespace

StateSpace::StateSpace(const Sum& start, Reordering reordering) : m_reordering(reordering)
{
    State code;
    for (const Term& term : start.terms()) {
        m_rules.push_back(term.rule);
        encode(term, code);
    }
    m_codes.add(code);
}

Result<StateSpace> StateSpace::explore(const Sum& start, Reordering reordering, SearchLimits most, Budget& budget)
{
    TRY_VALUE(least, leastSizeOf(start, most, budget));
    const auto counted = [](double count) { return static_cast<std::size_t>(count < 1e12 ? count : 1e12); };
    RETURN_IF_FAILED(
        checkSize(counted(least.positions), 2 * counted(least.positions), counted(least.moves), most, budget));
    StateSpace space(start, reordering);
    State code;
    std::vector<VertexId> lastReachedFrom(1, VertexId(most.positions));
    for (std::size_t index = 0; index < space.size(); ++index) {
        const VertexId from(index);
        const Sum position(space.termsAt(from), start.convention());
        Status status;
        RETURN_IF_FAILED(position.forEachMove(budget, [&](const Move& move) {
            code.assign(space.m_codes[from].begin(), space.m_codes[from].end());
            space.recode(position, move, code);
            const auto known = space.m_codes.find(code);
            status = budget.spend(10 * code.size()) ? checkSize(space.size() + (known ? 0 : 1), space.m_codes.entries(),
                                                                space.m_edges.size(), most, budget)
                                                    : budget.exhausted();
            if (!status)
                return Flow::Stop;

            const VertexId to = known ? *known : space.m_codes.add(code);
            lastReachedFrom.resize(space.size(), VertexId(most.positions));
            if (std::exchange(lastReachedFrom[to.index()], from) != from)
                space.m_edges.add({from, to});
            return Flow::Continue;
        }));
        RETURN_IF_FAILED(status);
    }
    if (space.m_edges.size() > most.moves)
        return overLimit({BasePhrase::SearchTooLarge, most.moves});
    return space;
}

void StateSpace::encode(const Term& term, State& code) const
{
    const std::size_t header = code.size();
    code.push_back(std::ssize(term.numbers));
    code.insert(code.end(), term.numbers.begin(), term.numbers.end());
    tidy(*term.rule, code, code.begin() + static_cast<Number>(header));
}

void StateSpace::tidy(const Rule& rule, State& code, State::iterator header) const
{
    if (m_reordering == Reordering::Distinct || rule.grouping() == Grouping::Whole)
        return;
    const auto arity = static_cast<Number>(rule.arity());
    const auto first = header + 1;
    const auto last = first + *header;
    if (arity == 1)
        std::sort(first, last);
    // Tuples are few, and all but those that have just changed are in order.
    for (auto next = first; arity > 1 && next != last; next += arity) {
        for (auto at = next; at != first && std::lexicographical_compare(at, at + arity, at - arity, at); at -= arity)
            std::swap_ranges(at, at + arity, at - arity);
    }
    if (m_reordering != Reordering::Reduced || !rule.splits())
        return;
    auto kept = first;
    for (auto part = first; part != last; part += arity) {
        if (!rule.isSpent({part, part + arity}))
            kept = kept == part ? kept + arity : std::copy_n(part, arity, kept);
    }
    *header = kept - first;
    code.erase(kept, last);
}

void StateSpace::recode(const Sum& from, const Move& move, State& code) const
{
    const auto headerOf = [&](TermId term) {
        Number header = 0;
        for (std::size_t earlier = 0; earlier < term.index(); ++earlier)
            header += 1 + code[header];
        return code.begin() + header;
    };
    // From the last change back, so that one which alters a length shifts none that is still to come.
    for (const auto& [id, to] : std::views::reverse(move.changes)) {
        const Sum::Part part = from.part(id);
        const auto header = headerOf(part.term);
        *header += std::ssize(to) - std::ssize(part.state);
        replacePart(code, header + 1 - code.begin() + part.offset, part.state.size(), to);
    }
    for (const Change& change : move.changes) {
        const Sum::Part part = from.part(change.part);
        tidy(part.rule, code, headerOf(part.term));
    }
}

Terms StateSpace::termsAt(VertexId vertex) const
{
    Terms terms;
    auto next = m_codes[vertex].begin();
    for (const RulePtr& rule : m_rules) {
        const Number length = *next++;
        terms.add({rule, State(next, next + length)});
        next += length;
    }
    return terms;
}

std::optional<VertexId> StateSpace::find(const Terms& terms) const
{
    State code;
    for (const Term& term : terms)
        encode(term, code);
    return m_codes.find(code);
}

} // namespace nimbridge
