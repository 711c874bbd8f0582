#include "core/impartial/state_space.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"

#include <ranges>
#include <utility>

namespace nimbridge {
namespace {

/// Whether a part has more than `most` options, or a line of play longer than that. Neither takes memory to find.
Result<bool> reachesMoreThan(const Rule& rule, StateView part, std::size_t most, Budget& budget)
{
    std::size_t options = 0;
    RETURN_IF_FAILED(
        rule.forEachOption(part, budget, [&](StateView) { return ++options > most ? Flow::Stop : Flow::Continue; }));
    if (options > most)
        return true;
    State state(part.begin(), part.end());
    State next;
    const OptionVisitor takeFirst = [&](StateView option) {
        next.assign(option.begin(), option.end());
        return Flow::Stop;
    };
    for (std::size_t moves = 0; moves < most; ++moves, state.swap(next)) {
        next.clear();
        RETURN_IF_FAILED(rule.forEachOption(state, budget, takeFirst));
        if (!budget.spend(state.size()))
            return budget.exhausted();
        if (next.size() != state.size())
            return false;
    }
    return true;
}

/// Refuses a search that its largest count of stones alone puts past the limit.
Status checkLargestPart(const Sum& sum, std::size_t most, Budget& budget)
{
    std::optional<PartId> largest;
    auto stones = static_cast<Number>(most);
    for (const PartId id : sum.parts()) {
        const Sum::Part part = sum.part(id);
        for (const Number number : part.state) {
            if (number > stones && !part.rule.nameFor(number)) {
                largest = id;
                stones = number;
            }
        }
    }
    TRY_VALUE(isTooLarge,
              largest ? reachesMoreThan(sum.part(*largest).rule, sum.part(*largest).state, most, budget) : false);
    return isTooLarge ? overLimit({BasePhrase::TooManyPositions, most}) : Status();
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
    RETURN_IF_FAILED(checkLargestPart(start, most.positions, budget));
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
            if (!known && space.size() == most.positions)
                status = overLimit({BasePhrase::TooManyPositions, most.positions});
            else if (space.m_edges.size() > most.moves ||
                     space.m_codes.entries() + space.m_edges.size() > limits::searchEntries)
                status = overLimit({BasePhrase::SearchTooLarge, limits::searchEntries});
            else if (!budget.spend(10 * code.size()))
                status = budget.exhausted();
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
    code.push_back(std::ssize(term.numbers));
    const auto first = code.insert(code.end(), term.numbers.begin(), term.numbers.end());
    if (m_reordering == Reordering::Merged && term.rule->grouping() == Grouping::EachNumber)
        std::sort(first, code.end());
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
        if (const auto header = headerOf(part.term);
            m_reordering == Reordering::Merged && part.rule.grouping() == Grouping::EachNumber)
            std::sort(header + 1, header + 1 + *header);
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
