#include "core/impartial/sum.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/impartial/sum_analysis.h"
#include "core/model/phrases.h"

namespace nimbridge {

Sum::Sum(Terms terms, Convention convention) : m_terms(std::move(terms)), m_convention(convention), m_firstParts(1)
{
    for (const Term& term : m_terms) {
        const std::size_t count = term.rule->grouping() == Grouping::Whole ? 1 : term.numbers.size();
        m_firstParts.emplace_back(m_firstParts.back().index() + count);
    }
}

Result<PositionPtr> Sum::make(Terms terms, Convention convention)
{
    auto sum = std::make_shared<const Sum>(std::move(terms), convention);
    if (sum->partCount() > limits::parts)
        return overLimit({BasePhrase::TooManyParts, limits::parts});
    return sum;
}

Sum::Part Sum::part(PartId id) const
{
    const TermId term(std::ranges::upper_bound(m_firstParts, id) - m_firstParts.begin() - 1);
    const auto& [rule, numbers] = m_terms[term];
    if (rule->grouping() == Grouping::Whole)
        return {term, 0, numbers, *rule};
    const std::size_t offset = id.index() - m_firstParts[term.index()].index();
    return {term, offset, StateView(numbers).subspan(offset, 1), *rule};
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
    return ending + (m_convention.spelling == Convention::Spelling::Upto ? "upto" + count : "") + std::move(terms);
}

Status Sum::forEachSingleMove(Budget& budget, const MoveVisitor& visit) const
{
    Flow flow = Flow::Continue;
    Move move(PartId(), {});
    for (const PartId id : parts()) {
        const Part moved = part(id);
        RETURN_IF_FAILED(moved.rule.forEachOption(moved.state, budget, [&](StateView option) {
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
    for (const auto& [id, to] : move.changes) {
        const Part moved = part(id);
        State& numbers = terms[moved.term].numbers;
        const auto first = numbers.begin() + static_cast<std::ptrdiff_t>(moved.offset);
        std::copy_n(to.begin(), moved.state.size(), first);
        numbers.insert(first + std::ssize(moved.state), to.begin() + std::ssize(moved.state), to.end());
    }
    return Sum(std::move(terms), m_convention);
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
    }
    return make(after(move).m_terms, m_convention);
}

Message Sum::describe(const Move& move) const
{
    if (move.changes.size() == 1) {
        const auto& [id, to] = move.changes.front();
        return part(id).rule.describe(id, part(id).state, to);
    }
    const auto spelled = [](const Rule& rule, StateView state) {
        return brief(state, ",", [&](Number number) { return rule.nameFor(number).value_or(toText(number)); });
    };
    const auto changed = [&](const Change& change) {
        return spelled(part(change.part).rule, part(change.part).state) + " → " +
               spelled(part(change.part).rule, change.to);
    };
    return {TheoryPhrase::JointMove,
            brief(move.changes, ", ", [](const Change& change) { return toText(change.part); }),
            brief(move.changes, "; ", changed)};
}

Message Sum::nameOf(Player player) const
{
    return player == Player::First ? TheoryPhrase::FirstPlayer : TheoryPhrase::SecondPlayer;
}

Result<AnalysisPtr> Sum::analyse(const AnalysisRequest& request, Budget& budget) const
{
    return SumAnalysis::of(self<Sum>(), request, budget);
}

} // namespace nimbridge
