#include "core/games/own/own_rule.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/impartial/memoised_mex.h"

namespace nimbridge {
namespace {

/// Runs the loops of each kind of move, and visits each result as often as it comes.
template <class Visit>
class Results {
public:
    Results(StateView part, Budget& budget, Visit visit)
        : m_part(part), m_values(part.begin(), part.end()), m_budget(budget), m_visit(visit)
    {}

    Status of(const TypedMoves& moves)
    {
        for (const TypedMove& kind : moves.kinds) {
            m_values.resize(m_part.size() + kind.clauses.size());
            m_result.resize(kind.result.size());
            m_cost = 1;
            for (const Expression& number : kind.result)
                m_cost += number.cost() / 4;
            for (const TypedMove::Clause& clause : kind.clauses)
                m_cost += (clause.first.cost() + (clause.last ? clause.last->cost() : 0)) / 4;
            if (!run(kind, 0, m_part.size()))
                break;
        }
        return std::move(m_status);
    }

private:
    // Each of these says whether to go on.

    bool fail(Failed failed)
    {
        m_status = std::move(failed);
        return false;
    }

    bool evaluate(const Expression& expression, Number& value)
    {
        auto found = expression.evaluate(m_values);
        if (!found)
            return fail(Failed(std::move(found.error())));
        value = *found;
        return true;
    }

    bool run(const TypedMove& kind, std::size_t clause, std::size_t counter)
    {
        if (clause == kind.clauses.size())
            return emit(kind);
        const bool isInnermost = clause + 1 == kind.clauses.size();
        const TypedMove::Clause& next = kind.clauses[clause];
        Number value = 0;
        Number last = 0;
        if (!evaluate(next.first, value) || (next.last && !evaluate(*next.last, last)))
            return false;
        if (!next.last)
            return value == 0 || run(kind, clause + 1, counter);
        for (bool goesOn = value <= last; goesOn; value += goesOn ? 1 : 0) {
            m_values[counter] = value;
            if (!m_budget.spend(m_cost))
                return fail(m_budget.exhausted());
            if (!(isInnermost ? emit(kind) : run(kind, clause + 1, counter + 1)))
                return false;
            goesOn = value < last;
        }
        return true;
    }

    bool emit(const TypedMove& kind)
    {
        Number least = 0;
        Number most = 0;
        for (std::size_t i = 0; i < m_result.size(); ++i) {
            if ((kind.linear.empty() || !kind.linear[i].evaluate(m_values.data(), m_result[i])) &&
                !evaluate(kind.result[i], m_result[i]))
                return false;
            least = std::min(least, m_result[i]);
            most = std::max(most, m_result[i]);
        }
        if (least >= 0 && most > limits::stones)
            return fail(overLimit({OwnPhrase::TooLarge, join(m_part, ", "), most}));
        return least < 0 || m_visit(m_result) == Flow::Continue;
    }

    StateView m_part;
    State m_values;
    State m_result;
    Budget& m_budget;
    Visit m_visit;
    std::size_t m_cost = 1;
    Status m_status;
};

} // namespace

OwnRule::OwnRule(TypedMoves moves)
    : m_moves(std::move(moves)),
      m_text("game(" + join(m_moves.names, ", ") + "){ " +
             join(m_moves.kinds, "; ", [](const TypedMove& kind) { return kind.text; }) + " }"),
      m_splits(std::ranges::any_of(m_moves.kinds,
                                   [this](const TypedMove& kind) { return kind.result.size() > m_moves.names.size(); }))
{}

std::string OwnRule::written(StateView numbers) const
{
    std::vector<std::string> tuples;
    for (std::size_t index = 0; index < partCount(numbers); ++index)
        tuples.push_back("(" + join(partOf(numbers, index), ", ") + ")");
    return tuples.empty() ? "()" : join(tuples, " + ");
}

std::string OwnRule::print(StateView numbers) const
{
    if (!numbers.empty() && (arity() == 1 || numbers.size() <= arity()))
        return m_text + " " + join(numbers, " ");
    std::string text = m_text;
    for (std::size_t index = 0; index < partCount(numbers); ++index)
        text += " " + written(partOf(numbers, index));
    return numbers.empty() ? text + " ()" : text;
}

std::optional<std::string> OwnRule::family(StateView numbers) const
{
    if (arity() <= 2)
        return m_text;
    const State fixed =
        numbers.empty() ? State(arity() - 2) : State(numbers.begin(), numbers.begin() + std::ssize(m_moves.names) - 2);
    return m_text + " " + join(fixed, " ") + " " + join(std::span(m_moves.names).last(2), " ");
}

std::vector<State> OwnRule::firstOptions(StateView part, std::size_t most) const
{
    Budget instant(Budget::Seconds(0));
    std::vector<State> options;
    std::ignore = forEachOption(part, instant, [&](StateView option) {
        options.emplace_back(option.begin(), option.end());
        return options.size() < most ? Flow::Continue : Flow::Stop;
    });
    return options;
}

bool OwnRule::isSpent(StateView part) const
{
    Budget instant(Budget::Seconds(0));
    bool hasMove = false;
    const auto found = [&](StateView) {
        hasMove = true;
        return Flow::Stop;
    };
    return Results(part, instant, found).of(m_moves) && !hasMove;
}

bool OwnRule::canBeEndless(StateView numbers) const
{
    Budget moment(Budget::Seconds(0.1));
    MemoisedMex search(*this);
    return search.evaluate(numbers, moment) && !search.value(numbers);
}

Status OwnRule::forEachOption(StateView part, Budget& budget, const OptionVisitor& visit) const
{
    StateIndex seen;
    const auto isTooMany = [&] { return seen.entries() > std::min(limits::searchPositions, budget.room() / 64); };
    const auto ifNew = [&](StateView option) {
        if (seen.find(option))
            return Flow::Continue;
        seen.add(option);
        return isTooMany() ? Flow::Stop : visit(option);
    };
    RETURN_IF_FAILED(Results(part, budget, ifNew).of(m_moves));
    return isTooMany() ? overLimit({BasePhrase::TooManyPositions, seen.size() - 1}) : Status();
}

Status OwnRule::listPieces(StateView piece, Budget& budget, Pieces& pieces) const
{
    const auto add = [&pieces, length = arity()](StateView option) { return pieces.addOption(option, length); };
    return Results(piece, budget, add).of(m_moves);
}

Status OwnRule::check(StateView from, StateView to) const
{
    // A range may be too long to go through, and a move is checked while the window waits.
    Budget moment(Budget::Seconds(1));
    bool isFound = false;
    const auto compare = [&](StateView option) {
        isFound = std::ranges::equal(option, to);
        return isFound ? Flow::Stop : Flow::Continue;
    };
    RETURN_IF_FAILED(Results(from, moment, compare).of(m_moves));
    return isFound ? Status()
                   : badInput({OwnPhrase::NotAMove, written(from), to.size() % arity() == 0 ? written(to) : brief(to)});
}

Message OwnRule::describe(PartId /*part*/, StateView from, StateView to) const
{
    return {OwnPhrase::Change, written(from), written(to)};
}

} // namespace nimbridge
